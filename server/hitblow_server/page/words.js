// What the page says.

import { canMakeRooms } from "./hosting.js";
import { terms } from "./settings.js";
import { GUESS_LIMIT, STANDARD, solves } from "./state.js";

// In words, since a figure would read as one of the guess's digits.
const COUNTS = ["none", "one", "two", "three", "four", "five"];
const LONGEST_MESSAGE = 200;
const ASK_AGAIN = `Ask your friend for a new link${canMakeRooms ? ", or make a room of your own" : ""}.`;
const COPY_AGAIN = "Copy all of it, and try again.";

const PROBLEMS = new Map([
  ["no_room", ["No such room", `The link may be mistyped, or very old. ${ASK_AGAIN}`]],
  ["room_expired", ["This link has expired", `Rooms do not last for ever. ${ASK_AGAIN}`]],
  ["room_closed", ["This room was closed", ASK_AGAIN]],
  ["room_full", ["This room is full", `It has two players already. ${ASK_AGAIN}`]],
  ["no_seat", ["You have no seat here", `A link to a seat may have been cut short. ${COPY_AGAIN}`]],
  ["replaced", ["Your game is open elsewhere", "Another tab or device has taken your seat."]],
  ["bad_protocol", ["This page is out of date", "The server runs another version of the game."]],
  ["nonsense", ["Something went wrong", "The server sent something that this page cannot read."]],
]);

export const FRIEND_IS_BACK = "Your friend is back, so the game goes on.";

export const HOW_TO_MARK = "Press a digit once to rule it out, twice to rule it in.";

