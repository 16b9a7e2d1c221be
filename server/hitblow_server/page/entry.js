// The number being typed. The keypad and the keyboard share it.
// Its checks only give a reason sooner: the server judges every number.

import { tr } from "./language.js";
import { DIGITS } from "./state.js";

// A fast typist reaches Enter before they have seen that a digit was refused.
const NOTICING_MS = 2000;

export class Entry {
  typed = "";
  refused = false;
  #game;
  #moves;
  #message = "";
  // Why a digit of this number was refused, and when.
  #slip = null;
  #turnedDown = false;
  #repeatConfirmed = false;

  // `game` has state, masksEntry, shake() and draw(). `moves` has waiting, wantsSecret and
  // submit(code).
  constructor(game, moves) {
    this.#game = game;
    this.#moves = moves;
  }

  get digits() {
    return this.#moves.waiting || this.typed;
  }

  get message() {
    return this.#moves.waiting
      ? tr("Ready. Keep this page open, and it goes in as soon as it is your turn.")
      : this.#message;
  }

  // A digit, "delete", "random" or "submit".
  press(key) {
    if (key === "delete") this.#edit(this.digits.slice(0, -1));
    else if (key === "random") this.#randomise();
    else if (this.#moves.waiting) this.#game.shake();
    else if (key === "submit") this.#submit();
    // Or the Submit after a new number would confirm the old one.
    else if (this.#turnedDown && this.typed.length === this.#length) this.#fill(key);
    else this.#type(key);
    this.#game.draw();
  }

  paste(text) {
    const found = text.slice(0, 200).match(/[0-9０-９]/g);
    if (found) this.#fill(found.join("").normalize("NFKC"));
    else this.refuse(tr("There is no number on the clipboard."));
    this.#game.draw();
  }

  // What has been typed since is kept, and the message names what was not played.
  handBack(codes) {
    const shown = this.#game.masksEntry ? codes.map((code) => "●".repeat(code.length)) : codes;
    const named = shown.reduce((first, last) => tr("{first} and {last}", { first, last }));
    this.hold(this.typed || codes[0]);
    this.tell(
      this.#game.state.lastChance
        ? tr("This is your last chance, so {code} has not gone in by itself.", { code: named })
        : tr("Not played: {codes}. Submit again when you are ready.", { codes: named }),
    );
  }

  // An old message would hide the advice. A slip still stops an Enter that comes straight after it.
  dropMessage() {
    const slip = this.#slip;
    this.hold(this.typed);
    this.#slip = slip;
  }

  tell(message) {
    this.#message = message;
    this.refused = false;
  }

  hold(digits) {
    this.typed = digits;
    this.tell("");
    this.#slip = null;
    this.#turnedDown = this.#repeatConfirmed = false;
  }

  refuse(reason) {
    this.#message = reason;
    this.refused = true;
    this.#game.shake();
  }

  get #length() {
    return this.#game.state.rules.digits;
  }

  #edit(digits) {
    this.hold(digits);
    this.#moves.submit("");
  }

  #type(digit) {
    const full = tr("That is all {length} digits. Submit, or delete one.", {
      length: this.#length,
    });
    const fault = this.typed.length === this.#length ? full : this.#fault(this.typed + digit);
    if (fault) {
      this.#slip = { reason: fault, at: performance.now() };
      this.refuse(fault);
    } else {
      this.typed += digit;
      this.dropMessage();
    }
  }

  #fill(digits) {
    const fault = this.#fault(digits);
    if (fault) this.refuse(fault);
    else this.#edit(digits);
  }

  #fault(digits) {
    const repeated = [...digits].find((digit, place) => digits.indexOf(digit) !== place);
    const length = this.#length;
    if (digits.length > length) return tr("A number has only {length} digits.", { length });
    if (repeated) {
      const digit = this.#game.masksEntry ? "●" : repeated;
      return tr("{digit} is already there. All digits must differ.", { digit });
    }
    if (digits.startsWith("0") && !this.#game.state.rules.leading_zero) {
      return tr("Under these rules a number cannot begin with 0.");
    }
    return "";
  }

  #randomise() {
    if (!this.#moves.wantsSecret) return;
    let digits = "";
    while (digits.length < this.#length) {
      // Drawing again, rather than taking a remainder, keeps every number equally likely.
      const digit = DIGITS[crypto.getRandomValues(new Uint8Array(1))[0] % 16];
      if (digit && !this.#fault(digits + digit)) digits += digit;
    }
    this.hold(digits);
  }

  #submit() {
    const code = this.typed;
    const tried = this.#game.state.me.rows.some((row) => row.code === code);
    if (performance.now() < this.#slip?.at + NOTICING_MS) {
      this.#slip.at = -Infinity;
      this.#turnedDown = true;
      this.refuse(this.#slip.reason);
    } else if (code.length < this.#length) {
      this.refuse(tr("A number needs {length} digits.", { length: this.#length }));
    } else if (tried && !this.#repeatConfirmed) {
      this.refuse(tr("You have tried {code} already. Submit again to repeat it.", { code }));
      this.#turnedDown = this.#repeatConfirmed = true;
    } else {
      this.hold("");
      this.#moves.submit(code);
    }
  }
}
