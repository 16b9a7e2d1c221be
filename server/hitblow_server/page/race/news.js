// Marks what a new state has changed: for a screen reader, in sound, and with confetti.

import { celebrate } from "../board/confetti.js";
import { spokenRow } from "../board/words.js";
import { announce, byId, replay } from "../browser/dom.js";
import { play } from "../browser/sounds.js";
import { sentences, tr } from "../language/language.js";
import * as words from "./words.js";

const PODIUM_PLACES = 3;

// `before` is null on arriving.
export function tellNews(before, state) {
  speak(before, state);
  if (!before) return;
  const isNewPhase = state.phase !== before.phase;
  if (isNewPhase && state.phase === "podium") {
    const isPlaced = state.you.rank <= PODIUM_PLACES;
    play(isPlaced ? "win" : "draw");
    celebrate(byId("sidelines"), isPlaced ? "brilliant" : "plain");
  } else if (state.hasCracked && !before.hasCracked) {
    play("win");
    celebrate(byId("sidelines"), "good");
  } else if (state.canGuess && !before.canGuess) {
    play("turn");
  } else if (isNewPhase && state.phase === "results" && !state.hasCracked) {
    play("loss");
  }
}

function speak(before, state) {
  if (!state.canGuess) {
    const { heading, detail } = words.standing(state);
    const isOld = before && !before.canGuess && words.standing(before).heading === heading;
    if (isOld) return;
    replay(byId("race-heading"), "fresh");
    announce(sentences(heading, detail));
  } else if (before?.canGuess) {
    for (const row of state.rows.slice(before.rows.length)) {
      announce(tr("You guessed {row}.", { row: spokenRow(row) }));
    }
  } else {
    announce(sentences(words.roundName(state), words.advice(state)));
    announce(sentences(...state.rows.map(spokenRow)));
  }
}
