// Display settings, remembered by the browser.

import { load, save } from "./storage.js";

const WORDINGS = {
  hits: { hitLetter: "H", blowLetter: "B" },
  bulls: { hitLetter: "B", blowLetter: "C" },
};

const remembered = (name, choices, otherwise) =>
  choices.find((choice) => choice === load(name)) ?? otherwise;
const listeners = [];

export const settings = {
  wording: remembered("wording", Object.keys(WORDINGS), "hits"),
  sound: remembered("sound", ["on", "off"], "on"),
  ownNumber: remembered("ownNumber", ["shown", "hidden"], "shown"),
};

export const terms = () => WORDINGS[settings.wording];

export function changeSetting(name, value) {
  settings[name] = value;
  save(name, value);
  for (const listener of listeners) listener(name);
}

export function onSettingChange(listener) {
  listeners.push(listener);
}
