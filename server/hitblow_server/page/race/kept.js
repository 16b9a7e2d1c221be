// A race's part of a ticket: what is kept with the seat, and how the seat is asked for.

import { isCount, isDigits, isNotes } from "../board/rules.js";

const isGuess = (guess) => isCount(guess?.n) && isDigits(guess.code);

// Storage may hold anything. `phase` is unset until the server has seated the racer.
// `firstRound` is the first that they played. `typed`, `notes` and `unsent` belong to `roundKey`.
function readKept({ name, phase, firstRound, roundKey, typed, notes, unsent }) {
  return {
    name: typeof name === "string" ? name : undefined,
    phase,
    firstRound,
    roundKey,
    typed: isDigits(typed) ? typed : "",
    notes: isNotes(notes) ? notes : "",
    unsent: Array.isArray(unsent) ? unsent.filter(isGuess) : [],
  };
}

// Only a first Join has a name, so a seat that has gone is never silently made anew.
function joinCommand({ room, token, kept }) {
  const name = kept.phase === undefined ? kept.name : undefined;
  return { name: "race_join", fields: { room, token, name } };
}

export const RACE_TICKET = { readKept, keptForNewClaim: (kept) => kept, joinCommand };
