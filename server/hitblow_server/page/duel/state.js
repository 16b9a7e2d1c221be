// Checks what the server sends, and turns it to this player's point of view.
// Everything else in the page trusts what comes out of here.

import { isCode, isCount, isFlag, isNotes, isRows, readRules, solves } from "../board/rules.js";

const PHASES = ["waiting", "setup", "playing", "over"];

const isSide = (value) => value === 0 || value === 1;
const isPair = (value, isOne) => Array.isArray(value) && value.length === 2 && value.every(isOne);
const isSeries = (value) => ["you", "opponent", "draws"].every((name) => isCount(value?.[name]));
const isKnockId = (value) => typeof value === "string" && /^[0-9A-Z]{4}$/.test(value);

// The `state` event as `me` and `friend` see it, or null for nonsense.
export function readState(sent) {
  const rules = readRules(sent?.rules);
  if (!rules || !isSound(sent, rules.digits)) return null;
  const { version, game, phase, you, turn, outcome, opponent } = sent;
  const side = (index) => ({
    ready: sent.ready[index],
    rows: sent.guesses[index],
    secret: sent.secrets[index],
    rematch: sent.rematch[index],
    saidNo: sent.no_rematch?.by === index,
    first: index === 0,
    solved: solves(sent.guesses[index].at(-1)),
    toGuess: phase === "playing" && turn === index,
    won: phase === "over" && outcome.winner === index,
  });
  const away = phase !== "waiting" && !opponent.connected;
  return {
    version,
    game,
    phase,
    rules,
    series: sent.series,
    reason: outcome?.reason,
    notes: isNotes(sent.notes) ? sent.notes : null,
    offerWithdrawn: sent.no_rematch?.withdrawn === true,
    left: sent.left === true,
    takenBack: sent.taken_back === true,
    knock: sent.knock ? { id: sent.knock.id, afresh: sent.knock.afresh === true } : null,
    lastChance: phase === "playing" && solves(sent.guesses[0].at(-1)),
    me: side(you),
    friend: {
      ...side(1 - you),
      left: opponent?.left === true,
      awaySince: away ? Date.now() - opponent.away_seconds * 1000 : null,
    },
  };
}

// How far a room has got. It goes back only if the server has lost moves.
export function progressOf({ game, phase, me, friend }) {
  const secrets = [me, friend].filter((side) => side.ready).length;
  const ending = phase === "over" ? 1 : 0;
  return { game, steps: secrets + me.rows.length + friend.rows.length + ending };
}

// Whether the state is earlier than `seen`, which `progressOf` gave.
export function isBehind(state, seen) {
  const { game, steps } = progressOf(state);
  return game === seen.game ? steps < seen.steps : game < seen.game;
}

function isSound(sent, digits) {
  const { phase, outcome, opponent } = sent;
  return (
    isCount(sent.version) &&
    isCount(sent.game) &&
    PHASES.includes(phase) &&
    isSide(sent.you) &&
    isSeries(sent.series) &&
    (!sent.knock || isKnockId(sent.knock.id)) &&
    isPair(sent.ready, isFlag) &&
    isPair(sent.rematch, isFlag) &&
    isPair(sent.guesses, (rows) => isRows(rows, digits)) &&
    isPair(sent.secrets, (secret) => secret === null || isCode(secret, digits)) &&
    (phase !== "playing" || isSide(sent.turn)) &&
    (phase !== "over" || outcome?.winner === null || isSide(outcome?.winner)) &&
    (phase === "waiting" || (isFlag(opponent?.connected) && Number.isFinite(opponent.away_seconds)))
  );
}
