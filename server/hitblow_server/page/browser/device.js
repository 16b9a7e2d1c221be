// What a phone needs: a screen that stays on, and a proper browser.

import { tr } from "../language/language.js";
import { byId, keepText } from "./dom.js";

const CHAT_APP = /\b(Line\/|FBAN|FBAV|Instagram|MicroMessenger|KAKAOTALK|Snapchat)/;
// An iPhone's own browsers all name Safari, and a page inside another app does not.
const INSIDE_AN_IPHONE_APP = /iPhone(?!.*Safari\/)/;

let wanted = false;
let lock = null;

// A browser drops the lock whenever the page is hidden, and has none on plain http.
export function keepAwake(awake) {
  wanted = awake;
  const needed = wanted && !document.hidden;
  if (needed) lock ??= navigator.wakeLock?.request("screen").catch(forgetLock);
  else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

function forgetLock() {
  lock = null;
}

document.addEventListener("visibilitychange", () => keepAwake(wanted));
// Safari grants the lock only after a press, so it refuses one straight after a reload.
for (const press of ["pointerup", "keydown"]) addEventListener(press, () => keepAwake(wanted));

// Version 1.1 left a service worker, which would show its old page whenever the server is down.
export async function dropOfflineCopy() {
  try {
    for (const worker of await navigator.serviceWorker.getRegistrations()) worker.unregister();
    await caches.delete("page");
  } catch {
    // Plain http and private windows have neither.
  }
}

// A chat app keeps its pages' storage apart from the browser's, and may throw it away.
export function suggestBrowser(beforeJoining) {
  const agent = navigator.userAgent;
  const inApp = beforeJoining && (CHAT_APP.test(agent) || INSIDE_AN_IPHONE_APP.test(agent));
  const inLine = inApp && agent.includes("Line/");
  keepText("in-app", () =>
    inLine
      ? tr("This page is open inside LINE, which may forget your game.")
      : tr(
          "This page is open inside another app, which may forget your game. Before you join, choose “Open in browser” in that app’s menu.",
        ),
  );
  byId("in-app").hidden = !inApp;
  byId("leave-app").hidden = !inLine;
  byId("leave-app").href = `${location.pathname}?openExternalBrowser=1`;
}
