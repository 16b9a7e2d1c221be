// A racer's guesses, from the press until the server confirms them.

// Keeps the guesses in the ticket, so that they outlive a reload, and sends them in order.
// Each has its number in the round, so the server counts one that is sent again only once.
export class Guesses {
  // For `NumberEntry`: a race has no turn to wait for, and no secret to set.
  waiting = "";
  wantsSecret = false;
  #visit;
  #onRefused;
  #state = null;
  #isSending = false;

  // `onRefused` gets the server's answer, and the number that was not played.
  constructor(visit, onRefused) {
    this.#visit = visit;
    this.#onRefused = onRefused;
  }

  // The oldest guess that has no result yet, or "".
  get sending() {
    return this.#unsent[0]?.code ?? "";
  }

  get left() {
    return this.#state.guess_limit - this.#state.you.guesses.length - this.#unsent.length;
  }

  // For `Marks`. Notes never leave the phone.
  get notes() {
    return this.#visit.ticket.recall("notes");
  }

  set notes(notes) {
    this.#visit.ticket.remember("notes", notes);
  }

  update(state) {
    const { ticket } = this.#visit;
    this.#state = state;
    if (ticket.recall("roundKey") !== state.roundKey) {
      ticket.remember("unsent", []);
      ticket.remember("typed", "");
      ticket.remember("notes", "");
      ticket.remember("roundKey", state.roundKey);
    }
    const played = state.you.guesses;
    this.#unsent = this.#unsent.filter(({ n, code }) => played[n - 1]?.code !== code);
    this.#sendNext();
  }

  submit(code) {
    if (!code) return;
    const n = this.#state.you.guesses.length + this.#unsent.length + 1;
    this.#unsent = [...this.#unsent, { n, code }];
    this.#sendNext();
  }

  // The client has stopped, and will never answer what it was given.
  hungUp() {
    this.#isSending = false;
  }

  get #unsent() {
    return this.#visit.ticket.recall("unsent");
  }

  set #unsent(guesses) {
    this.#visit.ticket.remember("unsent", guesses);
  }

  async #sendNext() {
    const [guess] = this.#unsent;
    const { race, round, roundKey, canGuess } = this.#state;
    if (!guess || !canGuess || this.#isSending) return;
    this.#isSending = true;
    const answer = await this.#visit.client.send("race_guess", { race, round, ...guess });
    this.#isSending = false;
    if (roundKey !== this.#state.roundKey) return this.#sendNext();
    // It met a pause, so the state that ends the pause will send it again.
    if (answer.error === "wrong_phase") return;
    if (answer.ok) {
      this.#unsent = this.#unsent.filter(({ n }) => n !== guess.n);
      this.#sendNext();
    } else {
      this.#unsent = [];
      this.#onRefused(answer, guess.code);
    }
  }
}
