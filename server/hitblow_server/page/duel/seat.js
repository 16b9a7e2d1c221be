// A Seat: what the player has done in one game, and the server has yet to confirm. It is an
// immutable value, with the rules of hitblow/play/online/seat.py. tests/page/shared_cases.json
// holds both to them.
//
// A number is {move, code, stage}. Move 0 is the secret, and the guesses count from 1. Its stage is
// "waiting" (for its turn), "sending", or "held" (it goes back into the field, if not played).
// `arriving` means that the seat has just been taken here, so the room's notes are newer than ours.

import { solves } from "../board/rules.js";

export const SECRET_MOVE = 0;
export const EMPTY_SEAT = { game: 0, numbers: [], resigning: false, notes: "", arriving: false };

export const codesAt = (seat, stage) =>
  seat.numbers.filter((number) => number.stage === stage).map(({ code }) => code);

export const withoutStage = (seat, stage) => ({
  ...seat,
  numbers: seat.numbers.filter((number) => number.stage !== stage),
});

// The move that a number submitted now would be.
export const moveToCome = (seat, state) => dueMove(state) + codesAt(seat, "sending").length;

// All that the server should now be told, by the name of each command. Each is safe to send again.
export function dueCommands({ game, numbers, resigning, notes }, state) {
  const due = {};
  if (state.phase === "over") return due;
  if (notes !== (state.notes ?? "")) due.notes = { game, marks: notes };
  const number = numbers.find(({ stage }) => stage === "sending");
  if (number?.move === SECRET_MOVE) due.secret = { game, code: number.code };
  else if (number) due.guess = { game, n: number.move, code: number.code };
  if (resigning) due.resign = { game };
  return due;
}

// The number is sent if it is wanted now, and waits otherwise. "" takes back the one that waits.
export function withSubmitted(seat, state, code) {
  const cleared = withoutStage(seat, "waiting");
  if (!code) return cleared;
  const move = moveToCome(seat, state);
  const number = { move, code, stage: isWanted(move, state) ? "sending" : "waiting" };
  return { ...cleared, numbers: [...cleared.numbers, number] };
}

// The seat once the server has sent this state. What the state confirms is dropped.
export function toldState(seat, state) {
  const isOfThisGame = seat.game === state.game || seat.game === EMPTY_SEAT.game;
  const own = isOfThisGame ? seat : EMPTY_SEAT;
  const notes = seat.arriving ? (state.notes ?? own.notes) : own.notes;
  const fresh = { ...EMPTY_SEAT, game: state.game, notes };
  if (state.phase === "over") return fresh;
  const played = [state.me.secret, ...state.me.rows.map(({ code }) => code)];
  const unplayed = own.numbers.filter(({ move, code }) => played[move] !== code);
  const numbers = unplayed.map((number) => advanced(number, state));
  return { ...fresh, numbers, resigning: own.resigning };
}

// No number is sent by itself once the game that it was meant for may have changed.
export const heldBack = (seat) => ({ ...seat, numbers: seat.numbers.map(held) });

// The game may have gone on elsewhere, so nothing from before is sent.
export const takenBack = (seat) => ({ ...heldBack(seat), resigning: false, arriving: true });

const dueMove = ({ me }) => (me.ready ? me.rows.length + 1 : SECRET_MOVE);
const isWanted = (move, state) =>
  move === dueMove(state) && (move === SECRET_MOVE || state.me.toGuess);
const held = (number) => ({ ...number, stage: "held" });

// A waiting guess goes in at its turn, unless that has become a last chance.
function advanced(number, state) {
  if (number.move < dueMove(state) || solves(state.me.rows.at(-1))) return held(number);
  if (number.stage !== "waiting" || !isWanted(number.move, state)) return number;
  return state.lastChance ? held(number) : { ...number, stage: "sending" };
}
