// The stand over each column, with the number that the column is trying to solve.

import { spelt } from "../board/words.js";
import { byId, make } from "../browser/dom.js";
import { settings } from "../browser/settings.js";
import { tr } from "../language/language.js";

// `sending` is a number of this player's that the server has yet to confirm.
export function drawStands({ phase, rules, me, friend }, sending) {
  const faceDown = "?".repeat(rules.digits);
  const theirs = friend.secret ?? (friend.ready ? faceDown : "");
  // A player who was let in is not sent their seat's number.
  const isWithheld = me.ready && me.secret === null;
  const own = isWithheld ? faceDown : (me.secret ?? sending);
  const isHidden = settings.ownNumber === "hidden" && phase !== "over";
  drawStand("their-secret", theirs, rules.digits);
  drawStand("my-secret", own && isHidden ? faceDown : own, rules.digits);
  byId("eye").hidden = phase === "over" || isWithheld;
  byId("eye").setAttribute("aria-pressed", isHidden);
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
