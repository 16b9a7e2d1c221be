// The strip under the headline that says who has lost the connection.

import { announce, byId, setText } from "./dom.js";
import { clock } from "./words.js";

const ABANDON_SECONDS = 120;
// After this long the host's address may have changed.
const NEW_LINK_SECONDS = 15;

let timer;
let said = "";

// `lostSince` is when this page lost the server, or null while it has it.
export function drawBanner(state, lostSince, left) {
  const { awaySince } = state.friend;
  const matters = !left && !state.friend.left;
  const lost = matters && lostSince !== null;
  const away = matters && !lost && awaySince !== null;
  const seconds = Math.max(0, Math.floor((Date.now() - (lostSince ?? awaySince)) / 1000));
  const canEnd = away && seconds >= ABANDON_SECONDS && state.phase !== "over";
  const news = away ? "Your friend is away" : lost ? "Connection lost. Reconnecting…" : "";
  byId("banner").hidden = !news;
  byId("end-game").hidden = !canEnd;
  byId("banner-link").hidden = !lost || seconds < NEW_LINK_SECONDS;
  setText("banner-text", away ? `${news} (${clock(seconds)})` : news);

  // The clock is left out, or a screen reader would talk every second.
  const spoken = canEnd ? `${news}. You can end this game.` : news;
  if (matters && spoken !== said) announce(spoken || "You are both connected.");
  said = spoken;

  clearTimeout(timer);
  if (news) timer = setTimeout(() => drawBanner(state, lostSince, left), 1000);
}
