// Keeps a copy of the page for when its address has died, as a tunnel's does.
//
// A seat is stored under its address. If a reload showed only the browser's error, the player could
// never reach "Paste a new link", and the seat would be lost.

export async function keepOfflineCopy() {
  if (location.protocol !== "https:") return;
  // An extension or a proxy may have added files, and one that fails would spoil the whole copy.
  const files = performance
    .getEntriesByType("resource")
    .map(({ name }) => name)
    .filter((name) => name.startsWith(`${location.origin}/static/`));
  try {
    await (await caches.open("page")).addAll(["/", ...new Set(files)]);
    await navigator.serviceWorker.register("/static/offline-worker.js", { scope: "/r/" });
  } catch {
    // Private windows refuse both, and the game is whole without them.
  }
}
