// Reads what goes with a seat, from storage or from a link. Anyone could have written it.

import { EMPTY_HAND } from "./hand.js";
import { isNotes } from "./state.js";

const STAGES = ["waiting", "sending", "held"];
const SIGNS = { out: "x", in: "o" };

const isDigits = (text) => typeof text === "string" && /^(?!.*(.).*\1)\d{1,5}$/.test(text);
const isNumber = (number) =>
  Number.isInteger(number?.move) && isDigits(number.code) && STAGES.includes(number.stage);

// Returns the hand, and the digits in the field.
export function readKept(kept) {
  const { game, numbers, resigning, notes, arriving } = kept.hand ?? olderHand(kept);
  const hand = {
    game: Number.isInteger(game) ? game : 0,
    numbers: Array.isArray(numbers) ? numbers.filter(isNumber) : [],
    resigning: resigning === true,
    notes: isNotes(notes) ? notes : "",
    arriving: arriving === true,
  };
  const typed = kept.hand ? kept.typed : !kept.draft?.waiting && kept.draft?.digits;
  return { hand, typed: isDigits(typed) ? typed : "" };
}

// Pages before version 1.1 kept three records, and their notes as {"line:digit": "out" | "in"}.
function olderHand({ notes, draft, unconfirmed }) {
  const sign = (_, at) => SIGNS[notes?.marks?.[`${Math.floor(at / 10)}:${at % 10}`]] ?? ".";
  const numbers = [unconfirmed, draft?.waiting && { move: draft.move, code: draft.digits }];
  const game = (draft ?? unconfirmed ?? notes)?.game;
  return {
    ...EMPTY_HAND,
    game,
    numbers: numbers.map((number) => ({ move: number?.move, code: number?.code, stage: "held" })),
    notes:
      notes?.game === game ? Array.from({ length: 60 }, sign).join("").replace(/\.+$/, "") : "",
  };
}
