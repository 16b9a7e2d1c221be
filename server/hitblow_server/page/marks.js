// The player's pencil marks, which follow the same rules as hitblow/play/notes.py.
// A mark is "out", "in" or "". Line 0 is the number as a whole; lines from 1 are its places.

import { DIGITS } from "./state.js";

export const ANYWHERE = 0;
export const MARK_NAMES = { "": "unknown", out: "ruled out", in: "ruled in" };

const NEXT_MARK = { "": "out", out: "in", in: "" };

export class Marks {
  #seat;
  #onChange;
  #game;
  #places = [];
  #written = {};
  #cleared = null;

  constructor(seat, onChange) {
    this.#seat = seat;
    this.#onChange = onChange;
  }

  get canUndoClear() {
    return this.#cleared !== null;
  }

  begin(game, length) {
    const saved = this.#seat.recall("notes");
    this.#game = game;
    this.#places = Array.from({ length }, (_, index) => index + 1);
    this.#written = saved?.game === game ? { ...saved.marks } : {};
    this.#cleared = null;
  }

  // What is written there, or else what the other marks plainly say.
  at(line, digit) {
    if (this.#read(ANYWHERE, digit) === "out") return "out";
    if (this.#read(line, digit)) return this.#read(line, digit);
    const placed = this.#places.some((place) => this.#read(place, digit) === "in");
    if (line === ANYWHERE) return placed ? "in" : "";
    return placed || DIGITS.some((other) => this.#read(line, other) === "in") ? "out" : "";
  }

  // What to show on a digit that stands, or is about to be typed, in this place.
  about(digit, place) {
    const anywhere = this.at(ANYWHERE, digit);
    return { anywhere, here: anywhere === "out" ? "" : this.#read(place, digit) };
  }

  cycle(line, digit) {
    const now = line === ANYWHERE ? this.#read(line, digit) : this.at(line, digit);
    const written = { ...this.#written };
    if (this.#read(ANYWHERE, digit) === "out") delete written[`${ANYWHERE}:${digit}`];
    this.#change({ ...written, [`${line}:${digit}`]: NEXT_MARK[now] }, null);
  }

  clear() {
    if (Object.values(this.#written).some(Boolean)) this.#change({}, this.#written);
  }

  undoClear() {
    this.#change(this.#cleared, null);
  }

  #read(line, digit) {
    const mark = this.#written[`${line}:${digit}`];
    return mark === "out" || mark === "in" ? mark : "";
  }

  #change(written, cleared) {
    this.#written = written;
    this.#cleared = cleared;
    this.#seat.remember("notes", { game: this.#game, marks: written });
    this.#onChange();
  }
}
