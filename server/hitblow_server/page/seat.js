// Which seat is this tab's.
//
// The tab's history entry holds its token: that survives a reload even with storage blocked, and
// no other tab sees it. Storage lists all of this browser's seats, and whether a tab still has
// each open, so that a reopened link finds its seat while a second tab can be the opponent.

import { discard, load, save, savedNames } from "./storage.js";

const ROOM_LIFE_MS = 24 * 60 * 60 * 1000;

// Plain http has getRandomValues, but not randomUUID.
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// The most recently used comes first.
export function rememberedSeats(room) {
  const seats = [];
  for (const name of savedNames().filter((saved) => saved.startsWith("seat."))) {
    const seat = load(name);
    if (!(Date.now() - seat?.usedAt < ROOM_LIFE_MS)) discard(name);
    else if (seat.room === room) seats.push(seat);
  }
  return seats.sort((one, other) => other.usedAt - one.usedAt);
}

// The seat to take without asking: this tab's own, or one whose tab was closed.
export function seatToResume(room) {
  if (history.state?.room === room) return history.state;
  return rememberedSeats(room).find((seat) => !seat.open);
}

export class Seat {
  #held = false;
  #kept;

  constructor({ room, token, link = `${location.origin}/r/${room}` }) {
    Object.assign(this, { room, token, link });
    this.#kept = load(this.#name)?.kept ?? {};
    history.replaceState({ room, token, link }, "", `/r/${room}`);
    addEventListener("pagehide", () => this.#update({ open: false }));
    addEventListener("pageshow", () => this.#update({ open: true }));
    this.hold();
  }

  // Things kept with the seat across a reload, such as notes.
  recall(name) {
    return this.#kept[name];
  }

  remember(name, value) {
    this.#kept[name] = value;
    this.#update({ kept: this.#kept });
  }

  hold() {
    this.#held = true;
    this.#update({ open: true });
  }

  // Another tab has the seat now, and keeps its record.
  release() {
    this.#held = false;
  }

  forget() {
    this.release();
    discard(this.#name);
    history.replaceState(null, "");
  }

  get #name() {
    return `seat.${this.token}`;
  }

  #update(changes) {
    if (!this.#held) return;
    const { room, token, link } = this;
    save(this.#name, { ...load(this.#name), room, token, link, usedAt: Date.now(), ...changes });
  }
}
