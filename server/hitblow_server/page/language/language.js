// Turns a message into the words that the player reads, as hitblow/language.py does.
// The files in words/ are compiled from the game's catalogues: see docs/dev/languages.md.

import { settings } from "../browser/settings.js";

export const ENGLISH = "en";
// A zero-width space. Catalogues put one between phrases, where a Japanese line may break.
const MAY_BREAK = "\u200b";
const RETRY_MS = [500, 1500, 4000];

const catalogues = new Map([[ENGLISH, { messages: {} }]]);
let catalogue = catalogues.get(ENGLISH);
let loading = true;

// Fetches a language's catalogue, and resolves to whether that worked. While the page is loading
// it retries, and loader.js tells the visitor of the trouble. After that it tries only once.
export async function learn(language) {
  const retryWaits = loading ? RETRY_MS : [];
  for (const wait of retryWaits) {
    if (await fetchCatalogue(language)) return true;
    dispatchEvent(new Event("load-failed"));
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  return fetchCatalogue(language);
}

async function fetchCatalogue(language) {
  if (catalogues.has(language)) return true;
  // The build fills in BUILT_WORDS.
  const address = globalThis.BUILT_WORDS?.[language] ?? `/static/words/${language}.json`;
  try {
    const response = await fetch(address);
    if (!response.ok) return false;
    catalogues.set(language, await response.json());
    return true;
  } catch {
    return false;
  }
}

export function speak(language) {
  loading = false;
  catalogue = catalogues.get(language);
}

export const tr = (message, blanks) => filled(translation(message) ?? message, blanks);

// Translates a message that has plural forms, and fills in {count}. `catalogue.forms` gives the
// form for each count below 200. Plural rules repeat every hundred, so 345 takes the form of 145.
export function trn(one, many, count, blanks) {
  const likeCount = count < 200 ? count : 100 + (count % 100);
  const form = translation(one)?.[catalogue.forms[likeCount]];
  const english = count === 1 ? one : many;
  return filled(form ?? english, { count, ...blanks });
}

// For a message in a table. `tr` is called where it is shown, as the language may change.
export const marked = (message) => message;

// Whether the present language has its own words for a message.
export const canTranslate = (message) =>
  typeof message === "string" && typeof translation(message) === "string";

// Each of these three leaves out the empty ones.
export function sentences(...whole) {
  // With its blanks empty, the message is just what this language puts between sentences.
  const separator = tr("{sentence} {next}", { sentence: "", next: "" });
  return whole.filter(Boolean).join(separator || MAY_BREAK);
}

export const commas = (...items) =>
  items.filter(Boolean).join(tr("{phrase}, {next}", { phrase: "", next: "" }));

export const labels = (...parts) => parts.filter(Boolean).join(" · ");

// For text that leaves the page.
export const unbroken = (text) => text.replaceAll(MAY_BREAK, "");

const translation = (message) =>
  Object.hasOwn(catalogue.messages, message) ? catalogue.messages[message] : undefined;

// {hit}, {Hit} and {blow} need no value, since they follow the player's wording.
function filled(message, blanks) {
  if (!message.includes("{")) return message;
  const saysBulls = settings.wording === "bulls";
  const hit = saysBulls ? tr("bull") : tr("hit");
  const blow = saysBulls ? tr("cow") : tr("blow");
  const values = { hit, Hit: hit[0].toUpperCase() + hit.slice(1), blow, ...blanks };
  return message.replace(/\{(\w+)\}/g, (blank, name) => values[name] ?? blank);
}
