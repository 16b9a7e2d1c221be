// Makes the browser's Back close whatever was opened last, rather than leave the game.
//
// One spare history entry catches the press. It is not taken away when a sheet is closed by its
// own button, since going back could cancel a move to another page. Back passes through it then.

const closers = new Map();
let onSpareEntry = history.state?.spare === true;

const isOpen = (element) => element.getClientRects().length > 0;

export function closeOnBack(element, close) {
  closers.delete(element); // so that it comes last in the map
  closers.set(element, close);
  addSpareEntry();
}

function addSpareEntry() {
  if (!history.state?.spare) history.pushState({ ...history.state, spare: true }, "");
  onSpareEntry = true;
}

addEventListener("popstate", () => {
  const wentBack = onSpareEntry && !location.hash;
  onSpareEntry = history.state?.spare === true;
  if (!wentBack) return;
  const open = [...closers.keys()].filter(isOpen);
  if (!open.length) return history.back();
  const closeLatest = closers.get(open.pop());
  closeLatest();
  if (open.length) addSpareEntry();
});
