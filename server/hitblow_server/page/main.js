// Reads the page's address, and begins the visit that it asks for.

import { dropOfflineCopy } from "./browser/device.js";
import { setUpDialogs } from "./browser/dialogs.js";
import { Duel } from "./duel/duel.js";
import { setUpHelp } from "./duel/help.js";
import { setUpLanguage } from "./language/language-choice.js";
import { Visit } from "./lobby/visit.js";
import { readLink } from "./net/links.js";
import { seatToResume } from "./net/ticket.js";
import { Race } from "./race/race.js";

const visit = new Visit((itself) => ({ duel: new Duel(itself), race: new Race(itself) }));

// Moves a private link's token from the address bar into this tab's history entry.
function takeOfferedSeat() {
  const { room, token } = readLink(location.href);
  const offered = room && token && { room, token };
  if (offered) history.replaceState({ offered }, "", `/r/${room}`);
  else if (location.hash) history.replaceState(history.state, "", location.pathname);
  return offered;
}

function begin() {
  const link = readLink(location.href);
  const { room } = link;
  if (room && link.cutShort) return visit.showWrongAddress(link);
  takeOfferedSeat();
  if (!room && location.pathname === "/") return visit.openFront();
  if (!room) return visit.showWrongAddress(link);
  history.replaceState(history.state, "", `/r/${room}`);
  const offered = history.state?.offered;
  if (offered) return visit.takeOver(offered);
  const record = seatToResume(room);
  if (record) visit.sit(record);
  else visit.lookAtRoom(room);
}

// A private link that is pasted over this page's address loads nothing by itself.
addEventListener("hashchange", () => {
  const namesASeat = readLink(location.href).cutShort || takeOfferedSeat();
  if (!namesASeat) return;
  visit.ticket?.putAside();
  location.reload();
});
// A page brought back by the Back button has lost its connection, and perhaps its seat.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
dropOfflineCopy();
setUpLanguage().then(() => {
  setUpDialogs();
  setUpHelp();
  begin();
});
