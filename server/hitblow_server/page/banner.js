// The strip under the headline that says who has lost the connection, or asks to be let in.

import { announce, byId, setText } from "./dom.js";
import { isHosted } from "./hosting.js";
import { tr } from "./language.js";
import { clock } from "./words.js";

const ABANDON_SECONDS = 120;
// After this long the host may have stopped, or changed address.
const NEW_LINK_SECONDS = 15;

let timer;
let said = "";

// A friend who has solved the number keeps that by being away.
export const canEndGame = ({ phase, lastChance, me, friend }) =>
  phase !== "over" &&
  !(lastChance && me.toGuess) &&
  friend.awaySince !== null &&
  Date.now() - friend.awaySince >= ABANDON_SECONDS * 1000;

// `lostSince` is when this page lost the server, or null while it has it.
export function drawBanner(state, lostSince) {
  const { awaySince } = state.friend;
  const matters = !state.left && !state.friend.left;
  const lost = matters && lostSince !== null;
  const away = matters && !lost && awaySince !== null;
  const seconds = Math.max(0, Math.floor((Date.now() - (lostSince ?? awaySince)) / 1000));
  const knock = lost ? null : state.knock;
  const canEnd = away && !knock && canEndGame(state);
  let news = "";
  if (knock) news = tr("Someone asks to be let in ({id})", { id: knock.id });
  else if (away) news = tr("Your friend is away");
  else if (lost && isHosted && seconds >= NEW_LINK_SECONDS) {
    news = tr("Still reconnecting. Your friend may have closed the game, or sent a new link.");
  } else if (lost) news = tr("Connection lost. Reconnecting…");
  byId("banner").hidden = !news;
  byId("banner").classList.toggle("knocking", Boolean(knock));
  byId("end-game").hidden = !canEnd;
  byId("see-knock").hidden = !knock;
  const awayFor = tr("Your friend is away ({time})", { time: clock(seconds) });
  setText("banner-text", away && !knock ? awayFor : news);

  // The clock is left out, or a screen reader would talk every second.
  const spoken = canEnd ? tr("Your friend is away. You can end this game.") : news;
  if (matters && spoken !== said) announce(spoken || tr("You are both connected."));
  said = spoken;

  clearTimeout(timer);
  if (news) timer = setTimeout(() => drawBanner(state, lostSince), 1000);
}
