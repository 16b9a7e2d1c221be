// Chooses the language, and puts the text of index.html into it.

import { byId, make } from "../browser/dom.js";
import { changeSetting } from "../browser/settings.js";
import { load } from "../browser/storage.js";
import { LANGUAGES } from "../words/languages.js";
import { ENGLISH, learn, speak, tr } from "./language.js";

// scripts/build/catalogues.py takes the same text as messages.
const ATTRIBUTES = ["aria-label", "alt", "placeholder", "title"];

const pickers = document.querySelectorAll("select.language");
const fixedText = findFixedText();

// Resolves once the page is in the remembered language, or else the browser's.
export async function setUpLanguage() {
  for (const picker of pickers) {
    for (const [value, name] of LANGUAGES) {
      picker.append(Object.assign(make("option", "", name), { value, lang: value }));
    }
    picker.onchange = () => choose(picker);
  }
  const wanted = [load("language"), ...navigator.languages.flatMap(widened)];
  const language = wanted.find((code) => LANGUAGES.some(([known]) => known === code)) ?? ENGLISH;
  show((await learn(language)) ? language : ENGLISH);
}

// A catalogue is named as gettext would: pt_BR, or pt.
const widened = (tag) => [tag.replace("-", "_"), tag.split("-")[0]];

async function choose(picker) {
  const language = picker.value;
  const learnt = await learn(language);
  if (picker.value !== language) return;
  const problem = learnt ? "" : tr("That language could not be loaded. Check your connection.");
  for (const line of document.querySelectorAll(".language-problem")) line.textContent = problem;
  if (!learnt) return show(document.documentElement.lang.replace("-", "_"));
  show(language);
  changeSetting("language", language);
}

function show(language) {
  speak(language);
  document.documentElement.lang = language.replace("_", "-");
  for (const picker of pickers) picker.value = language;
  for (const [node, english] of fixedText) {
    node.nodeValue = english.replace(/\S(.*\S)?/, (message) => tr(message));
  }
  byId("announcer").replaceChildren();
}

// Each text node and attribute that has words, with its English.
function findFixedText() {
  return [...document.body.querySelectorAll("*")]
    .filter((element) => !element.closest("[translate=no], noscript"))
    .flatMap((element) => [
      ...element.childNodes,
      ...ATTRIBUTES.map((name) => element.getAttributeNode(name)),
    ])
    .filter((node) => /[a-z]/i.test(node?.nodeValue ?? ""))
    .map((node) => [node, node.nodeValue.replace(/\s+/g, " ")]);
}
