// Everything before a game: making a room, the invitation, the wait, and bad news.

import { Board } from "./board.js";
import { announce, button, byId, focus, openDialog, setText, showScreen } from "./dom.js";
import { onSettingChange } from "./settings.js";
import { houseRules } from "./words.js";

const POSE = { yaw: -13, pitch: 50 };
const rows = (...played) => played.map(([code, hits, blows]) => ({ code, hits, blows }));
const SAMPLE_GAME = {
  digits: 4,
  typed: "",
  columns: [
    {
      name: "You",
      colour: "ivory",
      secret: null,
      draft: "",
      rows: rows(["0123", 0, 2], ["4567", 0, 1], ["1508", 0, 3], ["2805", 0, 4], ["5082", 4, 0]),
    },
    {
      name: "Friend",
      colour: "blue",
      secret: "4271",
      draft: "",
      active: true,
      rows: rows(["3860", 0, 0], ["9214", 1, 2], ["7409", 0, 2], ["4172", 2, 2]),
    },
  ],
};

let sample;

function showCard(id) {
  const card = byId(id);
  if (!byId("lobby").hidden && !card.hidden) return;
  openDialog()?.close();
  showScreen("lobby");
  for (const other of document.querySelectorAll(".card")) other.hidden = other !== card;
  if (!sample) {
    sample = new Board(byId("sample"));
    onSettingChange(() => sample.draw(SAMPLE_GAME, POSE));
    sample.draw(SAMPLE_GAME, POSE);
  }
  focus(card.querySelector(".primary"));
}

function tell(heading, detail = "") {
  document.title = `${heading} · Hit and Blow`;
  announce(`${heading}. ${detail}`);
}

export function showMaker(onMake) {
  const form = byId("maker");
  form.onsubmit = (event) => {
    event.preventDefault();
    const { digits, leading_zero, equal_turns, coin_toss } = form.elements;
    onMake({
      digits: Number(digits.value),
      leading_zero: leading_zero.checked,
      equal_turns: equal_turns.checked,
      coin_toss: coin_toss.checked,
    });
  };
  showCard("maker");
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
  byId("notice").classList.toggle("busy", !buttons.length);
  showCard("notice");
  focus(buttons[0]);
  tell(heading, detail);
}

export function showInvitation({ room, link }, rules) {
  byId("link").value = link;
  setText("room-code", room);
  setText("invitation-rules", houseRules(rules));
  byId("copy").onclick = copyLink;
  byId("share").hidden = !navigator.share;
  // Dismissing the device's share sheet rejects, and needs no remark.
  byId("share").onclick = () =>
    navigator.share({ title: "Hit and Blow", url: link }).catch(() => {});
  showCard("invitation");
  tell("Waiting for your friend", "Send them the link.");
}

export function showLinkState(up) {
  setText("lobby-link", up ? "" : "Cannot reach the server. Still trying…");
}

async function copyLink() {
  const field = byId("link");
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Browsers withhold the clipboard on plain http, but still copy a selection.
    field.focus();
    field.select();
    copied = document.execCommand("copy");
  }
  setText("invitation-text", copied ? "Link copied. Now send it." : "Copy the selected link.");
}
