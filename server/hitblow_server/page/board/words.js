// How numbers, rows, rules and times are put into words, in any kind of play.

import { commas, tr, trn } from "../language/language.js";
import { STANDARD } from "./rules.js";

// Spaced, so that a screen reader says 0123 digit by digit.
export const spelt = (code) => [...code].join(" ");

export function spokenRow({ code, hits, blows }) {
  const value = commas(
    trn("{count} {hit}", "{count} {hit}s", hits),
    trn("{count} {blow}", "{count} {blow}s", blows),
  );
  return tr("{name}: {value}", { name: spelt(code), value });
}

// The rules that differ from the standard ones, or "" if none does.
export function houseRules(rules) {
  const changes = commas(
    rules.digits !== STANDARD.digits && tr("{length} digits", { length: rules.digits }),
    !rules.leading_zero && tr("no leading 0"),
    !rules.equal_turns && tr("first to solve wins"),
    rules.coin_toss && tr("coin toss to start"),
  );
  return changes && tr("House rules: {rules}", { rules: changes });
}

// Minutes and seconds, such as 1:05.
export function clock(seconds) {
  const minutes = Math.floor(seconds / 60);
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
