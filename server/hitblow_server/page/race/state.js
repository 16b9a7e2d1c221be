// Reads the event `race`, whose shape is in hitblow/race_protocol.py.

import { isCode, isCount, isRows, readRules, solves } from "../board/rules.js";

const PHASES = ["lobby", "countdown", "playing", "results", "podium"];
const LAST_BADGE = 99;

export const isRacer = (racer) =>
  isCount(racer?.id) && typeof racer.name === "string" && isCount(racer.badge, LAST_BADGE);

const isScored = (racer) => isRacer(racer) && isCount(racer.points) && isCount(racer.rank);

// The state with what follows from it, or null for nonsense.
export function readState(sent) {
  const rules = readRules({ digits: sent?.digits });
  if (!rules || !makesSense(sent)) return null;
  const { race, round, phase, paused, you, guess_limit } = sent;
  const given = you.given.map((row) => ({ ...row, given: true }));
  const hasCracked = solves(you.guesses.at(-1));
  const hasFinished = hasCracked || you.guesses.length >= guess_limit;
  return {
    ...sent,
    rules,
    roundKey: `${race}.${round}`,
    rows: [...given, ...you.guesses],
    hasCracked,
    canGuess: phase === "playing" && !paused && !hasFinished,
  };
}

function makesSense(sent) {
  const { version, race, round, rounds, racers, cracked, guess_limit } = sent;
  const { phase, digits, you, leaders } = sent;
  return (
    [version, race, round, rounds, racers, cracked, guess_limit].every((count) => isCount(count)) &&
    PHASES.includes(phase) &&
    isScored(you) &&
    isRows(you.given, digits) &&
    isRows(you.guesses, digits) &&
    (!you.answer || isCode(you.answer, digits)) &&
    Array.isArray(leaders) &&
    leaders.every(isScored)
  );
}
