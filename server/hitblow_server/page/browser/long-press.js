// A right click, or a finger held still. Safari on a phone sends no `contextmenu` for the second.

const HOLD_MS = 450;

// Calls `action` with the element inside `area` that matches `selector`.
export function onLongPress(area, selector, action) {
  let timer;
  let byFinger = false;
  area.onpointerdown = ({ target, pointerType }) => {
    const element = target.closest(selector);
    byFinger = pointerType !== "mouse";
    clearTimeout(timer);
    if (element && byFinger) timer = setTimeout(() => action(element), HOLD_MS);
  };
  // A finger that starts to scroll cancels its pointer.
  area.onpointerup = area.onpointercancel = () => clearTimeout(timer);
  area.oncontextmenu = (event) => {
    const element = event.target.closest(selector);
    if (!element) return;
    event.preventDefault();
    if (!byFinger) action(element);
  };
}
