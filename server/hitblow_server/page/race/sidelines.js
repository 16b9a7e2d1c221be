// The screen for whenever a racer is not guessing: the lobby, a countdown, a pause, watching the
// others, a round's results and the podium.

import { lookBackList } from "../board/look-back.js";
import { resultTile } from "../board/result.js";
import { spelt } from "../board/words.js";
import { byId, focus, keepTitle, make, openDialog, setText, showScreen } from "../browser/dom.js";
import { terms } from "../browser/settings.js";
import { tr } from "../language/language.js";
import { badgePicture, nameTag } from "./badge.js";
import * as words from "./words.js";

const STEPS = 3;
const LESSON = { secret: "472", code: "429", hits: 1, blows: 1 };

export function showSidelines(state) {
  const { phase, paused, you, teaches, rows, rules } = state;
  const arrives = byId("sidelines").hidden;
  const { heading, detail, tone } = words.standing(state);
  const isWaiting = phase === "lobby" || phase === "countdown";
  const isPausedInPlay = paused && phase === "playing";
  const showsAnswer = Boolean(you.answer) && phase !== "podium" && !isWaiting;
  const roundIsOver = phase === "results" || phase === "podium";

  showScreen("sidelines");
  keepTitle(() => words.standing(state).heading);
  byId("sidelines").dataset.phase = phase;
  setText("race-heading", heading);
  byId("race-heading").dataset.tone = tone;
  setText("race-detail", detail);
  byId("countdown").hidden = phase !== "countdown" || paused;
  byId("pause-sign").hidden = !paused || showsAnswer || phase === "lobby" || phase === "podium";
  drawPart("big-badge", phase === "lobby" && [you.badge], () => [badgePicture(you.badge)]);
  drawPart("race-answer", showsAnswer && [you.answer, state.hasCracked], () => answer(state));
  drawPart("podium", phase === "podium" && state.leaders, () => podium(state));
  setText("round-points", showsAnswer ? words.gain(you.round_points) : "");
  byId("round-points").classList.toggle("none", you.round_points === 0);
  byId("leaders-card").hidden = isWaiting || isPausedInPlay;
  setText("leaders-title", words.leadersTitle(state));
  drawLeaders(state);
  byId("lesson").hidden = !(phase === "lobby" || (phase === "countdown" && teaches));
  drawLesson();
  byId("race-look-back").hidden = !(roundIsOver || state.hasCracked) || rows.length === 0;
  byId("race-look-back").onclick = () => {
    byId("look-back-rows").replaceChildren(lookBackList(rows, rules));
    byId("looking-back").showModal();
  };
  // Not on a button, where the Enter of a number that came too late would press it.
  if (arrives && !openDialog()) focus(byId("race-heading"));
}

// Hides the part if there is no `subject`. It is made anew only for a new one, since that replays
// its entrance.
function drawPart(id, subject, makeChildren) {
  const part = byId(id);
  const contents = JSON.stringify([subject, document.documentElement.lang]);
  part.hidden = !subject;
  if (subject && part.dataset.contents !== contents) part.replaceChildren(...makeChildren());
  part.dataset.contents = contents;
}

function tiles(code, colour) {
  return [...code].map((digit, place) => {
    const tile = make("span", `flat ${colour}`, digit);
    tile.style.setProperty("--order", place);
    return tile;
  });
}

function answer({ you, hasCracked }) {
  const number = make("span", "secret", ...tiles(you.answer, hasCracked ? "gold" : "hidden-digit"));
  number.setAttribute("role", "img");
  number.setAttribute("aria-label", spelt(you.answer));
  return [make("p", "", tr("Your number was")), number];
}

function podium({ leaders }) {
  return leaders.slice(0, STEPS).map((racer) => {
    const block = make("b", "", String(racer.rank));
    const step = make("div", "step", badgePicture(racer.badge), nameTag(racer.name), block);
    step.dataset.rank = racer.rank;
    return step;
  });
}

// A racer who is not among the leaders sees their own points under them.
function drawLeaders({ phase, you, leaders }) {
  const isRacing = phase === "playing";
  const lines = leaders.map(isRacing ? laneOf : scoreOf);
  const own = leaders.findIndex((racer) => racer.id === you.id);
  if (own < 0 && !isRacing) lines.push(scoreOf(you));
  if (own >= 0 || !isRacing) lines.at(own).classList.add("own");
  byId("leaders").replaceChildren(...lines);
}

function scoreOf({ badge, name, points, rank }) {
  const place = make("span", "rank", String(rank));
  const score = make("b", "", words.figure(points));
  return make("li", "", place, badgePicture(badge), nameTag(name), score);
}

function laneOf({ badge, name, progress, cracked }) {
  const lane = make("progress", cracked ? "cracked" : "");
  lane.value = Number(progress) || 0;
  lane.setAttribute("aria-label", name);
  return make("li", "", badgePicture(badge), nameTag(name), lane);
}

function drawLesson() {
  const [hit, blow, miss] = tiles(LESSON.code, "ivory");
  const { hitLetter, blowLetter } = terms();
  const reason = (tile, chip, sentence) => make("li", "", tile, chip, make("p", "", sentence));
  byId("lesson-secret").replaceChildren(...tiles(LESSON.secret, "hidden-digit"));
  byId("lesson-guess").replaceChildren(...tiles(LESSON.code, "ivory"), resultTile(LESSON));
  byId("lesson-reasons").replaceChildren(
    reason(
      hit,
      make("span", "chip hits", `1${hitLetter}`),
      tr("A {hit} is a right digit in the right place."),
    ),
    reason(
      blow,
      make("span", "chip", `1${blowLetter}`),
      tr("A {blow} is a right digit somewhere else."),
    ),
    reason(
      miss,
      make("span", "chip none", "–"),
      tr("A digit that is not in the secret scores nothing."),
    ),
  );
}
