// Reads what goes with a seat, from storage, which may hold anything.

import { isNotes } from "./state.js";

const STAGES = ["waiting", "sending", "held"];

const isDigits = (text) => typeof text === "string" && /^(?!.*(.).*\1)\d{1,5}$/.test(text);
const isNumber = (number) =>
  Number.isInteger(number?.move) && isDigits(number.code) && STAGES.includes(number.stage);

// `typed` is the digits in the field, and `seen` is how far the game had got.
export function readKept(kept) {
  const { game, numbers, resigning, notes, arriving } = kept.hand ?? {};
  const hand = {
    game: Number.isInteger(game) ? game : 0,
    numbers: Array.isArray(numbers) ? numbers.filter(isNumber) : [],
    resigning: resigning === true,
    notes: isNotes(notes) ? notes : "",
    arriving: arriving === true,
  };
  const { phase, leaving, seen, toldOfTakingBack } = kept;
  const typed = isDigits(kept.typed) ? kept.typed : "";
  return { phase, leaving, seen, toldOfTakingBack, hand, typed };
}
