// Fetches again whatever fails to load, and says so. The build puts this script inside the HTML,
// so that it cannot fail by itself. It is therefore no module, and imports nothing.

{
  const FIRST_WAIT_MS = 500;
  const LONGEST_WAIT_MS = 8000;
  const failures = new Map();

  const chosenLanguage = () => {
    try {
      return JSON.parse(localStorage.getItem("hitblow.language"));
    } catch {
      return null; // storage is blocked
    }
  };

  // The server has written the browser's language, but the visitor may have chosen another.
  const admitTrouble = () => {
    for (const line of document.querySelectorAll("#loading p")) {
      line.textContent = JSON.parse(line.dataset.words)[chosenLanguage()] ?? line.textContent;
    }
    document.documentElement.classList.add("load-failed");
  };

  // Fetching the likely words beside the script saves a round trip. The build fills in BUILT_WORDS.
  const preloadWords = () => {
    const href = globalThis.BUILT_WORDS?.[chosenLanguage() ?? navigator.language.split("-")[0]];
    if (!href) return;
    const hint = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
    document.head.append(Object.assign(document.createElement("link"), hint));
  };

  // The jitter keeps a roomful of phones from asking again at one instant.
  const pause = (address) => {
    const count = failures.get(address) ?? 0;
    failures.set(address, count + 1);
    const wait = Math.min(FIRST_WAIT_MS * 2 ** count, LONGEST_WAIT_MS) * (1 + Math.random() / 2);
    return new Promise((resolve) => setTimeout(resolve, wait));
  };

  // Resolves to false if the server has no such file, as after an upgrade.
  const fetchPatiently = async (address) => {
    for (;;) {
      await pause(address);
      try {
        const response = await fetch(address);
        await response.blob();
        if (response.ok || response.status === 404) return response.ok;
      } catch {
        // The link is still down.
      }
    }
  };

  const retryPicture = async (picture) => {
    const address = picture.src;
    if (await fetchPatiently(address)) picture.src = address;
  };

  // A browser remembers that a module failed, so only a reload helps the unbundled page.
  const retryCode = async (element) => {
    admitTrouble();
    const src = element.src ?? element.href;
    const found = await fetchPatiently(src);
    if (!found || !element.defer) return location.reload();
    element.replaceWith(Object.assign(document.createElement("script"), { src, defer: true }));
  };

  const onError = ({ target }) => {
    if (target instanceof HTMLImageElement) retryPicture(target);
    else if (target.matches?.("script, link[rel=stylesheet]")) retryCode(target);
  };

  addEventListener("error", onError, { capture: true });
  addEventListener("load-failed", admitTrouble);
  preloadWords();
}
