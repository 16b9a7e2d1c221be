// A duel's part of a ticket: what is kept with the seat, and how the seat is asked for.

import { isDigits, isNotes } from "../board/rules.js";
import { takenBack } from "./seat.js";

// The name under which the value of seat.js is stored.
export const STORED_SEAT = "hand";

const STAGES = ["waiting", "sending", "held"];

const isNumber = (number) =>
  Number.isInteger(number?.move) && isDigits(number.code) && STAGES.includes(number.stage);

// Storage may hold anything.
// `typed` is the digits in the field, and `seen` is how far the game had got.
function readKept(kept) {
  const { game, numbers, resigning, notes, arriving } = kept[STORED_SEAT] ?? {};
  const seat = {
    game: Number.isInteger(game) ? game : 0,
    numbers: Array.isArray(numbers) ? numbers.filter(isNumber) : [],
    resigning: resigning === true,
    notes: isNotes(notes) ? notes : "",
    arriving: arriving === true,
  };
  const { phase, leaving, seen, toldOfTakingBack } = kept;
  const typed = isDigits(kept.typed) ? kept.typed : "";
  return { phase, leaving, seen, toldOfTakingBack, [STORED_SEAT]: seat, typed };
}

function keptForNewClaim(kept) {
  const seat = takenBack(kept[STORED_SEAT]);
  return { ...kept, leaving: undefined, seen: undefined, [STORED_SEAT]: seat };
}

// A first Join is the only one that may take the room's free seat.
function joinCommand({ room, token, place: claim, kept }, newClaim) {
  const fields = {
    room,
    token,
    place: claim ?? newClaim,
    resume: claim !== undefined,
    held: kept?.phase !== "joining",
  };
  return { name: "join", fields };
}

export const DUEL_TICKET = { readKept, keptForNewClaim, joinCommand };
