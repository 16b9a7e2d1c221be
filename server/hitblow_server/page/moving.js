// Taking a seat elsewhere: to another device, or to the host's new address.

import { copyFrom } from "./clipboard.js";
import { button, make, openDialog } from "./dom.js";
import { sentences, tr } from "./language.js";
import { readLink, whoCanOpen, writeLink } from "./links.js";
import { linkFault } from "./words.js";

const PROBE_MS = 8000;

const sheet = make("form", "sheet");
const dialog = make("dialog", "", sheet);
dialog.id = "moving";
dialog.setAttribute("aria-labelledby", "moving-title");
document.body.append(dialog);

export function showSeatLink({ room, token }) {
  const link = writeLink({ origin: location.origin, room, token });
  const field = linkField(tr("Private link to your seat"));
  field.value = link;
  field.readOnly = true;
  const status = make(
    "p",
    "",
    sentences(tr("This link leads to your own seat."), whoCanOpen(link)),
  );
  status.setAttribute("role", "status");
  const warning = tr("Do not share it. Whoever opens it takes your seat, and sees your number.");
  show(
    tr("Move to another device"),
    [status, field, alarm(warning)],
    tr("Done"),
    tr("Copy link"),
    async () => {
      const told = await copyFrom(field, () => tr("Link copied. Open it on your other device."));
      status.textContent = told();
    },
  );
}

export function askForNewLink(seat) {
  const field = linkField(tr("New link"));
  field.placeholder = tr("Paste it here");
  const problem = alarm("");
  const why = make("p", "", tr("If the game has moved, ask for its new link. You keep your seat."));
  show(tr("Paste a new link"), [why, field, problem], tr("Cancel"), tr("Go on"), () => {
    const link = readLink(field.value);
    problem.textContent =
      linkFault(link) ??
      (link.origin ? "" : tr("Paste the whole link, or at least its new address."));
    if (problem.textContent) return;
    if (link.room && link.room !== seat.room) confirmOtherRoom(link, seat.room);
    else if (link.origin === location.origin) offerOtherDevice(seat);
    else confirmMove(link.origin, () => seat);
  });
  field.focus();
}

// Whoever runs the new address is given the token, so the player sees that address first.
export function confirmMove(origin, takeSeat) {
  const advice = tr("Your game will carry on at this address. Go on only if your friend sent it.");
  const problem = alarm("");
  const parts = [make("p", "address", origin), make("p", "", advice), problem];
  // A secure page may not ask a plain address anything, so it stays open as the way back.
  const canAsk = location.protocol === "http:" || origin.startsWith("https:");
  show(tr("Move your seat here?"), parts, tr("Cancel"), tr("Move my seat"), async () => {
    problem.textContent = "";
    sheet.classList.add("busy");
    const reached = !canAsk || (await answers(origin));
    sheet.classList.remove("busy");
    if (!dialog.open || !problem.isConnected) return;
    if (!reached) {
      problem.textContent = tr(
        "No game answers at that address. Check it, or ask for the link again.",
      );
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
  const detail = tr(
    "To play in another browser or on another device, use a private link to your seat.",
  );
  const next = () => showSeatLink(seat);
  show(
    tr("This page already uses that link"),
    [make("p", "", detail)],
    tr("Cancel"),
    tr("Get the link"),
    next,
  );
}

function confirmOtherRoom({ origin, room }, ownRoom) {
  const detail = tr(
    "That link is for room {theirs}. Your seat is in room {ours}, and stays there.",
    { theirs: room, ours: ownRoom },
  );
  show(tr("Open another room?"), [make("p", "", detail)], tr("Cancel"), tr("Open it"), () => {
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
