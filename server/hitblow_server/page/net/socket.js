// One connection by the official Socket.IO client. It never reconnects: its owner makes another.

import { io } from "../vendor/socket.io.js";

const PROTOCOL = 1;
const CONNECT_MS = 10_000;
const ANSWER_MS = 6_000;

// Stands for a refusal when the server's answer cannot be read.
export const NONSENSE = { error: "nonsense" };

// One attempt at a connection, for `Client`.
export class Socket {
  #socket;
  #owner;
  #connecting;
  #closed = false;

  // `owner` has onOpen(), onEvent(name, data) and onClose(problem), where a plain drop has none.
  constructor(owner) {
    this.#owner = owner;
    this.#socket = io({
      auth: { protocol: PROTOCOL },
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
      timeout: false, // it would not cover the wait for the server's greeting
    });
    this.#connecting = setTimeout(() => this.#fail(), CONNECT_MS);
    this.#socket.on("connect", () => {
      clearTimeout(this.#connecting);
      owner.onOpen();
    });
    this.#socket.on("connect_error", ({ data, message }) => {
      const refused = !this.#socket.active;
      this.#fail(refused ? { ...data, message } : undefined);
    });
    this.#socket.on("disconnect", (reason) => {
      this.#fail(reason === "parse error" ? NONSENSE : undefined);
    });
    this.#socket.onAny((name, data) => owner.onEvent(name, data));
  }

  // Either `onAnswer` is called, or the connection closes.
  call(name, fields, onAnswer) {
    this.#socket.timeout(ANSWER_MS).emit(name, fields, (unanswered, answer) => {
      if (unanswered) this.#fail();
      else if (!this.#closed) onAnswer(answer);
    });
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#connecting);
    this.#socket.off();
    this.#socket.offAny();
    this.#socket.io.engine.close();
  }

  #fail(problem) {
    if (this.#closed) return;
    this.close();
    this.#owner.onClose(problem);
  }
}
