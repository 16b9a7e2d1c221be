// Keeps the seat's hand up to date, and sends what it calls for.

import { codesAt, commands, heldBack, moveToCome, submitted, told, without } from "./hand.js";
import { tr } from "./language.js";
import { GUESS_LIMIT } from "./state.js";

// Most numbers are answered at once, and saying "Sending" for those would only flicker.
const SLOW_MS = 400;

export class Moves {
  slow = false;
  #client;
  #seat;
  #owner;
  #state = null;
  // The latest command of each name that the client has been given.
  #sent = {};

  // `owner` has draw() and refused(answer, code).
  constructor(client, seat, owner) {
    this.#client = client;
    this.#seat = seat;
    this.#owner = owner;
  }

  get #hand() {
    return this.#seat.recall("hand");
  }

  get sending() {
    return codesAt(this.#hand, "sending").join("");
  }

  get waiting() {
    return codesAt(this.#hand, "waiting").join("");
  }

  get resigning() {
    return this.#hand.resigning;
  }

  get notes() {
    return this.#hand.notes;
  }

  set notes(notes) {
    this.#become({ ...this.#hand, notes });
  }

  get wantsSecret() {
    return !this.closed && moveToCome(this.#hand, this.#state) === 0;
  }

  // Why no number can be entered now, or "" if one can.
  get closed() {
    const { phase, me } = this.#state;
    const next = moveToCome(this.#hand, this.#state);
    if (phase === "over") return tr("The game is over");
    if (this.resigning) return tr("You are resigning");
    if (!me.ready && next > 0) return tr("Setting…");
    if (me.solved) return tr("You have solved it");
    return next > GUESS_LIMIT ? tr("No guesses left") : "";
  }

  // Returns the numbers that were not played, and will not be.
  update(state) {
    if (this.#hand.arriving) this.#sent = {};
    this.#state = state;
    const hand = told(this.#hand, state);
    this.#become(without(hand, "held"));
    return codesAt(hand, "held");
  }

  // For when the server has lost moves: what was meant to follow them must not go in by itself.
  holdBack() {
    this.#seat.remember("hand", { ...heldBack(this.#hand), resigning: false });
    this.#sent = {};
  }

  submit(code) {
    this.#become(submitted(this.#hand, this.#state, code));
  }

  resign() {
    this.#become({ ...this.#hand, resigning: true });
  }

  #become(hand) {
    const [before, due] = [this.#sent, commands(hand, this.#state)];
    this.#seat.remember("hand", hand);
    this.#sent = due;
    for (const [name, fields] of Object.entries(due)) {
      if (JSON.stringify(fields) === JSON.stringify(before[name])) continue;
      if (fields.code) this.#sendNumber(name, fields);
      else this.#client.send(name, fields);
    }
  }

  async #sendNumber(name, fields) {
    this.slow = false;
    const timer = setTimeout(() => {
      this.slow = true;
      this.#owner.draw();
    }, SLOW_MS);
    const answer = await this.#client.send(name, fields);
    clearTimeout(timer);
    if (answer.ok || this.sending !== fields.code) return;
    this.#become(without(heldBack(this.#hand), "held"));
    this.#owner.refused(answer, fields.code);
  }
}
