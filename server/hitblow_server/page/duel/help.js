// "How to play", which explains the rules of the room that the page is in.

import { GUESS_LIMIT, STANDARD } from "../board/rules.js";
import { byId, openDialog, setText } from "../browser/dom.js";
import { onSettingChange, terms } from "../browser/settings.js";
import { sentences, tr, trn } from "../language/language.js";

// Each scores 1 hit and 2 blows, but for the shortest, which has room for only one blow.
const EXAMPLES = {
  3: { secret: "123", guess: "135", blows: 1 },
  4: { secret: "1234", guess: "1325", blows: 2 },
  5: { secret: "12345", guess: "13267", blows: 2 },
};

let rules = STANDARD;

export function explainRules(inForce) {
  rules = inForce;
  const { hitLetter, blowLetter } = terms();
  const { secret, guess, blows } = EXAMPLES[rules.digits];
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

export function setUpHelp() {
  for (const opener of document.querySelectorAll("[data-help]")) {
    opener.onclick = () => byId("help").showModal();
  }
  addEventListener("keydown", (event) => {
    if (event.key !== "F1") return;
    event.preventDefault();
    if (!openDialog()) byId("help").showModal();
  });
  onSettingChange(() => explainRules(rules));
  explainRules(rules);
}
