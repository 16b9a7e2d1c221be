// What the player has done in one game, and the server has yet to confirm. It is an immutable value,
// with the rules of hitblow/play/online/seat.py. tests/page/shared_cases.json holds both to them.
//
// A number is {move, code, stage}. Move 0 is the secret, and the guesses count from 1. Its stage is
// "waiting" (for its turn), "sending", or "held" (it goes back into the field, unless it was played).
// `arriving` means that the seat has just been taken here, so the room's notes are newer than ours.

import { solves } from "./state.js";

export const EMPTY_HAND = { game: 0, numbers: [], resigning: false, notes: "", arriving: false };

export const codesAt = (hand, stage) =>
  hand.numbers.filter((number) => number.stage === stage).map(({ code }) => code);

export const without = (hand, stage) => ({
  ...hand,
  numbers: hand.numbers.filter((number) => number.stage !== stage),
});

// The move that a number submitted now would be.
export const moveToCome = (hand, state) => dueMove(state) + codesAt(hand, "sending").length;

// All that the server should now be told, by the name of each command. Each is safe to send again.
export function commands({ game, numbers, resigning, notes }, state) {
  if (state.phase === "over") return {};
  const { move, code } = numbers.find(({ stage }) => stage === "sending") ?? {};
  return {
    ...(notes !== (state.notes ?? "") && { notes: { game, marks: notes } }),
    ...(code && (move ? { guess: { game, n: move, code } } : { secret: { game, code } })),
    ...(resigning && { resign: { game } }),
  };
}

// It is sent if it is wanted now, and waits otherwise. "" takes back the one that waits.
export function submitted(hand, state, code) {
  const move = moveToCome(hand, state);
  const number = { move, code, stage: isWanted(move, state) ? "sending" : "waiting" };
  return { ...hand, numbers: [...without(hand, "waiting").numbers, ...(code ? [number] : [])] };
}

export function told(hand, state) {
  const own = [0, state.game].includes(hand.game) ? hand : EMPTY_HAND;
  const notes = hand.arriving ? (state.notes ?? own.notes) : own.notes;
  const fresh = { ...EMPTY_HAND, game: state.game, notes };
  if (state.phase === "over") return fresh;
  const played = [state.me.secret, ...state.me.rows.map(({ code }) => code)];
  const unplayed = own.numbers.filter(({ move, code }) => played[move] !== code);
  const numbers = unplayed.map((number) => advanced(number, state));
  return { ...fresh, numbers, resigning: own.resigning };
}

// No number is sent by itself once the game that it was meant for may have changed.
export const heldBack = (hand) => ({ ...hand, numbers: hand.numbers.map(held) });

// The game may have gone on elsewhere, so nothing from before is sent.
export const takenBack = (hand) => ({ ...heldBack(hand), resigning: false, arriving: true });

const dueMove = ({ me }) => (me.ready ? me.rows.length + 1 : 0);
const isWanted = (move, state) => move === dueMove(state) && (move === 0 || state.me.toGuess);
const held = (number) => ({ ...number, stage: "held" });

// A waiting guess goes in at its turn, unless that has become a last chance.
function advanced(number, state) {
  if (number.move < dueMove(state) || solves(state.me.rows.at(-1))) return held(number);
  if (number.stage !== "waiting" || !isWanted(number.move, state)) return number;
  return state.lastChance ? held(number) : { ...number, stage: "sending" };
}
