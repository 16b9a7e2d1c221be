// The tile that ends a row: hits on its gold part and blows beside them, counted out when new.

import { make } from "../browser/dom.js";
import { terms } from "../browser/settings.js";
import { play } from "../browser/sounds.js";

const BEAT_MS = 120;
const RISING_SEMITONES = [0, 2, 4, 7, 9];

export function resultTile(row) {
  const tile = make("span", "score", make("b", "flat gold"), make("b", "flat slate"));
  tile.classList.toggle("close", isClose(row));
  show(tile, row.hits, row.blows);
  return tile;
}

// All the hits and then all the blows, so the order never tells which digit scored.
// Returns how many milliseconds it takes.
export function countOut(tile, row, { aloud }) {
  const total = row.hits + row.blows;
  const moving = matchMedia("(prefers-reduced-motion: no-preference)").matches;
  if (moving) show(tile, 0, 0);
  for (let count = 1; count <= total; count++) {
    const afterMs = count * BEAT_MS;
    const hits = Math.min(count, row.hits);
    const higher = RISING_SEMITONES[count - 1];
    if (moving) setTimeout(() => show(tile, hits, count - hits), afterMs);
    if (aloud) play(count === hits ? "hit" : "blow", { afterMs, higher });
  }
  const afterMs = (total + 1) * BEAT_MS;
  if (aloud && total === 0) play("miss", { afterMs });
  if (aloud && isClose(row)) play("close", { afterMs });
  return afterMs;
}

const isClose = ({ code, hits }) => hits === code.length - 1;

function show(tile, hits, blows) {
  const [hitHalf, blowHalf] = tile.children;
  showCount(hitHalf, hits, terms().hitLetter);
  showCount(blowHalf, blows, terms().blowLetter);
}

// A zero has no letter after it, since "0H" reads as a word.
function showCount(half, count, unit) {
  const letter = count === 0 ? "" : unit;
  if (half.textContent === `${count}${letter}`) return;
  half.classList.toggle("zero", count === 0);
  half.replaceChildren(make("span", "", String(count), make("small", "", letter)));
}
