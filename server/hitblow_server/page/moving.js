// Taking a seat elsewhere: to another device, or to the host's new address.

import { copyFrom } from "./clipboard.js";
import { button, make, openDialog } from "./dom.js";
import { readLink, whoCanOpen, writeLink } from "./links.js";

const sheet = make("form", "sheet");
const dialog = make("dialog", "", sheet);
dialog.id = "moving";
dialog.setAttribute("aria-labelledby", "moving-title");
document.body.append(dialog);

export function showSeatLink({ room, token, kept }) {
  const link = writeLink({ origin: location.origin, room, token, carried: { notes: kept.notes } });
  const field = linkField("Private link to your seat");
  field.value = link;
  field.readOnly = true;
  const status = make("p", "", `This link leads to your own seat. ${whoCanOpen(link)}`);
  status.setAttribute("role", "status");
  const warning = "Do not share it. Whoever opens it takes your seat, and sees your number.";
  show("Move to another device", [status, field, alarm(warning)], "Done", "Copy link", async () => {
    status.textContent = await copyFrom(field, "Link copied. Open it on your other device.");
  });
}

export function askForNewLink(seat) {
  const field = linkField("New link");
  field.placeholder = "Paste it here";
  const problem = alarm("");
  const why = make("p", "", "If the game has moved, ask for its new link. You keep your seat.");
  show("Paste a new link", [why, field, problem], "Cancel", "Continue", () => {
    const link = readLink(field.value);
    problem.textContent = objection(link, seat.room);
    if (problem.textContent) return;
    if (link.room === seat.room) confirmMove(link.origin, seat, seat.kept);
    else confirmOtherRoom(link, seat.room);
  });
  field.focus();
}

// Whoever runs the new address is given the token, so the player sees that address first.
export function confirmMove(origin, { room, token }, { notes, draft, unconfirmed } = {}) {
  const parts = [
    make("p", "address", origin),
    make("p", "", "Your game will carry on at this address. Go on only if your friend sent it."),
  ];
  show("Move your seat here?", parts, "Cancel", "Move my seat", () => {
    dialog.close();
    const { game, move, code } = unconfirmed ?? {};
    const unsent = code ? { game, move, digits: code, waiting: move > 0 } : draft;
    const carried = { notes, draft: unsent?.digits && unsent };
    location.assign(writeLink({ origin, room, token, carried }));
  });
}

function confirmOtherRoom({ origin, room }, ownRoom) {
  const detail = `That link is for room ${room}. Your seat is in room ${ownRoom}, and stays there.`;
  show("Open another room?", [make("p", "", detail)], "Cancel", "Open it", () => {
    dialog.close();
    location.assign(writeLink({ origin, room }));
  });
}

function objection({ origin, room }, ownRoom) {
  if (!origin) return "Paste the whole link. It begins with http.";
  if (!room) return "That link has no room code. It should end in 8 letters and digits.";
  return room === ownRoom && origin === location.origin ? "This page already uses that link." : "";
}

function show(heading, parts, closeLabel, mainLabel, onMain) {
  const title = make("h2", "", heading);
  title.id = "moving-title";
  const close = button("", closeLabel, () => dialog.close());
  const main = make("button", "primary", mainLabel);
  sheet.replaceChildren(title, ...parts, make("div", "buttons", close, main));
  sheet.onsubmit = (event) => {
    event.preventDefault();
    onMain();
  };
  if (!dialog.open) {
    openDialog()?.close();
    dialog.showModal();
  }
  close.focus(); // so that a second Enter confirms nothing
}

function linkField(label) {
  const field = make("input", "link-field");
  field.setAttribute("aria-label", label);
  Object.assign(field, { inputMode: "url", autocomplete: "off", spellcheck: false });
  return field;
}

function alarm(text) {
  const line = make("p", "", text);
  line.dataset.tone = "coral";
  line.setAttribute("role", "alert");
  return line;
}
