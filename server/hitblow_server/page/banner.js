// The strip over the board that says who has lost the connection.

import { announce, byId, setText } from "./dom.js";
import { clock } from "./words.js";

const ABANDON_SECONDS = 120;

let timer;
let said = "";

export function drawBanner(state, linkUp, left) {
  const { awaySince } = state.friend;
  const matters = !left && !state.friend.left;
  const away = matters && linkUp && awaySince !== null;
  const lost = matters && !linkUp;
  const seconds = away ? Math.max(0, Math.floor((Date.now() - awaySince) / 1000)) : 0;
  const canEnd = seconds >= ABANDON_SECONDS && state.phase !== "over";
  const news = away ? "Your friend is away" : lost ? "Connection lost. Reconnecting…" : "";
  byId("banner").hidden = !news;
  byId("end-game").hidden = !canEnd;
  setText("banner-text", away ? `${news} · ${clock(seconds)}` : news);

  // The clock is left out, or a screen reader would talk every second.
  const spoken = canEnd ? `${news}. You can end this game.` : news;
  if (matters && spoken !== said) announce(spoken || "You are both connected.");
  said = spoken;

  clearTimeout(timer);
  if (away) timer = setTimeout(() => drawBanner(state, linkUp, left), 1000);
}
