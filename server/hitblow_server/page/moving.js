// Taking a seat elsewhere: to another device, or to the host's new address.

import { copyFrom } from "./clipboard.js";
import { button, make, openDialog } from "./dom.js";
import { readLink, whoCanOpen, writeLink } from "./links.js";
import { linkFault } from "./words.js";

const PROBE_MS = 8000;
const NO_ADDRESS = "Paste the whole link, or at least its new address.";

const sheet = make("form", "sheet");
const dialog = make("dialog", "", sheet);
dialog.id = "moving";
dialog.setAttribute("aria-labelledby", "moving-title");
document.body.append(dialog);

export function showSeatLink({ room, token }) {
  const link = writeLink({ origin: location.origin, room, token });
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
    problem.textContent = linkFault(link) ?? (link.origin ? "" : NO_ADDRESS);
    if (problem.textContent) return;
    if (link.room && link.room !== seat.room) confirmOtherRoom(link, seat.room);
    else if (link.origin === location.origin) offerOtherDevice(seat);
    else confirmMove(link.origin, () => seat);
  });
  field.focus();
}

// Whoever runs the new address is given the token, so the player sees that address first.
export function confirmMove(origin, takeSeat) {
  const advice = "Your game will carry on at this address. Go on only if your friend sent it.";
  const problem = alarm("");
  const parts = [make("p", "address", origin), make("p", "", advice), problem];
  // A secure page may not ask a plain address anything, so it stays open as the way back.
  const canAsk = location.protocol === "http:" || origin.startsWith("https:");
  show("Move your seat here?", parts, "Cancel", "Move my seat", async () => {
    problem.textContent = "";
    sheet.classList.add("busy");
    const reached = !canAsk || (await answers(origin));
    sheet.classList.remove("busy");
    if (!dialog.open || !problem.isConnected) return;
    if (!reached) {
      problem.textContent = "No game answers at that address. Check it, or ask for the link again.";
      return;
    }
    dialog.close();
    const seat = takeSeat();
    const link = writeLink({ origin, room: seat.room, token: seat.token, carried: seat.depart() });
    if (canAsk) return location.assign(link);
    open(link, "_blank", "noopener");
    location.reload();
  });
}

// A picture is the one thing that a page may load from any release of the server.
const answers = (origin) =>
  new Promise((resolve) => {
    const picture = new Image();
    picture.onload = () => resolve(true);
    picture.onerror = () => resolve(false);
    picture.src = `${origin}/static/sprites/window-icon.png?${Date.now()}`;
    setTimeout(resolve, PROBE_MS, false);
  });

function offerOtherDevice(seat) {
  const detail =
    "To play in another browser or on another device, use a private link to your seat.";
  const next = () => showSeatLink(seat);
  show("This page already uses that link", [make("p", "", detail)], "Cancel", "Get the link", next);
}

function confirmOtherRoom({ origin, room }, ownRoom) {
  const detail = `That link is for room ${room}. Your seat is in room ${ownRoom}, and stays there.`;
  show("Open another room?", [make("p", "", detail)], "Cancel", "Open it", () => {
    dialog.close();
    location.assign(writeLink({ origin, room }));
  });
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
