// The player's pencil marks, which follow the same rules as hitblow/play/notes.py.
// A mark is "out", "in" or "". Line 0 is the number as a whole; lines from 1 are its places.

import { marked } from "../language/language.js";
import { DIGITS } from "./rules.js";

export const ANYWHERE = 0;
export const MARK_NAMES = {
  "": marked("unknown"),
  out: marked("ruled out"),
  in: marked("ruled in"),
};
const NEXT_MARK = { "": "out", out: "in", in: "" };
const SIGNS = { "": ".", out: "x", in: "o" };
const MARKS = { x: "out", o: "in" };
const PLACES = [1, 2, 3, 4, 5];
const NOTES_LENGTH = DIGITS.length * (1 + PLACES.length);

// Reads and changes the marks in a player's notes. The pad, the keypad and the rows show them.
export class Marks {
  #holder;
  #onChange;
  #cleared = "";

  // `holder.notes` has ten signs to a line, for the digits 0-9.
  constructor(holder, onChange) {
    this.#holder = holder;
    this.#onChange = onChange;
  }

  get canUndoClear() {
    return this.#cleared !== "";
  }

  begin() {
    this.#cleared = "";
  }

  // What is written there, or else what the other marks plainly say.
  at(line, digit) {
    if (this.#read(ANYWHERE, digit) === "out") return "out";
    if (this.#read(line, digit)) return this.#read(line, digit);
    const placed = PLACES.some((place) => this.#read(place, digit) === "in");
    if (line === ANYWHERE) return placed ? "in" : "";
    const placeIsTaken = DIGITS.some((other) => this.#read(line, other) === "in");
    return placed || placeIsTaken ? "out" : "";
  }

  // What to show on a digit that stands, or is about to be typed, in this place.
  about(digit, place) {
    const anywhere = this.at(ANYWHERE, digit);
    return { anywhere, here: anywhere === "out" ? "" : this.#read(place, digit) };
  }

  // Goes on to the next mark: unknown, ruled out, ruled in.
  cycle(line, digit) {
    const present = line === ANYWHERE ? this.#read(line, digit) : this.at(line, digit);
    const next = NEXT_MARK[present];
    const signs = [...this.#holder.notes.padEnd(NOTES_LENGTH, ".")];
    if (line !== ANYWHERE && next === "in") {
      // One digit to a place, and one place to a digit.
      for (const other of DIGITS) {
        if (this.#read(line, other) === "in") signs[indexOf(line, other)] = ".";
      }
      for (const place of PLACES) {
        if (this.#read(place, digit) === "in") signs[indexOf(place, digit)] = ".";
      }
    }
    if (this.#read(ANYWHERE, digit) === "out") signs[indexOf(ANYWHERE, digit)] = ".";
    signs[indexOf(line, digit)] = SIGNS[next];
    this.#change(signs.join("").replace(/\.+$/, ""), "");
  }

  clear() {
    this.#change("", this.#holder.notes);
  }

  undoClear() {
    this.#change(this.#cleared, "");
  }

  #read(line, digit) {
    return MARKS[this.#holder.notes[indexOf(line, digit)]] ?? "";
  }

  #change(notes, cleared) {
    this.#holder.notes = notes;
    this.#cleared = cleared;
    this.#onChange();
  }
}

const indexOf = (line, digit) => DIGITS.length * line + Number(digit);
