// What this player has sent and the server has yet to confirm: a number, or a resignation.
// Both are kept with the seat, and sent again after a reload.

import { GUESS_LIMIT, solves } from "./state.js";

// Most numbers are answered at once, and saying "Sending" for those would only flicker.
const SLOW_MS = 400;

// A player's moves are numbered: 0 is the secret, and the guesses count from 1.
const dueMove = ({ me }) => (me.ready ? me.rows.length + 1 : 0);

export class Moves {
  sending = "";
  slow = false;
  resigning = false;
  #client;
  #seat;
  #owner;
  #state = null;

  // `owner` has draw() and refused(answer, code).
  constructor(client, seat, owner) {
    this.#client = client;
    this.#seat = seat;
    this.#owner = owner;
  }

  // The move that a number typed now would be.
  get next() {
    return dueMove(this.#state) + (this.sending ? 1 : 0);
  }

  get wantsSecret() {
    return !this.closed && this.next === 0;
  }

  get wantsGuess() {
    return !this.closed && this.#state.me.toGuess && !this.sending;
  }

  // Why no number can be entered now, or "" if one can.
  get closed() {
    const { phase, me } = this.#state;
    if (phase === "over") return "The game is over";
    if (this.resigning) return "You are resigning";
    if (phase === "setup" && this.next > 0) return me.ready ? "Your number is set" : "Setting…";
    if (solves(me.rows.at(-1))) return "You have solved it";
    return this.next > GUESS_LIMIT ? "No guesses left" : "";
  }

  update(state) {
    const first = this.#state === null;
    this.#state = state;
    const kept = this.#seat.recall("unconfirmed");
    const current = kept?.game === state.game && state.phase !== "over";
    this.sending = current && kept.move === dueMove(state) ? kept.code : "";
    this.resigning = current && kept.resigning;
    this.#keep();
    if (first && this.sending) this.play(this.sending);
    if (first && this.resigning) this.resign();
  }

  async play(code) {
    const { game } = this.#state;
    const n = dueMove(this.#state);
    this.sending = code;
    this.slow = false;
    this.#keep();
    const timer = setTimeout(() => {
      this.slow = true;
      this.#owner.draw();
    }, SLOW_MS);
    const command = n ? ["guess", { game, n, code }] : ["secret", { game, code }];
    const answer = await this.#client.send(...command);
    clearTimeout(timer);
    if (answer.ok || this.sending !== code) return;
    this.sending = "";
    this.#keep();
    this.#owner.refused(answer, code);
  }

  async resign() {
    this.resigning = true;
    this.#keep();
    const answer = await this.#client.send("resign", { game: this.#state.game });
    if (answer.ok || !this.resigning) return;
    this.resigning = false;
    this.#keep();
    this.#owner.refused(answer);
  }

  #keep() {
    const { game } = this.#state;
    const { sending: code, resigning } = this;
    this.#seat.remember("unconfirmed", { game, move: dueMove(this.#state), code, resigning });
  }
}
