// Checks what the server sends, and turns it to this player's point of view.
// Everything else in the page trusts what comes out of here.

export const DIGITS = [..."0123456789"];
export const GUESS_LIMIT = 20;
export const STANDARD = { digits: 4, leading_zero: true, equal_turns: true, coin_toss: false };

const PHASES = ["waiting", "setup", "playing", "over"];
// Refusals after which a token is of no more use.
const GONE = ["no_room", "room_expired", "room_closed", "room_full", "no_seat"];

const isFlag = (value) => typeof value === "boolean";
const isSide = (value) => value === 0 || value === 1;
const isObject = (value) => typeof value === "object" && value !== null;
const isCount = (value, most = Infinity) => Number.isInteger(value) && value >= 0 && value <= most;
const isPair = (value, isOne) => Array.isArray(value) && value.length === 2 && value.every(isOne);
const isSeries = (value) => ["you", "opponent", "draws"].every((name) => isCount(value?.[name]));
const isKnockId = (value) => typeof value === "string" && /^[0-9A-Z]{4}$/.test(value);

export const isRoomCode = (value) => typeof value === "string" && /^[0-9A-Z]{8}$/.test(value);
export const isNotes = (value) => typeof value === "string" && /^[.xo]{0,60}$/.test(value);
export const isGone = (problem) => GONE.includes(problem.error);
export const solves = (row) => row !== undefined && row.hits === row.code.length;

// Null for nonsense.
export function readRules(sent) {
  if (!isObject(sent)) return null;
  const { digits, leading_zero, equal_turns, coin_toss } = { ...STANDARD, ...sent };
  const sound = [3, 4, 5].includes(digits) && [leading_zero, equal_turns, coin_toss].every(isFlag);
  return sound ? { digits, leading_zero, equal_turns, coin_toss } : null;
}

// Null for nonsense.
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

export function isBehind(state, seen) {
  const { game, steps } = progressOf(state);
  return game === seen.game ? steps < seen.steps : game < seen.game;
}

function isSound(sent, digits) {
  const isCode = (code) => typeof code === "string" && code.length === digits && /^\d+$/.test(code);
  const isRow = (row) =>
    isCode(row?.code) && isCount(row.hits, digits) && isCount(row.blows, digits);
  const isRows = (rows) => Array.isArray(rows) && rows.length <= GUESS_LIMIT && rows.every(isRow);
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
    isPair(sent.guesses, isRows) &&
    isPair(sent.secrets, (secret) => secret === null || isCode(secret)) &&
    (phase !== "playing" || isSide(sent.turn)) &&
    (phase !== "over" || outcome?.winner === null || isSide(outcome?.winner)) &&
    (phase === "waiting" || (isFlag(opponent?.connected) && Number.isFinite(opponent.away_seconds)))
  );
}
