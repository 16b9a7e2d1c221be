// Marks what a new state has changed: for a screen reader, in sound, and with confetti.

import { celebrate } from "../board/confetti.js";
import { spokenRow } from "../board/words.js";
import { announce, byId, replay } from "../browser/dom.js";
import { play } from "../browser/sounds.js";
import { marked, sentences, tr } from "../language/language.js";
import * as words from "./words.js";

// `before` is null at the start of a game. `countingMs` is how long new results take to count out.
export function tellNews(before, state, countingMs) {
  speak(before, state);
  if (!before) return;
  // The words would give the result away before the board has counted it.
  const counting = matchMedia("(prefers-reduced-motion: no-preference)").matches;
  if (counting && state.me.rows.length > before.me.rows.length) {
    byId("advice").animate({ opacity: [0, 0] }, countingMs);
  }
  const cue = cueFor(before, state);
  if (cue) play(cue, { afterMs: countingMs });
  if (cue === "win" && state.reason === "solved") celebrate(byId("board"), words.feat(state));
}

function speak(before, state) {
  const added = (who, message) => {
    const { rows } = state[who];
    // On arriving, only the latest row is news.
    const fresh = before ? rows.slice(before[who].rows.length) : rows.slice(-1);
    return fresh.map((row) => tr(message, { row: spokenRow(row) }));
  };
  const news = [
    ...added("me", marked("You guessed {row}.")),
    ...added("friend", marked("Your friend guessed {row}.")),
  ];
  const { headline, advice } = words.status(state);
  if (!before || headline !== words.status(before).headline) {
    news.push(headline);
    if (state.phase !== "playing" || state.lastChance) news.push(advice);
    replay(byId("headline"), "fresh");
  }
  if (news.length) announce(sentences(...news));
}

function cueFor(before, { phase, me, friend, lastChance, knock }) {
  if (phase === "over" && before.phase !== "over") {
    if (me.won) return "win";
    return friend.won ? "loss" : "draw";
  }
  if (lastChance && !before.lastChance) return "lastChance";
  if (knock && !before.knock) return "turn";
  const turnHasCome = me.toGuess && !before.me.toGuess;
  const offerHasCome = friend.rematch && !before.friend.rematch;
  return turnHasCome || offerHasCome ? "turn" : null;
}
