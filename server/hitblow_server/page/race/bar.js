// The strip at the top of every race screen: who you are, the round, your place and the clock.

import { clock } from "../board/words.js";
import { announce, byId, setText } from "../browser/dom.js";
import { play } from "../browser/sounds.js";
import { tr } from "../language/language.js";
import { badgePicture, nameTag } from "./badge.js";
import * as words from "./words.js";

const HURRY_SECONDS = 10;
const TICKING_SECONDS = 3;

// Draws the strip, and runs the clock between one state and the next.
export class Bar {
  #state = null;
  #endsAt = 0;
  #shownSeconds = null;
  #timer;

  constructor() {
    byId("race-menu").onclick = () => byId("menu").showModal();
  }

  // Only the time since the state came is read from the phone, whose own clock may be wrong.
  setClock(state) {
    this.#state = state;
    this.#endsAt = Date.now() + state.seconds_left * 1000;
    this.#tick();
  }

  setLink(up) {
    byId("race-link").hidden = up;
  }

  stop() {
    clearTimeout(this.#timer);
  }

  draw(state) {
    const { you, phase, racers, canGuess } = state;
    const screen = byId(canGuess ? "status" : "sidelines");
    if (byId("race-bar").parentNode !== screen) screen.prepend(byId("race-bar"));
    byId("my-badge").replaceChildren(badgePicture(you.badge));
    byId("my-name").replaceChildren(nameTag(you.name));
    setText("race-round", words.roundName(state));
    byId("my-place").hidden = phase === "lobby";
    setText("my-rank", words.place(state));
    // Translators: under a racer's place, as in "#3 of 12".
    setText("field-size", tr("of {count}", { count: racers }));
  }

  #tick() {
    const { phase, paused, canGuess } = this.#state;
    const leftMs = Math.max(0, this.#endsAt - Date.now());
    const seconds = Math.ceil(leftMs / 1000);
    const isRunning = !paused && leftMs > 0;
    byId("race-clock").hidden = phase !== "playing" && phase !== "results";
    byId("race-clock").classList.toggle("hurry", canGuess && seconds <= HURRY_SECONDS);
    byId("race-clock").classList.toggle("resting", paused || phase === "results");
    setText("race-clock", clock(seconds));
    setText("countdown", String(Math.max(1, seconds)));
    if (isRunning && seconds !== this.#shownSeconds) this.#mark(seconds);
    this.#shownSeconds = seconds;
    clearTimeout(this.#timer);
    if (isRunning) this.#timer = setTimeout(() => this.#tick(), leftMs % 1000 || 1000);
  }

  #mark(seconds) {
    const { phase, canGuess } = this.#state;
    if ((canGuess || phase === "countdown") && seconds <= TICKING_SECONDS) play("blow");
    if (canGuess && seconds === HURRY_SECONDS) {
      play("lastChance");
      announce(tr("Time is nearly up."));
    }
  }
}
