// The page's line to the server. Commands are safe to repeat, so each waits here until it is
// answered, however many connections that takes.

import { NONSENSE, Socket } from "./socket.js";

const RETRY_MS = [100, 400, 1000, 2000, 3000];
const BUSY_RETRY_MS = 1000;
// Refusals that clear within seconds, as in hitblow/protocol.py.
const PASSING = ["unavailable", "too_fast", "too_many_connections", "too_many_failed_joins"];

// Refusals after which a token is of no more use.
const GONE = ["no_room", "room_expired", "room_closed", "room_full", "no_seat"];
const NO_VERSION = -1;

export const isGone = (refusal) => GONE.includes(refusal.error);

// Sends commands in order, and reconnects and takes its seat again. It knows no game's rules.
export class Client {
  #owner;
  #socket = null;
  #outbox = [];
  #ticket = null;
  #knock = null;
  // The `join` or `knock` that goes before all else on a connection.
  #rejoin = null;
  #ready = false;
  #failures = 0;
  #timer;
  #started = false;
  #stopped = true;
  #version = NO_VERSION;

  // `owner` has onLink(up, problem), onEnd(problem) and `feeds`. After onEnd nothing is retried.
  // `feeds` maps the name of each event that carries a state to {read(sent), show(state)}. `read`
  // gives something with a `version`, or null for nonsense. A state that is the first of its
  // connection is shown with `caughtUp`.
  constructor(owner) {
    this.#owner = owner;
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#wake();
    });
  }

  start() {
    this.stop();
    this.#started = true;
    this.#stopped = false;
    this.#socket = new Socket({
      onOpen: () => this.#opened(),
      onEvent: (name, data) => this.#event(name, data),
      onClose: (problem) => {
        const isFinal = problem && !PASSING.includes(problem.error);
        if (isFinal) this.#end(problem);
        else this.#dropped(problem);
      },
    });
  }

  stop() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
    this.#ready = false;
    this.#stopped = true;
  }

  // Take a seat now, and on every new connection. `ticket` has joinCommand() and granted(fields).
  sit(ticket) {
    this.#ticket = ticket;
    this.#knock = null;
    this.#askForSeat();
    this.#connectOnce();
    this.#flush();
  }

  // Ask to be let in, now and on every new connection. `asker` has onWaiting(id), onAdmitted() and
  // onRefused(answer).
  knock(fields, asker) {
    const onAnswer = (answer) => {
      if (!this.#knock) return; // the player's answer came before the server's
      // A token that has been let in already gets no id.
      if (answer.id) asker.onWaiting(String(answer.id));
      else this.#admitted({ ...answer, accept: answer.ok });
    };
    this.#knock = { name: "knock", fields, onAnswer, asker };
    this.#rejoin = this.#knock;
    this.#connectOnce();
    this.#flush();
  }

  // Give up the seat, so that no later connection takes it again.
  async leave(fields) {
    const answer = await this.send("leave", fields);
    if (answer.ok) this.#ticket = null;
    return answer;
  }

  // Resolves to the server's answer.
  send(name, fields) {
    return new Promise((resolve) => {
      this.#outbox.push({ name, fields, onAnswer: resolve });
      this.#connectOnce();
      this.#flush();
    });
  }

  // The first command connects. After a stop, only `start` does.
  #connectOnce() {
    if (!this.#started) this.start();
  }

  #askForSeat() {
    const ticket = this.#ticket;
    if (!ticket) return;
    const { name, fields } = ticket.joinCommand();
    const onAnswer = (answer) => {
      if (answer.ok) ticket.granted(fields);
      else this.#end(answer);
    };
    this.#rejoin = { name, fields, onAnswer };
  }

  #opened() {
    this.#ready = true;
    this.#version = NO_VERSION; // a server that has lost its latest moves counts from further back
    this.#rejoin = this.#knock;
    this.#askForSeat();
    this.#owner.onLink(true);
    this.#flush();
  }

  #dropped(problem) {
    const wait = RETRY_MS[Math.min(this.#failures, RETRY_MS.length - 1)];
    this.#failures += 1;
    this.#socket = null;
    this.#ready = false;
    clearTimeout(this.#timer);
    // The jitter keeps a whole class from returning at one instant after a restart.
    this.#timer = setTimeout(() => this.start(), wait * (1 + Math.random() / 2));
    this.#owner.onLink(false, problem);
  }

  // A phone that was locked may hold a dead connection. Joining again tests it and catches up.
  #wake() {
    if (this.#stopped) return;
    if (this.#socket) {
      this.#askForSeat();
      this.#flush();
    } else this.start();
  }

  // One command at a time, so that they take effect in order.
  #flush() {
    const command = this.#rejoin ?? this.#outbox[0];
    if (!this.#ready || !command) return;
    this.#ready = false;
    this.#socket.call(command.name, command.fields, (answer) => this.#answered(command, answer));
  }

  #answered(command, answer) {
    if (typeof answer?.ok !== "boolean") return this.#end(NONSENSE);
    const busy = PASSING.includes(answer.error);
    const carryOn = () => {
      this.#ready = true;
      this.#flush();
    };
    this.#owner.onLink(!busy, answer);
    if (busy) {
      this.#timer = setTimeout(carryOn, BUSY_RETRY_MS);
      return;
    }
    this.#failures = 0;
    if (command === this.#rejoin) this.#rejoin = null;
    this.#outbox = this.#outbox.filter((waiting) => waiting !== command);
    command.onAnswer(answer);
    if (!this.#stopped) carryOn();
  }

  #event(name, data) {
    if (name === "replaced") this.#end({ error: "replaced", ...data });
    else if (name === "admitted") this.#admitted(data);
    else if (name === "closed") this.#end({ error: "room_closed", ...data });
    else if (this.#owner.feeds.has(name)) this.#update(this.#owner.feeds.get(name), data);
  }

  #admitted(answer) {
    const asker = this.#knock?.asker;
    this.#knock = null;
    if (answer?.accept === true) asker?.onAdmitted();
    else asker?.onRefused(answer);
  }

  #update(feed, sent) {
    const state = feed.read(sent);
    if (!state) return this.#end(NONSENSE);
    if (state.version < this.#version) return;
    const caughtUp = this.#version === NO_VERSION;
    this.#version = state.version;
    feed.show({ ...state, caughtUp });
  }

  #end(problem) {
    this.stop();
    this.#outbox = [];
    this.#owner.onEnd(problem);
  }
}

// Runs `ask(client)` on a connection of its own, since a connection holds only one seat.
// Resolves to the server's answer.
export function errand(ask) {
  return new Promise((resolve) => {
    const client = new Client({ feeds: new Map(), onLink() {}, onEnd: resolve });
    ask(client).then((answer) => {
      client.stop();
      resolve(answer);
    });
  });
}
