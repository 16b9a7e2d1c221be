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
import { houseRules, serverMessage, spelt } from "./words.js";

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
  setText("notice-code", "");
  byId("notice").classList.toggle("busy", !buttons.length);
  showCard("notice");
  focus(buttons[0]);
  tell(words);
}

// `id` is shown to the other player too.
export function showRequest(id, cancel) {
  const words = () => [
    tr("Waiting to be let in"),
    tr("The other player sees your request with this code. Tell them that it is yours."),
  ];
  showNotice(words, { [marked("Stop asking")]: cancel });
  const stop = byId("notice-choices").firstChild;
  stop.classList.remove("primary");
  stop.blur(); // the Enter that asked must not also stop it
  byId("notice").classList.add("busy");
  setText("notice-code", id);
  announce(spelt(id));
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

// `problem` is the server's own reason for the delay, if it gave one.
export function showLinkState(up, problem) {
  const reason = () =>
    problem?.message
      ? sentences(serverMessage(problem), tr("This page will keep trying."))
      : tr("Cannot reach the server. Still trying…");
  keepText("lobby-link", () => (up ? "" : reason()));
  byId("stop-trying").hidden = up;
}
