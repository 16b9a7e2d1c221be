// Looking back over one player's guesses. It needs only their rows and the rules.
// tests/page/shared_cases.json checks that its counts match the solver's.

import { make } from "../browser/dom.js";
import { commas, tr, trn } from "../language/language.js";
import { resultTile } from "./result.js";
import { DIGITS, solves } from "./rules.js";
import { spokenRow } from "./words.js";

// For each row: how many numbers fitted `before` and `after` it, and the earlier rows that its
// guess `broke` (contradicted), numbered from 1.
export function lookBack(rows, rules) {
  let candidates = everyNumber(rules);
  return rows.map((row, index) => {
    const before = candidates.length;
    candidates = candidates.filter((number) => fits(number, row));
    const earlier = rows.slice(0, index);
    const broke = [];
    for (const [at, other] of earlier.entries()) {
      if (!fits(row.code, other)) broke.push(at + 1);
    }
    return { before, after: candidates.length, broke };
  });
}

// An element that shows each row with what `lookBack` says about it.
export function lookBackList(rows, rules) {
  const counts = lookBack(rows, rules);
  const count = formatCount(counts[0].before);
  const start = make("p", "", tr("At the start, {count} numbers fitted.", { count }));
  const lines = rows.map((row, index) => line(row, index + 1, counts[index]));
  return make("div", "look-back", start, make("ol", "", ...lines));
}

function everyNumber({ digits, leading_zero }) {
  let numbers = leading_zero ? DIGITS : DIGITS.slice(1);
  for (let length = 1; length < digits; length++) numbers = numbers.flatMap(extended);
  return numbers;
}

function extended(start) {
  return DIGITS.filter((digit) => !start.includes(digit)).map((digit) => start + digit);
}

// Whether the row would have had its result, were `number` the secret.
export function fits(number, { code, hits, blows }) {
  const shared = [...code].filter((digit) => number.includes(digit));
  const inPlace = [...code].filter((digit, place) => number[place] === digit);
  return inPlace.length === hits && shared.length === hits + blows;
}

const formatCount = (count) => count.toLocaleString(document.documentElement.lang);

function line(row, number, { after, broke }) {
  const colour = row.given ? "blue" : "ivory";
  const tiles = [...row.code].map((digit) => make("span", `flat ${colour}`, digit));
  const guess = make("span", "line played", ...tiles, resultTile(row));
  guess.setAttribute("aria-hidden", "true");
  const left = trn("{number} number still fitted", "{number} numbers still fitted", after, {
    number: formatCount(after),
  });
  const remarks = make("div", "remarks", make("p", "left", solves(row) ? tr("Solved!") : left));
  if (broke.length && !row.given) {
    const rows = commas(...broke.map(String));
    const fault = trn("It broke row {rows}", "It broke rows {rows}", broke.length, { rows });
    remarks.append(make("p", "broke", fault));
  }
  const spoken = make("span", "spoken", spokenRow(row));
  return make("li", "", make("span", "numeral", String(number)), guess, spoken, remarks);
}
