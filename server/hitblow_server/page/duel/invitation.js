// The card with a room's link, while its maker waits for a friend.

import { copyFrom } from "../browser/clipboard.js";
import { byId, keepText, setText } from "../browser/dom.js";
import { sentences, tr } from "../language/language.js";
import { announceCard, keepCard, showCard } from "../lobby/cards.js";
import { whoCanOpen } from "../net/links.js";

export function showInvitation(ticket, rules) {
  const heading = () => tr("Waiting for your friend");
  const detail = () => sentences(tr("This is your room. Send its link."), whoCanOpen(ticket.link));
  showLink(() => [heading(), detail()], ticket, rules);
  announceCard(() => [heading(), tr("Send them the link.")]);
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
  announceCard(words);
}

// `join` is given only to someone who has no seat yet.
function showLink(words, { room, link }, rules, join = null) {
  const copied = () => sentences(tr("Link copied."), whoCanOpen(link));
  byId("link").value = link;
  setText("room-code", room);
  keepCard("invitation", words, rules);
  byId("copy").onclick = async () => {
    const remark = await copyFrom(byId("link"), copied);
    keepText("invitation-text", remark);
  };
  byId("share").hidden = !navigator.share;
  // Dismissing the device's share sheet rejects, and needs no remark.
  byId("share").onclick = () =>
    navigator.share({ title: "Hit and Blow", url: link }).catch(() => {});
  byId("invitation").classList.toggle("busy", !join);
  byId("join-own").onclick = join;
  byId("join-own").hidden = !join;
  showCard("invitation");
  byId("close-room").hidden = Boolean(join);
  byId("move-room").hidden = Boolean(join);
}
