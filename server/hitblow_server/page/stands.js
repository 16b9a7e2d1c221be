// The stand over each column, with the number that the column is trying to solve.

import { byId, make } from "./dom.js";
import { tr } from "./language.js";
import { spelt } from "./words.js";

// `sending` is a number of this player's that the server has yet to confirm.
export function drawStands({ rules, me, friend }, sending) {
  const faceDown = friend.ready ? "?".repeat(rules.digits) : "";
  drawStand("their-secret", friend.secret ?? faceDown, rules.digits);
  drawStand("my-secret", me.secret ?? sending, rules.digits);
}

function drawStand(id, code, length) {
  const stand = byId(id);
  stand.setAttribute(
    "aria-label",
    code.startsWith("?") ? tr("face down") : spelt(code) || tr("not set"),
  );
  if (stand.textContent === code && stand.children.length === length) return;
  const tiles = Array.from({ length }, (_, place) => {
    if (!code) return make("span", "well");
    const tile = make(
      "span",
      code[place] === "?" ? "flat hidden-digit" : "flat ivory",
      code[place],
    );
    tile.style.setProperty("--order", place);
    return tile;
  });
  stand.replaceChildren(...tiles);
}
