// What lies where in the lobby's picture of the board, in tiles from its far left corner.
// The measures are those of the desktop's board, whose picture lies underneath.
// tests/page/shared_cases.json keeps the two in step.

import { terms } from "./settings.js";
import { DIGITS, solves } from "./state.js";

const ROWS = 8;
const MARGIN = 0.78;
const GUTTER = 0.5;
const RESULT_GAP = 0.12;
const RESULT_WIDTH = 1.875;
const COLUMN_GAP = 0.3;
const KEYS_WIDTH = 13;
const STAND_Y = MARGIN + 0.18;
const FIRST_ROW_Y = MARGIN + 1.62;
const KEYS_Y = FIRST_ROW_Y + ROWS + 0.42;

const rowWidth = (digits) => digits + RESULT_GAP + RESULT_WIDTH;
const columnsWidth = (digits) => 2 * (GUTTER + rowWidth(digits)) + COLUMN_GAP;

export const boardSize = (digits) => ({
  width: Math.max(columnsWidth(digits), KEYS_WIDTH) + 2 * MARGIN,
  depth: KEYS_Y + 1 + MARGIN,
});

// `scene` is {digits, columns}. A column is {name, colour, rows, secret, active}, where `secret`
// is the number that it seeks, or null when that lies face down.
export function pieces({ digits, columns }) {
  const { width } = boardSize(digits);
  const onColumns = columns.flatMap((column, index) => {
    const pitch = GUTTER + rowWidth(digits) + COLUMN_GAP;
    const left = (width - columnsWidth(digits)) / 2 + GUTTER + index * pitch;
    return [...stand(column, digits), ...rows(column, digits)].map((piece) => ({
      ...piece,
      id: `${index} ${piece.id}`,
      x: left + piece.x,
    }));
  });
  return [...onColumns, ...keys((width - KEYS_WIDTH) / 2)];
}

function stand({ name, colour, secret }, digits) {
  const y = STAND_Y;
  const tiles = [...(secret ?? "?".repeat(digits))].map((text, x) => {
    const kind = `tile turns ${secret === null ? "hidden-digit" : "ivory"}`;
    return { id: `secret ${x} ${text}`, kind, text, x, y };
  });
  const plateX = digits + RESULT_GAP + 0.14;
  return [
    { id: "stand", kind: "stand", x: -0.18, y, width: digits + 0.36 },
    { id: "name", kind: `tile name ${colour}`, text: name, x: plateX, y, width: 1.75 },
    ...tiles,
  ];
}

function rows({ colour, rows: played, active }, digits) {
  const width = rowWidth(digits);
  const { hitLetter, blowLetter } = terms();
  const found = [];
  for (let index = 0; index < ROWS; index++) {
    const y = FIRST_ROW_Y + index;
    const row = played[index];
    const next = index === played.length;
    found.push({ id: `row ${index}`, kind: "numeral", text: String(index + 1), x: -0.83, y });
    if (next && active) found.push({ id: "cursor", kind: "frame cursor", x: 0, y, width });
    if (solves(row)) found.push({ id: "solved", kind: "frame solved", x: 0, y, width });
    for (const [x, text] of [...(row?.code ?? "")].entries()) {
      const kind = `tile ${colour}`;
      found.push({ id: `tile ${index} ${x} ${text}`, kind, text, x, y });
    }
    if (!row) continue;
    const halves = [
      [row.hits, hitLetter],
      [row.blows, blowLetter],
    ];
    const spot = { x: digits + RESULT_GAP, y, width: RESULT_WIDTH };
    found.push({ id: `result ${index} ${halves}`, kind: "result", halves, ...spot });
  }
  return found;
}

function keys(left) {
  const key = (id, text, colour, place, width) => {
    const kind = `tile board-key ${colour}`;
    return { id, kind, text, x: left + place, y: KEYS_Y, width };
  };
  return [
    ...DIGITS.map((digit, x) => key(digit, digit, "steel", x)),
    key("delete", "", "coral erase", 10),
    key("submit", "Submit", "mint", 11, 2),
  ];
}
