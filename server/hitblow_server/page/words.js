// What the page says.

import { terms } from "./settings.js";
import { GUESS_LIMIT, STANDARD } from "./state.js";

const LONGEST_MESSAGE = 200;
const ASK_AGAIN = "Ask your friend for a new link, or make a room of your own.";
const PROBLEMS = new Map([
  ["no_room", ["No such room", `The link may be mistyped, or very old. ${ASK_AGAIN}`]],
  ["room_expired", ["This link has expired", `Rooms do not last for ever. ${ASK_AGAIN}`]],
  ["room_closed", ["This room was closed", ASK_AGAIN]],
  ["room_full", ["This room is full", `It has two players already. ${ASK_AGAIN}`]],
  ["no_seat", ["You have no seat here", ASK_AGAIN]],
  ["replaced", ["Your game is open elsewhere", "Another tab or window has taken your seat."]],
  ["bad_protocol", ["This page is out of date", "The server runs another version of the game."]],
  ["nonsense", ["Something went wrong", "The server sent something that this page cannot read."]],
]);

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

export function houseRules(rules) {
  const changes = [
    rules.digits !== STANDARD.digits && `${rules.digits} digits`,
    !rules.leading_zero && "no leading 0",
    !rules.equal_turns && "first to solve wins",
    rules.coin_toss && "coin toss to start",
  ].filter(Boolean);
  return changes.length ? `House rules: ${changes.join(", ")}` : "";
}

export function progress({ phase, game, me, friend }) {
  const parts = [game > 1 ? `Game ${game} with your friend` : "Playing a friend"];
  if (phase === "setup") parts.push(me.first ? "you guess first" : "they guess first");
  if (phase === "playing") {
    parts.unshift(`Guess ${(me.toGuess ? me : friend).rows.length + 1} of ${GUESS_LIMIT}`);
  }
  return parts.join(" · ");
}

export const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

// A headline, what to do next or why the game ended, and a colour. `sending` is a number that
// the server has yet to confirm.
export function status(state, sending) {
  const { phase, me, friend, rules, lastChance } = state;
  const wanted = `${rules.digits} different digits`;
  if (phase === "over") return ending(state);
  if (sending) return [`Sending ${sending}…`, "It goes in as soon as the server answers.", "sky"];
  if (phase === "setup" && me.ready) {
    return ["Your friend is choosing…", "The game starts once both numbers are set.", "sky"];
  }
  if (phase === "setup") {
    const ready = friend.ready ? " They are ready." : "";
    return ["Set your number", `Choose ${wanted} for your friend to find.${ready}`, "plain"];
  }
  if (!me.toGuess) {
    if (lastChance) return ["Solved!", "Your friend has one last chance to draw.", "gold"];
    const advice = lastResult(me.rows) ?? "You can type your next guess meanwhile.";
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
  return [headline, ...latest, "Hit and Blow"].join(" · ");
}

export function rematchNews({ me, friend }, left) {
  if (left) return "You have left this room.";
  if (friend.left) return "Your friend has left the room.";
  if (me.rematch) return "Rematch offered. Waiting for your friend…";
  return friend.rematch ? "Your friend wants a rematch!" : "";
}

function lastResult(rows) {
  if (!rows.length) return null;
  const { code, hits, blows } = rows.at(-1);
  if (hits + blows === 0) return `${code}: none of those digits is in the number.`;
  return `${code}: ${hits} in the right place, ${blows} in the wrong place.`;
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
  return me.won
    ? ["Your friend resigned", "You win by resignation.", "plain"]
    : ["You resigned", "Your friend wins by resignation.", "coral"];
}
