// "How to play", the menu's settings, and asking before something that cannot be undone.

import { closeOnBack } from "./back.js";
import { byId, openDialog, setText } from "./dom.js";
import { guardPresses } from "./guard.js";
import { sentences, tr, trn } from "./language.js";
import { changeSetting, onSettingChange, settings, terms } from "./settings.js";
import { GUESS_LIMIT, STANDARD } from "./state.js";

// Each scores 1 hit and 2 blows, but for the shortest, which has room for only one blow.
const EXAMPLES = { 3: ["123", "135", 1], 4: ["1234", "1325", 2], 5: ["12345", "13267", 2] };

let rules = STANDARD;
let questionStands = () => true;

export function explainRules(inForce) {
  rules = inForce;
  const { hitLetter, blowLetter } = terms();
  const [secret, guess, blows] = EXAMPLES[rules.digits];
  const zero = rules.leading_zero ? tr("It may begin with 0.") : tr("It cannot begin with 0.");
  const end = rules.equal_turns
    ? tr("Fewer guesses wins. If the first player solves, the second has one last chance to draw.")
    : tr("The first to solve wins at once.");
  const start = tr("Each of you sets a secret number of {length} different digits.", {
    length: rules.digits,
  });
  setText("help-number", sentences(start, zero, tr("Then take turns to guess the other’s.")));
  setText("help-hit-letter", hitLetter);
  setText("help-blow-letter", blowLetter);
  setText("help-hit", tr("A {hit} is a right digit in the right place."));
  setText("help-blow", tr("A {blow} is a right digit somewhere else."));
  setText(
    "help-example",
    trn(
      "If the secret is {secret}, then {guess} scores 1 {hit} and {count} {blow}.",
      "If the secret is {secret}, then {guess} scores 1 {hit} and {count} {blow}s.",
      blows,
      { secret, guess },
    ),
  );
  const limit = tr("After {count} guesses each, it is a draw.", { count: GUESS_LIMIT });
  setText("help-end", sentences(end, limit));
}

// `stands` says whether there is still a reason to ask.
export function confirmThen(question, consequence, label, action, stands = () => true) {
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
    const opened = () => dialog.open && closeOnBack(dialog, () => dialog.close());
    new MutationObserver(opened).observe(dialog, { attributeFilter: ["open"] });
  }
  for (const opener of document.querySelectorAll("[data-help]")) {
    opener.onclick = () => byId("help").showModal();
  }
  addEventListener("keydown", (event) => {
    if (event.key !== "F1") return;
    event.preventDefault();
    if (!openDialog()) byId("help").showModal();
  });
  for (const choice of byId("menu").querySelectorAll("input")) {
    choice.checked = choice.value === settings[choice.name];
    choice.onchange = () => changeSetting(choice.name, choice.value);
  }
  onSettingChange(() => explainRules(rules));
  explainRules(rules);
}