export const count = (number, noun) =>
  `${number} ${noun}${number === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;

// Spaced, so that a screen reader says 0123 digit by digit.
export const spelt = (code) => [...code].join(" ");

export const spokenRow = ({ code, hits, blows }) =>
  `${spelt(code)}: ${count(hits, terms().hit)}, ${count(blows, terms().blow)}`;

export const serverMessage = ({ message }) =>
  typeof message === "string" && message
    ? message.slice(0, LONGEST_MESSAGE)
    : "The server gave no reason.";

export const explain = (problem) =>
  PROBLEMS.get(problem.error) ?? ["The server refused", serverMessage(problem)];

// Undefined if nothing is known to be wrong with it.
export function linkFault({ wrongSign, cutShort }) {
  if (wrongSign) return `That room code is mistyped: no code has ${wrongSign} in it.`;
  return cutShort ? `That link to your seat is cut short. ${COPY_AGAIN}` : undefined;
}

export function houseRules(rules) {
  const changes = [
    rules.digits !== STANDARD.digits && `${rules.digits} digits`,
    !rules.leading_zero && "no leading 0",
    !rules.equal_turns && "first to solve wins",
    rules.coin_toss && "coin toss to start",
  ].filter(Boolean);
  return changes.length ? `House rules: ${changes.join(", ")}` : "";
}

export function progress({ phase, game, me, series }) {
  const score = game > 1 && (series ? shortScore(series) : `Game ${game}`);
  const next = Math.min(me.rows.length + 1, GUESS_LIMIT);
  if (phase === "over") return game > 1 ? `Game ${game}` : "Playing a friend";
  const stage = me.first ? "You guess first" : "They guess first";
  const guess = solves(me.rows.at(-1)) ? me.rows.length : next;
  const parts = [phase === "setup" ? stage : `Guess ${guess} of ${GUESS_LIMIT}`, score];
  return parts.filter(Boolean).join(" · ");
}

const shortScore = ({ you, opponent, draws }) =>
  `You ${you}, friend ${opponent}${draws ? `, drawn ${draws}` : ""}`;

// A released server sends no series, and one game is not yet a series.
export function seriesScore(series) {
  if (!series || series.you + series.opponent + series.draws < 2) return "";
  const draws = series.draws ? `, ${count(series.draws, "draw")}` : "";
  return `Series: you ${series.you}, your friend ${series.opponent}${draws}`;
}

export const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

// A headline, what to do next or why the game ended, and a colour. `pending` names something
// that the server has yet to confirm.
export function status(state, pending, cutOff) {
  const { phase, me, friend, rules, lastChance } = state;
  const wanted = `${rules.digits} different digits`;
  if (phase === "over") return ending(state);
  if (pending) return [pending, "This counts as soon as the server answers.", "sky"];
  if (cutOff && me.ready && !me.toGuess) {
    return ["Waiting to reconnect…", "Keep this page open. Your seat is safe.", "sky"];
  }
  if (friend.awaySince !== null && me.ready && !me.toGuess) {
    const advice = lastChance ? "You have solved it. They have one last chance to draw." : "";
    return ["Waiting for them…", advice || "The game goes on when your friend is back.", "sky"];
  }
  if (phase === "setup" && me.ready) {
    return ["Your friend is choosing…", "The game starts once both numbers are set.", "sky"];
  }
  if (phase === "setup") {
    const ready = friend.ready ? " They are ready." : "";
    return ["Set your number", `Choose ${wanted} for your friend to find.${ready}`, "plain"];
  }
  if (!me.toGuess) {
    if (lastChance) return ["Solved!", "Your friend has one last chance to draw.", "gold"];
    const advice = lastResult(me.rows) ?? "You can type your first guess meanwhile.";
    return ["Your friend is thinking…", advice, "sky"];
  }
  if (lastChance) {
    const advice = "Your friend has solved it. Solve it with this guess to draw.";
    return ["Your turn: last chance", advice, "gold"];
  }
  return ["Your turn", lastResult(me.rows) ?? `Guess your friend’s number: ${wanted}.`, "plain"];
}

export function windowTitle(headline, rows) {
  const { hitLetter, blowLetter } = terms();
  const latest = rows
    .slice(-1)
    .map((row) => `${row.code} ${row.hits}${hitLetter} ${row.blows}${blowLetter}`);
  return [headline.replace(":", ","), ...latest, "Hit and Blow"].join(" · ");
}

// How fine a win was. A sound player needs about as many guesses as "good" allows.
export function feat({ me, rules }) {
  if (me.rows.length <= rules.digits + 1) return "brilliant";
  return me.rows.length <= rules.digits + 4 ? "good" : "plain";
}

// The ending in a few words, for the board.
export function verdict(state) {
  const { reason, me, friend } = state;
  if (reason === "both_solved") return `Both solved in ${me.rows.length}`;
  if (reason === "resigned") return me.won ? "You win" : "Your friend wins";
  if (reason === "abandoned") return "Ended early";
  if (reason !== "solved") return "Nobody solved it";
  if (friend.won) return `Your friend solved it in ${friend.rows.length}`;
  const praise = { brilliant: "Brilliant! ", good: "Well played! ", plain: "" }[feat(state)];
  return `${praise}Solved in ${me.rows.length}`;
}

function lastResult(rows) {
  if (!rows.length) return null;
  const { code, hits, blows } = rows.at(-1);
  if (hits + blows === 0) return `${code}: none of those digits is in the number.`;
  return `${code}: ${COUNTS[hits]} in the right place, ${COUNTS[blows]} in the wrong place.`;
}

function ending({ reason, me, friend }) {
  const guesses = count((friend.won ? friend : me).rows.length, "guess");
  if (!me.won && !friend.won) {
    const which = reason === "both_solved" ? "Both numbers were" : "Neither number was";
    return ["A draw", `${which} solved in ${guesses}.`, "plain"];
  }
  if (reason === "solved") {
    return me.won
      ? ["You win!", `You found the number in ${guesses}.`, "gold"]
      : ["Your friend wins", `They found your number in ${guesses}.`, "coral"];
  }
  if (reason === "abandoned") {
    return me.won
      ? ["Game ended", "Your friend was away too long, so you win.", "plain"]
      : ["Game ended", "You were away too long, so your friend ended it.", "coral"];
  }
  const begun = me.ready && friend.ready;
  const detail = begun ? "Both numbers are now face up." : "It ended before the first guess.";
  return me.won ? ["Your friend resigned", detail, "plain"] : ["You resigned", detail, "coral"];
}
