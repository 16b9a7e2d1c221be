// Which seat is this tab's.
//
// The tab's history entry holds its seat: that survives a reload even with storage blocked, and
// no other tab sees it. Storage lists all of this browser's seats, and whether a tab still has
// each open, so that a reopened link finds its seat while a second tab can be the opponent.

import { attempt, discard, load, save, savedNames } from "./storage.js";

const ROOM_LIFE_MS = 24 * 60 * 60 * 1000;

const nameOf = ({ token }) => `seat.${token}`;

// Plain http has getRandomValues, but not randomUUID.
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// The record of each seat that this browser has. The most recently used comes first.
export function rememberedSeats() {
  const seats = [];
  for (const name of savedNames().filter((saved) => saved.startsWith("seat."))) {
    const seat = load(name);
    if (Date.now() - seat?.usedAt < ROOM_LIFE_MS) seats.push(seat);
    else discard(name);
  }
  return seats.sort((one, other) => other.usedAt - one.usedAt);
}

export const seatsIn = (room) => rememberedSeats().filter((seat) => seat.room === room);

// The seat to take without asking: this tab's own, or one whose tab was closed.
export function seatToResume(room) {
  if (history.state?.room === room) return history.state;
  return seatsIn(room).find((seat) => !seat.open);
}

export const forgetSeat = (record) => discard(nameOf(record));

export const cancelLeaving = (record) =>
  save(nameOf(record), { ...record, kept: { ...record.kept, leaving: undefined } });

export class Seat {
  givenUp = false;
  #held = false;
  #kept;

  // The record is saved at once, before its token is sent, since the answer may be lost.
  constructor(record) {
    const { room, token, link = `${location.origin}/r/${room}` } = record;
    const stored = load(nameOf(record));
    const newest = !stored || record.usedAt > stored.usedAt ? record : stored;
    Object.assign(this, { room, token, link });
    // An older page kept only notes.
    this.#kept = { notes: newest.notes, ...newest.kept };
    Object.assign(this.#kept, record.carried);
    history.replaceState({ ...history.state, offered: undefined }, "", `/r/${room}`);
    addEventListener("pagehide", () => this.#save({ open: false }));
    // Closing a dialog may return to an entry that was written before the latest change.
    addEventListener("popstate", () => location.hash || this.#save());
    this.hold();
  }

  // Things kept with the seat across a reload, such as notes.
  get kept() {
    return this.#kept;
  }

  recall(name) {
    return this.#kept[name];
  }

  remember(name, value) {
    if (JSON.stringify(value) === JSON.stringify(this.#kept[name])) return;
    this.#kept[name] = structuredClone(value);
    this.#save();
  }

  hold() {
    this.#held = true;
    this.#save();
  }

  // Another tab has the seat now, and keeps its record.
  release() {
    this.#held = false;
  }

  // This tab goes elsewhere, and the record stays for whichever comes back to it.
  putAside() {
    this.#save({ open: false });
    this.release();
  }

  forget() {
    this.givenUp = true;
    this.release();
    forgetSeat(this);
    history.replaceState(null, "");
  }

  #save({ open = true } = {}) {
    if (!this.#held) return;
    const { room, token, link } = this;
    const record = { room, token, link, usedAt: Date.now(), kept: this.#kept };
    save(nameOf(this), { ...record, open });
    // Safari refuses more than a few of these a second.
    attempt(() => history.replaceState({ ...history.state, ...record }, ""));
  }
}
