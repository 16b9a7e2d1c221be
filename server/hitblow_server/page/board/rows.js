// The rows on the board. They are a real table, so a screen reader has them too.

import { byId, make } from "../browser/dom.js";
import { onLongPress } from "../browser/long-press.js";
import { ANYWHERE } from "./marks.js";
import { countOut, resultTile } from "./result.js";
import { GUESS_LIMIT, solves } from "./rules.js";
import { spokenRow } from "./words.js";

const END_SLACK_PX = 8;

function isAtEnd() {
  const { scrollTop, clientHeight, scrollHeight } = byId("rows");
  return scrollTop + clientHeight >= scrollHeight - END_SLACK_PX;
}

function linesUsedBy({ rows, toGuess, waiting }) {
  const hasOpenLine = toGuess || Boolean(waiting);
  return hasOpenLine ? rows.length + 1 : rows.length;
}

function captionOf(lines) {
  const parts = lines.map(({ text, tone }) => {
    const part = make("span", "", text);
    part.dataset.tone = tone;
    return part;
  });
  return make("span", "caption", ...parts);
}

// Draws any number of columns of rows side by side, and scrolls to the latest.
//
// It is given a view: {digits, columns, showsMarks}, and `lines` if it needs more than a duel's.
// A column is {name, colour, isOwn, rows, toGuess, waiting}. `name` is its cells' class, and
// `waiting` is a guess that has no result yet, or "". It may have caption(row), which gives lines
// of {text, tone} to stand beside a row. A row that is `given` was not the player's guess.
export class Rows {
  #marks;
  #view;
  // Both are keyed by column name: its cells, and how many of its results have been animated.
  #cells = {};
  #counted = {};
  // The view as it was last drawn, or null if this game has yet to be drawn.
  #drawn = null;
  #linesInUse = 0;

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

  begin({ digits, columns, lines: length = GUESS_LIMIT }) {
    const lines = Array.from({ length }, (_, index) => {
      const number = make("th", "", String(index + 1));
      number.scope = "row";
      return make("tr", "", number);
    });
    for (const { name, rows } of columns) {
      this.#cells[name] = lines.map((line) => line.appendChild(make("td", name)));
      this.#counted[name] = rows.length;
    }
    this.#drawn = null;
    byId("board").style.setProperty("--digits", digits);
    byId("rows").replaceChildren(...lines);
  }

  draw(view) {
    this.#view = view;
    for (const column of view.columns) this.#drawColumn(column);
    const linesInUse = Math.max(1, ...view.columns.map(linesUsedBy));
    for (const [index, line] of [...byId("rows").children].entries()) {
      line.setAttribute("aria-hidden", index >= linesInUse);
    }
    this.#drawMarks();

    const grown = view.columns.filter((column) => this.#hasGrown(column));
    const ownHasGrown = grown.some((column) => column.isOwn);
    const linesChanged = linesInUse !== this.#linesInUse;
    const shouldScroll = ownHasGrown || (isAtEnd() && linesChanged);
    this.#drawn = view;
    this.#linesInUse = linesInUse;
    if (shouldScroll) {
      this.#showLatest();
      return;
    }
    this.#dropEmptyLines();
    // A player who is rereading is not pulled away.
    if (grown.length > 0 && !isAtEnd()) byId("new-row").hidden = false;
  }

  // Returns how many milliseconds the counting takes.
  countOutNewRows() {
    let longestMs = 0;
    for (const { name, rows, isOwn } of this.#view.columns) {
      for (let index = this.#counted[name]; index < rows.length; index++) {
        const cell = this.#cells[name][index];
        cell.firstChild.classList.add("new");
        const takesMs = countOut(cell.querySelector(".score"), rows[index], { aloud: isOwn });
        longestMs = Math.max(longestMs, takesMs);
      }
      this.#counted[name] = rows.length;
    }
    return longestMs;
  }

  // Whether it has a row, or a waiting guess, that it lacked when last drawn.
  #hasGrown({ name, rows, waiting }) {
    const before = this.#drawn?.columns.find((column) => column.name === name);
    if (!before) return true;
    if (rows.length !== before.rows.length) return rows.length > before.rows.length;
    return Boolean(waiting) && !before.waiting;
  }

  #drawColumn(column) {
    for (const [index, cell] of this.#cells[column.name].entries()) {
      const isNext = index === column.rows.length;
      this.#fill(cell, column, column.rows[index], isNext ? column.waiting : "");
      cell.classList.toggle("due", isNext && column.toGuess);
    }
  }

  // Rebuilding an unchanged cell would lose a reader's place, and cut its counting short.
  #fill(cell, { colour, isOwn, caption }, row, waiting) {
    // The spoken text is compared too, as it changes with the language.
    const contents = JSON.stringify([row, waiting, row && spokenRow(row)]);
    if (cell.dataset.contents === contents) return;
    cell.dataset.contents = contents;
    const code = row?.code ?? waiting;
    const tiles = Array.from({ length: this.#view.digits }, (_, index) => {
      if (!code) return make("span", "well");
      const tile = make("span", `flat ${row?.given ? "blue" : colour}`, code[index]);
      if (isOwn) Object.assign(tile.dataset, { digit: code[index], place: index + 1 });
      return tile;
    });
    const end = row ? resultTile(row) : make("span", "score well");
    const shown = make("span", row ? "line played" : "line", ...tiles, end);
    shown.classList.toggle("solving", solves(row));
    shown.setAttribute("aria-hidden", "true");
    cell.replaceChildren(shown);
    if (row) cell.append(make("span", "spoken", spokenRow(row)));
    if (row && caption) cell.append(captionOf(caption(row)));
  }

  #drawMarks() {
    for (const { dataset } of byId("rows").querySelectorAll("[data-digit]")) {
      const marks = this.#marks.about(dataset.digit, Number(dataset.place));
      Object.assign(dataset, this.#view.showsMarks ? marks : { anywhere: "", here: "" });
    }
  }

  // Keeps enough empty lines to fill the board, and hides the rest so that they add no scrolling.
  #dropEmptyLines() {
    const { children, clientHeight } = byId("rows");
    const [first] = children;
    if (!first?.offsetHeight) return;
    const fitting = Math.floor((clientHeight - first.offsetTop) / first.offsetHeight);
    for (const [index, line] of [...children].entries()) {
      line.hidden = index >= Math.max(this.#linesInUse, fitting);
    }
  }

  #showLatest() {
    this.#dropEmptyLines();
    byId("rows").scrollTop = byId("rows").scrollHeight;
    byId("new-row").hidden = true;
  }
}
