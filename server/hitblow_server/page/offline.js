// Keeps a copy of the page for when its address has died, as a tunnel's does.
//
// A seat is stored under its address. If a reload showed only the browser's error, the player could
// never reach "Paste a new link", and the seat would be lost.

export async function keepOfflineCopy() {
  if (location.protocol !== "https:") return;
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  try {
    await (await caches.open("page")).addAll(["/", ...new Set(files)]);
    await navigator.serviceWorker.register("/static/offline-worker.js", { scope: "/r/" });
  } catch {
    // Private windows refuse both, and the game is whole without them.
  }
}
