// Which seat is this tab's.
//
// The tab's history entry holds its seat: that survives a reload even with storage blocked, and
// no other tab sees it. Storage lists all of this browser's seats, and whether a tab still has
// each open, so that a reopened link finds its seat while a second tab can be the opponent.
//
// A record's `place` names the press that took the seat. The server lets only the newest place come
// back by itself. A record with no place is a new press.

import { takenBack } from "./hand.js";
import { readKept } from "./kept.js";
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

// What `join` needs. A first Join is the only one that may take the room's free seat.
export const claimOf = ({ room, token, place, kept }, newPlace = newToken()) => ({
  room,
  token,
  place: place ?? newPlace,
  resume: place !== undefined,
  held: kept?.phase !== "joining",
});

export const forgetSeat = (record) => discard(nameOf(record));

export function amendSeat(record, changes) {
  const stored = load(nameOf(record));
  if (stored) save(nameOf(record), { ...stored, kept: { ...stored.kept, ...changes } });
}

export class Seat {
  place;
  #newPlace = newToken();
  #held = false;
  #kept;

  // The record is saved at once, before its token is sent, since the answer may be lost.
  constructor(record) {
    const { room, token, link = `${location.origin}/r/${room}` } = record;
    const stored = load(nameOf(record));
    // A tab's history entry can lag behind storage, but another tab's record is not this one's.
    const isLater = stored && (!record.place || stored.place === record.place);
    const { kept } = isLater && !(record.usedAt > stored.usedAt) ? stored : record;
    Object.assign(this, { room, token, link, place: record.place });
    this.#kept = readKept(kept ?? {});
    if (!this.place) this.takeAnew();
    const entry = { ...history.state, offered: undefined, asking: undefined };
    history.replaceState(entry, "", `/r/${room}`);
    addEventListener("pagehide", () => this.#save({ open: false }));
    // Closing a dialog may return to an entry that was written before the latest change.
    addEventListener("popstate", () => location.hash || this.#save());
    this.#hold();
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

  claim() {
    return claimOf(this, this.#newPlace);
  }

  granted(place) {
    this.place = place;
    this.#save();
  }

  takeAnew() {
    this.place = undefined;
    this.#newPlace = newToken();
    const hand = takenBack(this.#kept.hand);
    this.#kept = { ...this.#kept, leaving: undefined, seen: undefined, hand };
    this.#hold();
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
    this.release();
    forgetSeat(this);
    history.replaceState(null, "");
  }

  #hold() {
    this.#held = true;
    this.#save();
  }

  #save({ open = true } = {}) {
    if (!this.#held) return;
    const { room, token, link, place } = this;
    const record = { room, token, link, place, usedAt: Date.now(), kept: this.#kept };
    save(nameOf(this), { ...record, open });
    // Safari refuses more than a few of these a second.
    attempt(() => history.replaceState({ ...history.state, ...record }, ""));
  }
}
