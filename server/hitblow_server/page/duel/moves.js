// Keeps the value of seat.js up to date in the ticket, and sends the commands that it calls for.

import { GUESS_LIMIT } from "../board/rules.js";
import { tr } from "../language/language.js";
import { STORED_SEAT } from "./kept.js";
import {
  codesAt,
  dueCommands,
  heldBack,
  moveToCome,
  SECRET_MOVE,
  toldState,
  withoutStage,
  withSubmitted,
} from "./seat.js";

// Most numbers are answered at once, and saying "Sending" for those would only flicker.
const SLOW_MS = 400;

// The player's moves in a duel, from the press until the server confirms them.
export class Moves {
  // The number that is being sent has waited long enough to be worth a remark.
  slow = false;
  #client;
  #ticket;
  #owner;
  #state = null;
  // The latest command of each name that the client has been given.
  #sent = {};

  // `owner` has draw() and refused(answer, code).
  constructor(client, ticket, owner) {
    this.#client = client;
    this.#ticket = ticket;
    this.#owner = owner;
  }

  get #seat() {
    return this.#ticket.recall(STORED_SEAT);
  }

  get sending() {
    return codesAt(this.#seat, "sending").join("");
  }

  get waiting() {
    return codesAt(this.#seat, "waiting").join("");
  }

  get resigning() {
    return this.#seat.resigning;
  }

  get notes() {
    return this.#seat.notes;
  }

  set notes(notes) {
    this.#become({ ...this.#seat, notes });
  }

  get wantsSecret() {
    return !this.closed && moveToCome(this.#seat, this.#state) === SECRET_MOVE;
  }

  // Why no number can be entered now, or "" if one can.
  get closed() {
    const { phase, me } = this.#state;
    const next = moveToCome(this.#seat, this.#state);
    if (phase === "over") return tr("The game is over");
    if (this.resigning) return tr("You are resigning");
    if (!me.ready && next > SECRET_MOVE) return tr("Setting…");
    if (me.solved) return tr("You have solved it");
    return next > GUESS_LIMIT ? tr("No guesses left") : "";
  }

  // Returns the numbers that were not played, and will not be.
  update(state) {
    if (this.#seat.arriving) this.#sent = {};
    this.#state = state;
    const seat = toldState(this.#seat, state);
    this.#become(withoutStage(seat, "held"));
    return codesAt(seat, "held");
  }

  // For when the server has lost moves: what was meant to follow them must not go in by itself.
  holdBack() {
    this.#ticket.remember(STORED_SEAT, { ...heldBack(this.#seat), resigning: false });
    this.#sent = {};
  }

  submit(code) {
    this.#become(withSubmitted(this.#seat, this.#state, code));
  }

  resign() {
    this.#become({ ...this.#seat, resigning: true });
  }

  #become(seat) {
    const before = this.#sent;
    const due = dueCommands(seat, this.#state);
    this.#ticket.remember(STORED_SEAT, seat);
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
    this.#become(withoutStage(heldBack(this.#seat), "held"));
    this.#owner.refused(answer, fields.code);
  }
}
