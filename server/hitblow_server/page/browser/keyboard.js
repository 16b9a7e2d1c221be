// Keys and pasting, during a game.

import { byId, focus, openDialog } from "./dom.js";

// By the key's position first, so that the AZERTY row and a numpad without NumLock both work.
export function digitOf({ code, key }) {
  const byPosition = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return byPosition ?? (/^[0-9０-９]$/.test(key) ? key.normalize("NFKC") : null);
}

// On a layout with no Latin letters, such as Russian, a shortcut goes by the key's place.
function nameOf({ code, key }) {
  const byPosition = /^Key([A-Z])$/.exec(code)?.[1];
  const isAscii = /^[!-~]$/.test(key);
  const name = byPosition && !isAscii ? byPosition : key;
  return name.toLowerCase();
}

export const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey;

// `actions` has press(key), paste(text) and notes().
export function listenToKeyboard(actions) {
  const inGame = () => !byId("game").hidden && !openDialog();
  const type = (key) => {
    actions.press(key);
    focus(byId("field"));
  };
  const named = new Map([
    ["backspace", () => type("delete")],
    ["r", () => type("random")],
    ["n", actions.notes],
  ]);

  const actionFor = (event) => {
    const digit = digitOf(event);
    if (digit) return () => type(digit);
    if (event.key !== "Enter") return named.get(nameOf(event));
    return event.target.closest("button, a") ? null : () => type("submit");
  };

  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || isShortcut(event) || !inGame()) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || event.key === "Backspace") action();
  });
  addEventListener("paste", (event) => {
    if (inGame()) actions.paste(event.clipboardData.getData("text"));
  });
}
