// A ticket is what this tab needs to take its seat in a room again, in any kind of play.
//
// The tab's history entry holds its seat: that survives a reload even with storage blocked, and
// no other tab sees it. Storage lists all of this browser's seats, and whether a tab still has
// each open, so that a reopened link finds its seat while a second tab can be the opponent.
//
// A claim names the press that took the seat, and is stored and sent as `place`. The server lets
// only the newest claim come back by itself. A record with no claim is a new press.

import { attempt, discard, load, save, savedNames } from "../browser/storage.js";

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

// The record as a new press, which takes the seat from any other tab or device.
export const withoutClaim = (record) => ({ ...record, place: undefined });

export const forgetSeat = (record) => discard(nameOf(record));

// Changes what is kept with a seat that no ticket of this tab holds.
export function amendSeat(record, changes) {
  const stored = load(nameOf(record));
  if (stored) save(nameOf(record), { ...stored, kept: { ...stored.kept, ...changes } });
}

// A tab's history entry can lag behind storage, but another tab's record is not this one's.
function latestOf(record) {
  const stored = load(nameOf(record));
  if (!stored) return record;
  const isAnotherTabs = record.place && stored.place !== record.place;
  const isOlder = record.usedAt > stored.usedAt;
  return isAnotherTabs || isOlder ? record : stored;
}

// This tab's seat, with the things that are kept with it across a reload. `Client` sits with it.
export class Ticket {
  room;
  token;
  link;
  #kind;
  // The name of the kind of play, which a duel's record lacks.
  #kindName;
  #claim;
  #newClaim = newToken();
  #held = false;
  #kept;

  // `kind` is the kind of play's part: readKept(stored), keptForNewClaim(kept) and
  // joinCommand(record, newClaim).
  // The record is saved at once, before its token is sent, since the answer may be lost.
  constructor(record, kind) {
    const { room, token, link = `${location.origin}/r/${room}` } = record;
    this.room = room;
    this.token = token;
    this.link = link;
    this.#kind = kind;
    this.#kindName = record.kind;
    this.#claim = record.place;
    this.#kept = kind.readKept(latestOf(record).kept ?? {});
    if (!this.#claim) this.takeAnew();
    const entry = { ...history.state, offered: undefined, asking: undefined };
    history.replaceState(entry, "", `/r/${room}`);
    addEventListener("pagehide", () => this.#save({ open: false }));
    // Closing a dialog may return to an entry that was written before the latest change.
    addEventListener("popstate", () => {
      if (!location.hash) this.#save();
    });
    this.#hold();
  }

  recall(name) {
    return this.#kept[name];
  }

  remember(name, value) {
    if (JSON.stringify(value) === JSON.stringify(this.#kept[name])) return;
    this.#kept[name] = structuredClone(value);
    this.#save();
  }

  joinCommand() {
    return this.#kind.joinCommand(this.#record(), this.#newClaim);
  }

  // The server has accepted a join with these fields.
  granted(fields) {
    this.#claim = fields.place;
    this.#save();
  }

  // The next join is a new press, which takes the seat from wherever it is.
  takeAnew() {
    this.#claim = undefined;
    this.#newClaim = newToken();
    this.#kept = this.#kind.keptForNewClaim(this.#kept);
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

  #record() {
    const { room, token, link } = this;
    const seat = { kind: this.#kindName, room, token, link, place: this.#claim };
    return { ...seat, usedAt: Date.now(), kept: this.#kept };
  }

  #hold() {
    this.#held = true;
    this.#save();
  }

  #save({ open = true } = {}) {
    if (!this.#held) return;
    const record = this.#record();
    save(nameOf(this), { ...record, open });
    // Safari refuses more than a few of these a second.
    attempt(() => history.replaceState({ ...history.state, ...record }, ""));
  }
}
