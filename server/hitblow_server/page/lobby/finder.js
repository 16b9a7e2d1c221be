// The front page's box that finds a room by its code or link.

import { byId, keepText } from "../browser/dom.js";
import { marked, tr } from "../language/language.js";
import { errand } from "../net/client.js";
import { readLink, writeLink } from "../net/links.js";
import { linkFault } from "./refusals.js";

const PEEK_PATIENCE_MS = 6000;

export function setUpFinder() {
  byId("finder").onsubmit = (event) => {
    event.preventDefault();
    goToRoom(byId("wanted-room").value.trim());
  };
  byId("wanted-room").oninput = () => keepText("finder-problem", () => "");
}

async function goToRoom(typed) {
  const link = readLink(typed);
  const { room, token, origin = location.origin } = link;
  if (!room || link.cutShort) {
    const advice = typed
      ? marked("A room code has 8 letters and digits, and never 0, 1, I, L or O.")
      : marked("Type a room code, or paste a link.");
    return keepText("finder-problem", () => linkFault(link) ?? tr(advice));
  }
  // A private link may name an address that the host has since left for this one.
  const hasMoved = token && origin !== location.origin && (await isHere(room));
  location.assign(writeLink({ origin: hasMoved ? location.origin : origin, room, token }));
}

async function isHere(room) {
  const peek = errand((client) => client.send("peek", { room }));
  const silence = new Promise((resolve) => setTimeout(resolve, PEEK_PATIENCE_MS, { ok: false }));
  return (await Promise.race([peek, silence])).ok;
}
