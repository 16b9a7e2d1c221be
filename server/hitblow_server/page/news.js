// Marks what a new state has changed: for a screen reader, in sound, and with confetti.

import { celebrate } from "./confetti.js";
import { announce, byId, replay } from "./dom.js";
import { marked, sentences, tr } from "./language.js";
import { play } from "./sounds.js";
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
  const added = (side, message) =>
    state[side].rows
      .slice(before?.[side].rows.length ?? -1)
      .map((row) => tr(message, { row: words.spokenRow(row) }));
  const news = [
    ...added("me", marked("You guessed {row}.")),
    ...added("friend", marked("Your friend guessed {row}.")),
  ];
  const [headline, advice] = words.status(state);
  if (!before || headline !== words.status(before)[0]) {
    news.push(headline, (state.phase !== "playing" || state.lastChance) && advice);
    replay(byId("headline"), "fresh");
  }
  if (news.length) announce(sentences(...news));
}

function cueFor(before, { phase, me, friend, lastChance, knock }) {
  if (phase === "over" && before.phase !== "over") {
    return me.won ? "win" : friend.won ? "loss" : "draw";
  }
  if (lastChance && !before.lastChance) return "lastChance";
  if (knock && !before.knock) return "turn";
  const wanted = (me.toGuess && !before.me.toGuess) || (friend.rematch && !before.friend.rematch);
  return wanted ? "turn" : null;
}
