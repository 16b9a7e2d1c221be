// The number being typed. The keypad and the keyboard share it.
// Its checks only give a reason sooner: the server judges every number.

import { DIGITS } from "./state.js";

export class Entry {
  digits = "";
  message = "";
  refused = false;
  // Submitted before the turn came.
  waiting = false;
  #game;
  #repeatConfirmed = false;

  // `game` has state, wantsSecret, wantsGuess, play(code), shake() and draw().
  constructor(game) {
    this.#game = game;
  }

  // A digit, "delete", "random" or "submit".
  press(key) {
    const { digits: length } = this.#game.state.rules;
    if (key === "submit") this.#submit();
    else if (key === "delete") this.hold(this.digits.slice(0, -1));
    else if (key === "random") this.#randomise();
    // Or the Submit after a new number would confirm the old one.
    else if (this.#repeatConfirmed && !this.waiting) this.#fill(key);
    else if (this.digits.length === length) {
      this.refuse(`That is all ${length} digits. Submit, or delete one.`);
    } else this.#fill(this.digits + key);
    this.#game.draw();
  }

  paste(text) {
    const found = text.slice(0, 200).match(/[0-9０-９]/g);
    if (found) this.#fill(found.join("").normalize("NFKC"));
    else this.refuse("There is no number on the clipboard.");
    this.#game.draw();
  }

  waitForTurn() {
    this.tell("Ready. This guess goes in as soon as it is your turn.");
    this.#repeatConfirmed = true;
    this.waiting = true;
  }

  // An old message would hide the new advice.
  turnChanged() {
    if (!this.waiting) this.hold(this.digits);
  }

  // Send a guess that was submitted early, unless it has since become a last chance.
  turnCame() {
    if (!this.waiting) return;
    if (this.#game.state.lastChance) this.hold(this.digits);
    else this.#submit();
  }

  tell(message) {
    Object.assign(this, { message, refused: false });
  }

  hold(digits) {
    Object.assign(this, { digits, message: "", refused: false, waiting: false });
    this.#repeatConfirmed = false;
  }

  refuse(reason) {
    Object.assign(this, { message: reason, refused: true });
    this.#game.shake();
  }

  #fill(digits) {
    const fault = this.#fault(digits);
    if (fault) this.refuse(fault);
    else this.hold(digits);
  }

  #fault(digits) {
    const { rules } = this.#game.state;
    const repeated = [...digits].find((digit, place) => digits.indexOf(digit) !== place);
    if (digits.length > rules.digits) return `A number has only ${rules.digits} digits.`;
    if (repeated) return `${repeated} is already there. All digits must differ.`;
    if (digits.startsWith("0") && !rules.leading_zero) {
      return "Under these rules a number cannot begin with 0.";
    }
    return "";
  }

  #randomise() {
    if (!this.#game.wantsSecret) return;
    let digits = "";
    while (digits.length < this.#game.state.rules.digits) {
      // Drawing again, rather than taking a remainder, keeps every number equally likely.
      const digit = DIGITS[crypto.getRandomValues(new Uint8Array(1))[0] % 16];
      if (digit && !this.#fault(digits + digit)) digits += digit;
    }
    this.hold(digits);
  }

  #submit() {
    const { state, wantsSecret, wantsGuess } = this.#game;
    const code = this.digits;
    if (code.length < state.rules.digits) {
      this.refuse(`A number needs ${state.rules.digits} digits.`);
    } else if (state.me.rows.some((row) => row.code === code) && !this.#repeatConfirmed) {
      this.refuse(`You have tried ${code} already. Submit again to repeat it.`);
      this.#repeatConfirmed = true;
    } else if (wantsSecret || wantsGuess) {
      this.hold("");
      this.#game.play(code);
    } else this.waitForTurn();
  }
}
