// The field and the buttons under it.

import { announce, button, byId, focus, make } from "./dom.js";
import { MARK_NAMES } from "./notes.js";
import { DIGITS } from "./state.js";
import { spelt } from "./words.js";

export class Keypad {
  #keys;
  #typed = "";

  constructor(onPress) {
    const presser = (key) => (event) => {
      onPress(key);
      // After a click or a tap, Enter should submit rather than press that button again.
      if (event.detail > 0) focus(byId("field"));
    };
    this.#keys = DIGITS.map((digit) => button("key", digit, presser(digit)));
    for (const key of this.#keys) key.append(make("i", "mark anywhere"), make("i", "mark here"));
    byId("digit-keys").replaceChildren(...this.#keys);
    for (const key of ["delete", "random", "submit"]) byId(key).onclick = presser(key);
  }

  draw(typed, length, notes, wantsSecret) {
    this.#drawField(typed, length, wantsSecret ? "Your number" : "Your guess");
    byId("random").hidden = !wantsSecret;
    byId("open-notes").hidden = wantsSecret;
    for (const [digit, key] of this.#keys.entries()) {
      const anywhere = wantsSecret ? "" : notes.mark(0, digit);
      const here = wantsSecret ? "" : notes.mark(typed.length + 1, digit);
      const used = typed.includes(digit);
      key.classList.toggle("used", used);
      key.querySelector(".anywhere").dataset.mark = anywhere;
      key.querySelector(".here").dataset.mark = here;
      const remarks = [
        used && "typed",
        anywhere && MARK_NAMES[anywhere],
        here && `${MARK_NAMES[here]} for this place`,
      ];
      key.setAttribute("aria-label", [String(digit), ...remarks.filter(Boolean)].join(", "));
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
    field.setAttribute("aria-label", `${name}: ${spelt(typed) || "empty"}`);
    if (typed && typed !== this.#typed) announce(spelt(typed));
    this.#typed = typed;
  }
}
