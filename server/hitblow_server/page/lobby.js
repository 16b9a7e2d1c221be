// Everything before a game: making a room, the invitation, the wait, and bad news.

import { copyFrom } from "./clipboard.js";
import { announce, button, byId, focus, openDialog, setText, showScreen } from "./dom.js";
import { whoCanOpen } from "./links.js";
import { houseRules } from "./words.js";

const PENDING = {
  close: ["Closing the room…", "your friend can still join"],
  leave: ["Leaving…", "your friend has not been told"],
  end: ["Ending the game…", "the game is still on"],
};

export function showCard(id) {
  const card = byId(id);
  if (!byId("lobby").hidden && !card.hidden) return;
  openDialog()?.close();
  showScreen("lobby");
  for (const other of document.querySelectorAll(".cards > section")) other.hidden = other !== card;
  byId("move-room").hidden = true;
  focus([...card.querySelectorAll(".primary")].find((main) => main.offsetParent));
}

function tell(heading, detail = "") {
  document.title = `${heading} · Hit and Blow`;
  announce(`${heading}. ${detail}`);
}

// `choices` maps each button's label to its action. The first is the main one.
export function showNotice(heading, detail, choices = {}, rules = null) {
  const buttons = Object.entries(choices).map(([label, action], index) =>
    button(index ? "" : "primary", label, action),
  );
  setText("notice-title", heading);
  setText("notice-text", detail);
  setText("notice-rules", rules ? houseRules(rules) : "");
  byId("notice-choices").replaceChildren(...buttons);
  byId("notice-link").hidden = true;
  byId("notice").classList.toggle("busy", !buttons.length);
  showCard("notice");
  focus(buttons[0]);
  tell(heading, detail);
}

// A seat is kept under the address at which it was taken, so its owner is a stranger at a new one.
export function showFullRoom(choices) {
  const field = byId("notice-link");
  const wayBack = "go back to the tab with your game, and choose “Paste a new link” in its Menu.";
  const copy = async () =>
    setText("notice-text", await copyFrom(field, `Link copied. Now ${wayBack}`));
  const detail = `It has two players. Are you one of them? Then copy this link, ${wayBack} It will lead you back to your seat.`;
  showNotice("This room is full", detail, { "Copy link": copy, ...choices });
  Object.assign(field, { value: location.href, hidden: false });
}

export function showInvitation(seat, rules) {
  const heading = "Waiting for your friend";
  showLink(heading, `This is your room. Send its link. ${whoCanOpen(seat.link)}`, seat, rules);
  tell(heading, "Send them the link.");
}

// For the host of a desktop game who has opened their own link.
export function showHostedRoom(room, rules, join) {
  const heading = "This is your room";
  const detail = `Join would take your friend’s seat. This link is for them. ${whoCanOpen(location.href)}`;
  showLink(heading, detail, { room, link: location.href }, rules, join);
  tell(heading, detail);
}

function showLink(heading, detail, { room, link }, rules, join = null) {
  byId("link").value = link;
  setText("room-code", room);
  setText("invitation-title", heading);
  setText("invitation-rules", houseRules(rules));
  setText("invitation-text", detail);
  byId("copy").onclick = async () =>
    setText("invitation-text", await copyFrom(byId("link"), `Link copied. ${whoCanOpen(link)}`));
  byId("share").hidden = !navigator.share;
  // Dismissing the device's share sheet rejects, and needs no remark.
  byId("share").onclick = () =>
    navigator.share({ title: "Hit and Blow", url: link }).catch(() => {});
  byId("invitation").classList.toggle("busy", !join);
  byId("join-own").onclick = join;
  byId("join-own").hidden = !join;
  showCard("invitation");
  byId("close-room").hidden = byId("move-room").hidden = Boolean(join);
}

// `purpose` is a key of PENDING. `stopWaiting` is given once the answer is overdue.
export function showPending(purpose, stopWaiting) {
  const [heading, meanwhile] = PENDING[purpose];
  if (!stopWaiting) return showNotice(heading, "");
  const detail = `The server has not answered, so ${meanwhile}. This page will keep trying.`;
  showNotice(heading, detail, { "Stop waiting": stopWaiting });
}

// `pasteNewLink` is given if the player has a seat to take to a new address.
export function showLinkState(up, pasteNewLink) {
  const offer = byId("lobby-new-link");
  setText("lobby-link", up ? "" : "Cannot reach the server. Still trying…");
  offer.onclick = pasteNewLink;
  offer.hidden = up || !pasteNewLink;
}
