// The Notes pad. Row 0 is "Any"; the others are the places, from 1.

import { button, byId, make } from "./dom.js";
import { digitOf, isShortcut, nameOf } from "./keyboard.js";
import { DIGITS } from "./state.js";

export const MARK_NAMES = { "": "unknown", out: "ruled out", in: "ruled in" };

const NEXT_MARK = { "": "out", out: "in", in: "" };
const ROW_NAMES = ["Any", "1st", "2nd", "3rd", "4th", "5th"];
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Notes {
  #seat;
  #onChange;
  #game;
  #marks = {};
  #cells = [];
  #focus = { row: 0, digit: 0 };

  constructor(seat, onChange) {
    this.#seat = seat;
    this.#onChange = onChange;
    byId("clear-notes").onclick = () => this.#change({});
    byId("notes").onkeydown = (event) => this.#key(event);
  }

  begin(game, places) {
    const saved = this.#seat.notes;
    this.#game = game;
    this.#marks = saved?.game === game ? { ...saved.marks } : {};
    this.#focus = { row: 0, digit: 0 };
    this.#cells = ROW_NAMES.slice(0, places + 1).map((_, row) =>
      DIGITS.map((text, digit) => button("note mark", text, () => this.#cycle(row, digit))),
    );
    byId("note-grid").replaceChildren(
      make("span", ""),
      ...DIGITS.map((digit) => make("span", "note-digit", digit)),
      ...this.#cells.flatMap((cells, row) => [make("span", "note-row", ROW_NAMES[row]), ...cells]),
    );
    this.#draw();
  }

  mark(row, digit) {
    const mark = this.#marks[`${row}:${digit}`];
    return mark === "out" || mark === "in" ? mark : "";
  }

  open() {
    byId("notes").showModal();
    this.#moveTo(this.#focus.row, this.#focus.digit);
  }

  #cycle(row, digit) {
    this.#change({ ...this.#marks, [`${row}:${digit}`]: NEXT_MARK[this.mark(row, digit)] });
    this.#moveTo(row, digit);
  }

  #change(marks) {
    this.#marks = marks;
    this.#seat.notes = { game: this.#game, marks };
    this.#draw();
    this.#onChange();
  }

  #moveTo(row, digit) {
    const cell = this.#cells[row]?.[digit];
    if (!cell) return;
    this.#focus = { row, digit };
    this.#draw();
    cell.focus();
  }

  #key(event) {
    if (isShortcut(event)) return;
    const { row, digit } = this.#focus;
    const typed = digitOf(event);
    const step = STEPS[event.key];
    if (typed) this.#cycle(row, Number(typed));
    else if (step) this.#moveTo(row + step[0], digit + step[1]);
    else if (nameOf(event) === "n" && !event.repeat) byId("notes").close();
    else return;
    event.preventDefault();
  }

  #draw() {
    for (const [row, cells] of this.#cells.entries()) {
      for (const [digit, cell] of cells.entries()) {
        const mark = this.mark(row, digit);
        cell.dataset.mark = mark;
        cell.setAttribute("aria-label", `${digit}, ${ROW_NAMES[row]} place: ${MARK_NAMES[mark]}`);
        // One stop for Tab; the arrows move within the grid.
        cell.tabIndex = row === this.#focus.row && digit === this.#focus.digit ? 0 : -1;
      }
    }
  }
}
