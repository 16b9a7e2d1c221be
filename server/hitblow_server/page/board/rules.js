// The rules of a number, and the checks on what a server sends that every kind of play needs.

export const DIGITS = [..."0123456789"];
export const GUESS_LIMIT = 20;
export const STANDARD = { digits: 4, leading_zero: true, equal_turns: true, coin_toss: false };

const LENGTHS = [3, 4, 5];

export const isFlag = (value) => typeof value === "boolean";
export const isNotes = (value) => typeof value === "string" && /^[.xo]{0,60}$/.test(value);
// One to five digits, all different.
export const isDigits = (text) => typeof text === "string" && /^(?!.*(.).*\1)\d{1,5}$/.test(text);
export const solves = (row) => row !== undefined && row.hits === row.code.length;

export function isCount(value, most = Infinity) {
  return Number.isInteger(value) && value >= 0 && value <= most;
}

export function isCode(value, length) {
  return typeof value === "string" && value.length === length && /^\d+$/.test(value);
}

export function isRows(value, length) {
  const isRow = (row) =>
    isCode(row?.code, length) && isCount(row.hits, length) && isCount(row.blows, length);
  return Array.isArray(value) && value.length <= GUESS_LIMIT && value.every(isRow);
}

// The rules with their defaults filled in, or null for nonsense.
export function readRules(sent) {
  if (typeof sent !== "object" || sent === null) return null;
  const { digits, leading_zero, equal_turns, coin_toss } = { ...STANDARD, ...sent };
  if (!LENGTHS.includes(digits)) return null;
  if (![leading_zero, equal_turns, coin_toss].every(isFlag)) return null;
  return { digits, leading_zero, equal_turns, coin_toss };
}
