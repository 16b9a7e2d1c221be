// The field and the keys under it.

import { announce, button, byId, make, setText } from "../browser/dom.js";
import { commas, marked, tr } from "../language/language.js";
import { MARK_NAMES } from "./marks.js";
import { DIGITS } from "./rules.js";
import { spelt } from "./words.js";

const MARKS_HERE = {
  out: marked("ruled out for this place"),
  in: marked("ruled in for this place"),
};

// Draws the field and the keys. `onPress` gets a digit, "delete", "random" or "submit".
export class Keypad {
  #keys;
  #typed = "";

  constructor(onPress) {
    this.#keys = DIGITS.map((digit) => button("key", digit, () => onPress(digit)));
    byId("digit-keys").replaceChildren(...this.#keys);
    for (const key of ["delete", "random", "submit"]) byId(key).onclick = () => onPress(key);
  }

  // `closed` says why nothing can be typed, or is "". While `masked`, nothing shows which digits
  // have been typed.
  draw({ digits, length, marks, wantsSecret, closed, masked }) {
    const typed = masked ? "●".repeat(digits.length) : digits;
    byId("entry").classList.toggle("masked", masked);
    this.#drawField(typed, length, wantsSecret ? tr("Your number") : tr("Your guess"));
    setText("closed", closed);
    byId("delete").hidden = closed !== "";
    for (const key of [...this.#keys, byId("submit")]) {
      key.setAttribute("aria-disabled", closed !== "");
    }
    for (const [digit, key] of this.#keys.entries()) {
      const { anywhere, here } = marks.about(digit, typed.length + 1);
      const used = typed.includes(String(digit));
      key.classList.toggle("used", used);
      Object.assign(key.dataset, { anywhere, here });
      const remarks = [
        used && tr("typed"),
        anywhere && tr(MARK_NAMES[anywhere]),
        here && tr(MARKS_HERE[here]),
      ];
      key.setAttribute("aria-label", commas(String(digit), ...remarks));
    }
  }

  #drawField(typed, length, name) {
    const field = byId("field");
    if (field.children.length !== length) {
      field.replaceChildren(...Array.from({ length }, () => make("span", "cell")));
    }
    for (const [place, cell] of [...field.children].entries()) {
      cell.textContent = typed[place] ?? "";
      cell.classList.toggle("filled", place < typed.length);
      cell.classList.toggle("next", place === typed.length);
    }
    const value = spelt(typed) || tr("empty");
    field.setAttribute("aria-label", tr("{name}: {value}", { name, value }));
    if (typed && typed !== this.#typed) announce(spelt(typed));
    this.#typed = typed;
  }
}
