// The service worker of offline.js. The copy is used only if the server gives nothing.

async function answer(request) {
  const fresh = await fetch(request).catch(() => Response.error());
  if (fresh.ok) return fresh;
  return (await caches.match(request.mode === "navigate" ? "/" : request)) ?? fresh;
}

addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(`${location.origin}/`)) event.respondWith(answer(event.request));
});
