// The strip under the headline that says who has lost the connection, or asks to be let in.

import { clock } from "../board/words.js";
import { announce, byId, setText } from "../browser/dom.js";
import { tr } from "../language/language.js";
import { isHosted } from "../net/hosting.js";

const ABANDON_SECONDS = 120;
// After this long the host may have stopped, or changed address.
const NEW_LINK_SECONDS = 15;

let timer;
let lastAnnounced = "";

// A friend who has solved the number keeps that by being away.
export function canEndGame({ phase, lastChance, me, friend }) {
  if (phase === "over" || friend.awaySince === null) return false;
  const owesLastGuess = lastChance && me.toGuess;
  return !owesLastGuess && Date.now() - friend.awaySince >= ABANDON_SECONDS * 1000;
}

// `lostSince` is when this page lost the server, or null while it has it.
export function drawBanner(state, lostSince) {
  const { awaySince } = state.friend;
  const bothStay = !state.left && !state.friend.left;
  const lost = bothStay && lostSince !== null;
  const away = bothStay && !lost && awaySince !== null;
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
  if (bothStay && spoken !== lastAnnounced) announce(spoken || tr("You are both connected."));
  lastAnnounced = spoken;

  clearTimeout(timer);
  if (news) timer = setTimeout(() => drawBanner(state, lostSince), 1000);
}
