// The number being typed. The keypad and the keyboard share it.
// Its checks only give a reason sooner: the server judges every number.

import { tr } from "../language/language.js";
import { DIGITS } from "./rules.js";

// A fast typist reaches Enter before they have seen that a digit was refused.
const NOTICING_MS = 2000;

// Long enough for any text with a number in it.
const LONGEST_PASTE = 200;

// The digits in the field, and the message under it.
export class NumberEntry {
  typed = "";
  refused = false;
  #screen;
  #moves;
  #message = "";
  // Why a digit of this number was refused, and when.
  #slip = null;
  // Submit has refused the whole number that is in the field.
  #turnedDown = false;
  #repeatConfirmed = false;

  // `screen` has rules, ownRows, masksEntry, shake() and draw().
  // `moves` has waiting, wantsSecret and submit(code).
  constructor(screen, moves) {
    this.#screen = screen;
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
    else if (this.#moves.waiting) this.#screen.shake();
    else if (key === "submit") this.#submit();
    // A digit begins a new number, or the Submit after it would confirm the one turned down.
    else if (this.#turnedDown && this.typed.length === this.#length) this.#fill(key);
    else this.#type(key);
    this.#screen.draw();
  }

  paste(text) {
    const found = text.slice(0, LONGEST_PASTE).match(/[0-9０-９]/g);
    if (found) this.#fill(found.join("").normalize("NFKC"));
    else this.refuse(tr("There is no number on the clipboard."));
    this.#screen.draw();
  }

  // Puts numbers that were not played back in the player's hands.
  // What has been typed since is kept, and the message names what was not played.
  handBack(codes, { lastChance }) {
    const shown = this.#screen.masksEntry ? codes.map((code) => "●".repeat(code.length)) : codes;
    const named = shown.reduce((first, last) => tr("{first} and {last}", { first, last }));
    this.hold(this.typed || codes[0]);
    this.tell(
      lastChance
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

  // Puts these digits in the field, and forgets every message and slip.
  hold(digits) {
    this.typed = digits;
    this.tell("");
    this.#slip = null;
    this.#turnedDown = false;
    this.#repeatConfirmed = false;
  }

  refuse(reason) {
    this.#message = reason;
    this.refused = true;
    this.#screen.shake();
  }

  get #length() {
    return this.#screen.rules.digits;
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

  // Why a number cannot begin with these digits, or "" if it can.
  #fault(digits) {
    const repeated = [...digits].find((digit, place) => digits.indexOf(digit) !== place);
    const length = this.#length;
    if (digits.length > length) return tr("A number has only {length} digits.", { length });
    if (repeated) {
      const digit = this.#screen.masksEntry ? "●" : repeated;
      return tr("{digit} is already there. All digits must differ.", { digit });
    }
    if (digits.startsWith("0") && !this.#screen.rules.leading_zero) {
      return tr("Under these rules a number cannot begin with 0.");
    }
    return "";
  }

  #randomise() {
    if (!this.#moves.wantsSecret) return;
    let digits = "";
    while (digits.length < this.#length) {
      // Drawing again, rather than taking a remainder, keeps every number equally likely.
      const [byte] = crypto.getRandomValues(new Uint8Array(1));
      const digit = DIGITS[byte % 16];
      if (digit && !this.#fault(digits + digit)) digits += digit;
    }
    this.hold(digits);
  }

  #submit() {
    const code = this.typed;
    const tried = this.#screen.ownRows.some((row) => row.code === code);
    const slipIsUnseen = this.#slip && performance.now() < this.#slip.at + NOTICING_MS;
    if (slipIsUnseen) {
      this.#slip.at = -Infinity;
      this.#turnedDown = true;
      this.refuse(this.#slip.reason);
    } else if (code.length < this.#length) {
      this.refuse(tr("A number needs {length} digits.", { length: this.#length }));
    } else if (tried && !this.#repeatConfirmed) {
      this.refuse(tr("You have tried {code} already. Submit again to repeat it.", { code }));
      this.#turnedDown = true;
      this.#repeatConfirmed = true;
    } else {
      this.hold("");
      this.#moves.submit(code);
    }
  }
}
