// "Guesses and results": every row, and what a screen reader has in place of the board.

import { byId, make } from "./dom.js";
import { terms } from "./settings.js";
import { solves } from "./state.js";
import { spokenRow } from "./words.js";

let drawn = "";

export function drawTable({ me, friend }) {
  // Rebuilding an unchanged table would lose a reader's place in it.
  const contents = JSON.stringify([me.rows, friend.rows, terms()]);
  if (contents === drawn) return;
  drawn = contents;
  const length = Math.max(me.rows.length, friend.rows.length);
  const lines = Array.from({ length }, (_, index) => {
    const number = make("th", "", String(index + 1));
    number.scope = "row";
    return make("tr", "", number, cell(me.rows[index]), cell(friend.rows[index]));
  });
  byId("rows").replaceChildren(...lines);
  byId("no-rows").hidden = length > 0;
  byId("table").scrollTop = byId("table").scrollHeight;
}

function cell(row) {
  if (!row) return make("td", "");
  const shown = make(
    "span",
    solves(row) ? "guess solving" : "guess",
    make("span", "code", ...[...row.code].map((digit) => make("span", "", digit))),
    make("span", "chip hits", row.hits + terms().hitLetter),
    make("span", "chip", row.blows + terms().blowLetter),
  );
  shown.setAttribute("aria-hidden", "true");
  return make("td", "", shown, make("span", "spoken", spokenRow(row)));
}
