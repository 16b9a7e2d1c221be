// Everything before a game: making a room, the invitation, the wait, and bad news.
// `words` is a function that gives a heading and its detail, as the language may change.

import { copyFrom } from "./clipboard.js";
import {
  announce,
  button,
  byId,
  focus,
  keepDrawn,
  keepText,
  keepTitle,
  openDialog,
  setText,
  showScreen,
} from "./dom.js";
import { marked, sentences, tr } from "./language.js";
import { whoCanOpen } from "./links.js";
import { houseRules } from "./words.js";

const PENDING = {
  close: [
    marked("Closing the room…"),
    marked("The server has not answered, so your friend can still join."),
  ],
  leave: [
    marked("Leaving…"),
    marked("The server has not answered, so your friend has not been told."),
  ],
  end: [
    marked("Ending the game…"),
    marked("The server has not answered, so the game is still on."),
  ],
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

function tell(words) {
  const [heading, detail = ""] = words();
  keepTitle(() => words()[0]);
  announce(tr("{heading}. {detail}", { heading, detail }));
}

function keepCard(id, words, rules) {
  keepText(`${id}-title`, () => words()[0]);
  keepText(`${id}-text`, () => words()[1] ?? "");
  keepText(`${id}-rules`, () => (rules ? houseRules(rules) : ""));
}

// `choices` maps each button's marked label to its action. The first is the main one.
export function showNotice(words, choices = {}, rules = null) {
  const buttons = Object.values(choices).map((action, index) =>
    button(index ? "" : "primary", "", action),
  );
  keepCard("notice", words, rules);
  keepDrawn("choices", () => {
    for (const [index, label] of Object.keys(choices).entries()) {
      buttons[index].textContent = tr(label);
    }
  });
  byId("notice-choices").replaceChildren(...buttons);
  byId("notice-link").hidden = true;
  byId("notice").classList.toggle("busy", !buttons.length);
  showCard("notice");
  focus(buttons[0]);
  tell(words);
}

// A seat is kept under the address at which it was taken, so its owner is a stranger at a new one.
export function showFullRoom(choices) {
  const field = byId("notice-link");
  const copied = () =>
    tr(
      "Link copied. Now go back to the tab with your game, and choose “Paste a new link” in its Menu.",
    );
  const copy = async () => keepText("notice-text", await copyFrom(field, copied));
  const words = () => [
    tr("This room is full"),
    tr(
      "It has two players. Are you one of them? Then copy this link, go back to the tab with your game, and choose “Paste a new link” in its Menu. It will lead you back to your seat.",
    ),
  ];
  showNotice(words, { [marked("Copy link")]: copy, ...choices });
  Object.assign(field, { value: location.href, hidden: false });
}

export function showInvitation(seat, rules) {
  const heading = () => tr("Waiting for your friend");
  const detail = () => sentences(tr("This is your room. Send its link."), whoCanOpen(seat.link));
  showLink(() => [heading(), detail()], seat, rules);
  tell(() => [heading(), tr("Send them the link.")]);
}

// For the host of a desktop game who has opened their own link.
export function showHostedRoom(room, rules, join) {
  const words = () => [
    tr("This is your room"),
    sentences(
      tr("Join would take your friend’s seat. This link is for them."),
      whoCanOpen(location.href),
    ),
  ];
  showLink(words, { room, link: location.href }, rules, join);
  tell(words);
}

function showLink(words, { room, link }, rules, join = null) {
  const copied = () => sentences(tr("Link copied."), whoCanOpen(link));
  byId("link").value = link;
  setText("room-code", room);
  keepCard("invitation", words, rules);
  byId("copy").onclick = async () =>
    keepText("invitation-text", await copyFrom(byId("link"), copied));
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
  if (!stopWaiting) return showNotice(() => [tr(heading)]);
  const words = () => [tr(heading), sentences(tr(meanwhile), tr("This page will keep trying."))];
  showNotice(words, { [marked("Stop waiting")]: stopWaiting });
}

// `pasteNewLink` is given if the player has a seat to take to a new address.
export function showLinkState(up, pasteNewLink) {
  const offer = byId("lobby-new-link");
  keepText("lobby-link", () => (up ? "" : tr("Cannot reach the server. Still trying…")));
  offer.onclick = pasteNewLink;
  offer.hidden = up || !pasteNewLink;
}
