// The Notes pad. On a small screen it takes the keypad's place, and shows one line at a time.

import { closeOnBack } from "../browser/back.js";
import { button, byId, focus, isByPointer, isVisible, make, setText } from "../browser/dom.js";
import { digitOf, isShortcut } from "../browser/keyboard.js";
import { marked, tr } from "../language/language.js";
import { ANYWHERE, MARK_NAMES } from "./marks.js";
import { DIGITS } from "./rules.js";

export const HOW_TO_MARK = marked("Press a digit once to rule it out, twice to rule it in.");

const LINE_NAMES = [
  marked("Any"),
  marked("1st"),
  marked("2nd"),
  marked("3rd"),
  marked("4th"),
  marked("5th"),
];
const ARROWS = {
  ArrowUp: { down: -1, across: 0 },
  ArrowDown: { down: 1, across: 0 },
  ArrowLeft: { down: 0, across: -1 },
  ArrowRight: { down: 0, across: 1 },
};

// The grid in which a player sets their marks, by pointer or by keys.
export class NotesPad {
  #marks;
  #onToggle;
  #lines = [];
  #line = ANYWHERE;
  #digit = 0;

  constructor(marks, onToggle) {
    this.#marks = marks;
    this.#onToggle = onToggle;
    byId("open-notes").onclick = () => this.toggle();
    byId("close-notes").onclick = () => this.close();
    byId("clear-notes").onclick = () => {
      if (marks.canUndoClear) marks.undoClear();
      else marks.clear();
    };
    byId("notes").onkeydown = (event) => this.#key(event);
    // After a click, typing goes on into the field if the keypad is still in view.
    byId("entry").onclick = (event) => {
      const keypadIsInView = isVisible(byId("digit-keys"));
      if (isByPointer(event) && keypadIsInView) focus(byId("field"));
    };
    byId("game").onkeydown = ({ key }) => {
      if (key === "Escape") this.close();
    };
  }

  get isOpen() {
    return !byId("notes").hidden;
  }

  begin(places) {
    this.#line = ANYWHERE;
    this.#lines = LINE_NAMES.slice(0, places + 1).map((_, line) => {
      const tab = button("note-tab", "", () => this.#moveTo(line, this.#digit));
      const cells = DIGITS.map((text, digit) =>
        button("note", text, () => this.#mark(line, digit)),
      );
      for (const cell of cells) cell.dataset.repeats = "";
      return { tab, cells, keys: make("div", "note-line", ...cells) };
    });
    byId("note-grid").replaceChildren(...this.#lines.flatMap(({ tab, keys }) => [tab, keys]));
  }

  toggle() {
    if (this.isOpen) return this.close();
    this.#show(true);
    this.#moveTo(this.#line, this.#digit);
    closeOnBack(byId("notes"), () => this.close());
  }

  close() {
    if (!this.isOpen) return;
    this.#show(false);
    focus(byId("field"));
  }

  draw() {
    setText("clear-notes", this.#marks.canUndoClear ? tr("Undo") : tr("Clear"));
    for (const [line, { tab, cells, keys }] of this.#lines.entries()) {
      const current = line === this.#line;
      tab.setAttribute("aria-pressed", current);
      // Replacing the text under a finger would lose its tap.
      if (tab.textContent !== tr(LINE_NAMES[line])) tab.textContent = tr(LINE_NAMES[line]);
      tab.tabIndex = -1;
      keys.classList.toggle("current", current);
      for (const [digit, cell] of cells.entries()) {
        const mark = this.#marks.at(line, digit);
        cell.dataset.mark = mark;
        const note = { digit, nth: tab.textContent, mark: tr(MARK_NAMES[mark]) };
        const name =
          line === ANYWHERE
            ? tr("{digit}, Any place: {mark}", note)
            : tr("{digit}, {nth} place: {mark}", note);
        cell.setAttribute("aria-label", name);
        // One stop for Tab; the arrows move within the grid.
        cell.tabIndex = current && digit === this.#digit ? 0 : -1;
      }
    }
  }

  #show(open) {
    byId("notes").hidden = !open;
    byId("entry").classList.toggle("noting", open);
    byId("open-notes").setAttribute("aria-pressed", open);
    this.#onToggle();
  }

  #mark(line, digit) {
    this.#marks.cycle(line, digit);
    this.#moveTo(line, digit);
  }

  #moveTo(line, digit) {
    const cell = this.#lines[line]?.cells[digit];
    if (!cell) return;
    this.#line = line;
    this.#digit = digit;
    this.draw();
    focus(cell);
  }

  #key(event) {
    if (isShortcut(event)) return;
    const typed = digitOf(event);
    const step = ARROWS[event.key];
    if (typed) this.#mark(this.#line, Number(typed));
    else if (step) this.#moveTo(this.#line + step.down, this.#digit + step.across);
    else return;
    event.preventDefault();
  }
}
