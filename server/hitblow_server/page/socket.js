// One Socket.IO connection over a WebSocket. It never reconnects: its owner makes another.

const PROTOCOL = 1;
const CONNECT_MS = 10_000;
const ANSWER_MS = 6_000;
const LONGEST_SILENCE_MS = 60_000;

// An Engine.IO packet type, then, in a message (4), a Socket.IO packet type.
const OPEN = "0";
const CLOSE = "1";
const PING = "2";
const PONG = "3";
const CONNECT = "40";
const DISCONNECT = "41";
const EVENT = "42";
const ANSWER = "43";
const REFUSAL = "44";
const PACKET = /^(4\d|[0-36])(\d*)(.*)$/s;

export const NONSENSE = { error: "nonsense" };

export class Socket {
  #socket;
  #owner;
  #calls = new Map();
  #nextId = 0;
  #silenceMs = CONNECT_MS;
  #watchdog;
  #connected = false;

  // `owner` has onOpen(), onEvent(name, data) and onClose(problem), where a plain drop has none.
  constructor(owner) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.#owner = owner;
    this.#socket = new WebSocket(
      `${scheme}://${location.host}/socket.io/?EIO=4&transport=websocket`,
    );
    this.#socket.onmessage = (message) => this.#receive(message.data);
    this.#socket.onclose = () => this.#fail();
    this.#watch();
  }

  // Either `onAnswer` is called, or the connection closes.
  call(name, fields, onAnswer) {
    const id = String(this.#nextId++);
    this.#calls.set(id, { onAnswer, timer: setTimeout(() => this.#fail(), ANSWER_MS) });
    this.#socket.send(EVENT + id + JSON.stringify([name, fields]));
  }

  close() {
    clearTimeout(this.#watchdog);
    for (const { timer } of this.#calls.values()) clearTimeout(timer);
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #fail(problem) {
    this.close();
    this.#owner.onClose(problem);
  }

  // A stalled link stays open, so the server's pings are the only sign of life.
  #watch() {
    clearTimeout(this.#watchdog);
    const allowed = this.#connected ? this.#silenceMs : CONNECT_MS;
    this.#watchdog = setTimeout(() => this.#fail(), allowed);
  }

  #receive(frame) {
    const packet = parse(frame);
    if (!packet) return this.#fail(NONSENSE);
    const { type, id, data } = packet;
    this.#connected ||= type === CONNECT;
    this.#watch();
    if (type === OPEN) {
      const promised = data?.pingInterval + data?.pingTimeout;
      this.#silenceMs = promised > 0 ? Math.min(promised, LONGEST_SILENCE_MS) : LONGEST_SILENCE_MS;
      this.#socket.send(CONNECT + JSON.stringify({ protocol: PROTOCOL }));
    } else if (type === PING) this.#socket.send(PONG);
    else if (type === CONNECT) this.#owner.onOpen();
    else if (type === EVENT) this.#owner.onEvent(data[0], data[1]);
    else if (type === ANSWER) this.#answer(id, data[0]);
    else if (type === REFUSAL) this.#fail({ error: data?.data?.error, message: data?.message });
    else if (type === CLOSE || type === DISCONNECT) this.#fail();
  }

  #answer(id, answer) {
    const call = this.#calls.get(id);
    if (!call) return;
    this.#calls.delete(id);
    clearTimeout(call.timer);
    call.onAnswer(answer);
  }
}

function parse(frame) {
  try {
    const [, type, id, json] = PACKET.exec(frame);
    const data = json ? JSON.parse(json) : null;
    const needsList = type === EVENT || type === ANSWER;
    return needsList && !Array.isArray(data) ? null : { type, id, data };
  } catch {
    return null;
  }
}
