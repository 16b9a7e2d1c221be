// The rows on the board. They are a real table, so a screen reader has them too.

import { byId, make } from "./dom.js";
import { onLongPress } from "./long-press.js";
import { ANYWHERE } from "./marks.js";
import { countOut, resultTile } from "./result.js";
import { GUESS_LIMIT, solves } from "./state.js";
import { spokenRow } from "./words.js";

const COLOURS = { me: "ivory", friend: "blue" };

function isAtEnd() {
  const { scrollTop, clientHeight, scrollHeight } = byId("rows");
  return scrollTop + clientHeight >= scrollHeight - 8;
}

export class Table {
  #marks;
  #cells;
  #counted;
  #state;
  #latest = 0;
  // How many rows each side had when last drawn.
  #drawn = {};

  constructor(marks) {
    this.#marks = marks;
    onLongPress(byId("rows"), ".played [data-digit]", ({ dataset }) =>
      marks.cycle(ANYWHERE, dataset.digit),
    );
    new ResizeObserver(() => this.#showLatest()).observe(byId("rows"));
    byId("new-row").onclick = () => this.#showLatest();
    byId("rows").onscroll = () => {
      if (isAtEnd()) byId("new-row").hidden = true;
    };
  }

  begin({ rules, me, friend }) {
    const column = (side) => Array.from({ length: GUESS_LIMIT }, () => make("td", side));
    this.#cells = { me: column("me"), friend: column("friend") };
    this.#counted = { me: me.rows.length, friend: friend.rows.length };
    const lines = this.#cells.me.map((mine, index) => {
      const number = make("th", "", String(index + 1));
      number.scope = "row";
      return make("tr", "", number, mine, this.#cells.friend[index]);
    });
    this.#drawn = {};
    byId("board").style.setProperty("--digits", rules.digits);
    byId("rows").replaceChildren(...lines);
  }

  // `waiting` is this player's guess that has no result yet, if any.
  draw(state, waiting) {
    this.#state = state;
    const used = (side) => state[side].rows.length + (state[side].toGuess ? 1 : 0);
    for (const [side, cells] of Object.entries(this.#cells)) {
      const { rows, toGuess } = state[side];
      for (const [index, cell] of cells.entries()) {
        const next = index === rows.length;
        this.#fill(cell, side, rows[index], next && side === "me" ? waiting : "");
        cell.classList.toggle("due", next && toGuess);
      }
    }
    const latest = Math.max(used("me"), used("friend"), waiting ? state.me.rows.length + 1 : 1);
    for (const [index, line] of [...byId("rows").children].entries()) {
      line.setAttribute("aria-hidden", index >= latest);
    }
    this.#drawMarks();
    const drawn = {
      me: state.me.rows.length + (waiting ? 0.5 : 0),
      friend: state.friend.rows.length,
    };
    const mine = !(drawn.me <= this.#drawn.me);
    const theirs = drawn.friend > this.#drawn.friend;
    const follows = mine || (isAtEnd() && latest !== this.#latest);
    this.#drawn = drawn;
    this.#latest = latest;
    if (follows) return this.#showLatest();
    this.#dropEmptyLines();
    // A player who is rereading is not pulled away.
    if (theirs && !isAtEnd()) byId("new-row").hidden = false;
  }

  // Returns how many milliseconds the counting takes.
  countOutNewRows() {
    const lengths = Object.entries(this.#cells).flatMap(([side, cells]) => {
      const { rows } = this.#state[side];
      const first = this.#counted[side];
      this.#counted[side] = rows.length;
      return rows.slice(first).map((row, index) => {
        const cell = cells[first + index];
        cell.firstChild.classList.add("new");
        return countOut(cell.querySelector(".score"), row, { aloud: side === "me" });
      });
    });
    return Math.max(0, ...lengths);
  }

  // Rebuilding an unchanged cell would lose a reader's place, and cut its counting short.
  #fill(cell, side, row, waiting) {
    const contents = JSON.stringify([row, waiting, row && spokenRow(row)]);
    if (cell.dataset.contents === contents) return;
    cell.dataset.contents = contents;
    const code = row?.code ?? waiting;
    const tiles = Array.from({ length: this.#state.rules.digits }, (_, index) => {
      if (!code) return make("span", "well");
      const tile = make("span", `flat ${COLOURS[side]}`, code[index]);
      if (side === "me") Object.assign(tile.dataset, { digit: code[index], place: index + 1 });
      return tile;
    });
    const end = row ? resultTile(row) : make("span", "score well");
    const shown = make("span", row ? "line played" : "line", ...tiles, end);
    shown.classList.toggle("solving", solves(row));
    shown.setAttribute("aria-hidden", "true");
    cell.replaceChildren(shown, ...(row ? [make("span", "spoken", spokenRow(row))] : []));
  }

  #drawMarks() {
    const over = this.#state.phase === "over";
    for (const { dataset } of byId("rows").querySelectorAll("[data-digit]")) {
      const marks = this.#marks.about(dataset.digit, Number(dataset.place));
      Object.assign(dataset, over ? { anywhere: "", here: "" } : marks);
    }
  }

  // Empty lines fill the board, but there are none to scroll into.
  #dropEmptyLines() {
    const { children, clientHeight } = byId("rows");
    if (!children[0]?.offsetHeight) return;
    const fitting = Math.floor((clientHeight - children[0].offsetTop) / children[0].offsetHeight);
    for (const [index, line] of [...children].entries()) {
      line.hidden = index >= Math.max(this.#latest, fitting);
    }
  }

  #showLatest() {
    this.#dropEmptyLines();
    byId("rows").scrollTop = byId("rows").scrollHeight;
    byId("new-row").hidden = true;
  }
}
