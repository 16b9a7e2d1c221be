// The cards that stand before any kind of play: a notice with its choices, and the link's state.
// `words` is a function that gives a heading and its detail, as the language may change.

import { houseRules } from "../board/words.js";
import {
  announce,
  button,
  byId,
  focus,
  isVisible,
  keepDrawn,
  keepText,
  keepTitle,
  openDialog,
  setText,
  showScreen,
} from "../browser/dom.js";
import { sentences, tr } from "../language/language.js";
import { serverMessage } from "./refusals.js";

function headingOf(words) {
  const [heading] = words();
  return heading;
}

function detailOf(words) {
  const [, detail = ""] = words();
  return detail;
}

export function showCard(id) {
  const card = byId(id);
  if (!byId("lobby").hidden && !card.hidden) return;
  openDialog()?.close();
  showScreen("lobby");
  for (const other of document.querySelectorAll(".cards > section")) other.hidden = other !== card;
  byId("move-room").hidden = true;
  const mainButtons = [...card.querySelectorAll(".primary")];
  focus(mainButtons.find(isVisible));
}

// Puts the card's heading in the title, and has a screen reader say the card.
export function announceCard(words) {
  keepTitle(() => headingOf(words));
  announce(tr("{heading}. {detail}", { heading: headingOf(words), detail: detailOf(words) }));
}

// Writes a card's text, now and whenever the language changes.
export function keepCard(id, words, rules) {
  keepText(`${id}-title`, () => headingOf(words));
  keepText(`${id}-text`, () => detailOf(words));
  keepText(`${id}-rules`, () => (rules ? houseRules(rules) : ""));
}

// `choices` maps each button's marked label to its action. The first is the main one.
export function showNotice(words, choices = {}, rules = null) {
  const buttons = Object.values(choices).map((action, index) =>
    button(index === 0 ? "primary" : "", "", action),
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
  announceCard(words);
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
