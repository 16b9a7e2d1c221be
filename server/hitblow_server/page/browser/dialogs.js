// How every dialog closes, the menu's settings, and asking before something that cannot be undone.

import { closeOnBack } from "./back.js";
import { byId, setText } from "./dom.js";
import { guardPresses } from "./guard.js";
import { changeSetting, settings } from "./settings.js";

let questionStands = () => true;

// Asks before doing `action`. `stands` says whether there is still a reason to ask.
export function confirmThen({ question, consequence, label, action, stands }) {
  questionStands = stands;
  setText("confirm-title", question);
  setText("confirm-text", consequence);
  setText("confirm-yes", label);
  byId("confirm-yes").onclick = action;
  byId("confirm").showModal();
}

export function dropNeedlessQuestion() {
  if (!questionStands()) byId("confirm").close();
}

export function setUpDialogs() {
  guardPresses();
  for (const dialog of document.querySelectorAll("dialog")) {
    // A sheet fills its dialog, so a click on the dialog itself is on the backdrop.
    // It closes before the button acts, which may open another.
    const closeIfAsked = ({ target }) => {
      if (target === dialog || target.closest("[data-close]")) dialog.close();
    };
    dialog.addEventListener("click", closeIfAsked, { capture: true });
    const onOpenOrClose = () => {
      if (dialog.open) closeOnBack(dialog, () => dialog.close());
    };
    new MutationObserver(onOpenOrClose).observe(dialog, { attributeFilter: ["open"] });
  }
  for (const choice of byId("menu").querySelectorAll("input")) {
    choice.checked = choice.value === settings[choice.name];
    choice.onchange = () => changeSetting(choice.name, choice.value);
  }
}
