// Keeps a press from landing on something that the player has not had time to see.
//
// Every click, tap, Enter and Space on the page passes through here first. It drops:
// - the second half of a double press, unless the control is marked `data-repeats`;
// - a press on a button that has just appeared by itself, as "Rematch" does on a loss;
// - the Enter that ends a number, if the field that the number was meant for has gone.
//
// A press is timed by its own event, since a busy phone hands several over at once.

import { openDialog } from "./dom.js";
import { digitOf } from "./keyboard.js";

const DOUBLE_PRESS_MS = 400;
const SEEING_MS = 500;
const TAP_REACH = 32;
const BUTTONS = "button, a, summary, #verdict";
const KEYS = "#entry :is(.key, .note, #delete, #submit)";
const REPEATS = "[data-repeats], label, input";

// For each button on show: when it came, and whether the player's own press brought it.
let shown = new Map();
let latestInput = null;
let lastPress = null;
let typing = false;
// Whether a key has the latest finger or pen, so that its click is not wanted as well.
let keyHasPointer = false;

export function guardPresses() {
  const guard = (admits) => (event) => {
    latestInput = event;
    if (admits(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", guard(admitsClick), { capture: true });
  addEventListener("keydown", guard(admitsKey), { capture: true });
  addEventListener("pointerdown", pressKey);
  const spareClick = (event) => {
    if (event.cancelable && event.target.closest(KEYS)) event.preventDefault();
  };
  addEventListener("touchend", spareClick, { passive: false });
  new MutationObserver(noteButtons).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "open"],
  });
}

// Two fingers that overlap make no click, so the keys follow each finger or pen themselves.
function pressKey(down) {
  const key = down.pointerType !== "mouse" && down.target.closest(KEYS);
  keyHasPointer = Boolean(key);
  latestInput = down;
  if (!key || !admitsPoint(down)) return;
  if (key.id !== "submit") return key.click();
  // Submit cannot be undone, and a phone's home gesture may start on it.
  key.onpointerup = (up) => {
    key.onpointerup = null;
    const moved = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY);
    if (moved <= TAP_REACH) key.click();
  };
  key.onpointercancel = () => {
    key.onpointerup = null;
  };
}

// Keeps `shown` up to date.
function noteButtons() {
  // An observer runs as soon as a handler returns, while its event is still being dispatched.
  const asked = latestInput !== null && latestInput.eventPhase !== Event.NONE;
  const arrival = { at: performance.now(), asked };
  const buttons = [...(openDialog() ?? document).querySelectorAll(BUTTONS)];
  const visible = buttons.filter((button) => button.getClientRects().length);
  shown = new Map(visible.map((button) => [button, shown.get(button) ?? arrival]));
}

// A click with no count is from a key or a finger, which was judged already, or a screen reader.
const admitsClick = (event) => event.detail === 0 || (!keyHasPointer && admitsPoint(event));

function admitsPoint({ target, clientX: x, clientY: y, timeStamp: now }) {
  typing = false;
  const control = target.closest("label") ?? target.closest(BUTTONS) ?? target;
  return admits(control, { x, y }, now);
}

function admitsKey(event) {
  const { key, target, repeat } = event;
  const onButton = target.matches(BUTTONS);
  if (key !== "Enter" && !(key === " " && onButton)) {
    typing = digitOf(event) !== null || key === "Backspace";
    lastPress = null;
    return true;
  }
  const endsLostNumber = typing && onButton && !target.matches(REPEATS);
  typing = false;
  return !repeat && admits(target, null, event.timeStamp) && !endsLostNumber;
}

// Whether a press on this control counts. `point` is null for a key.
function admits(control, point, now) {
  const double = lastPress && now < lastPress.at + DOUBLE_PRESS_MS && inSamePlace(control, point);
  const mayRepeat = control === lastPress?.control && control.matches(REPEATS);
  if (double && !mayRepeat) return false;
  const arrival = shown.get(control);
  lastPress = { at: now, control, point, box: control.getBoundingClientRect() };
  return !arrival || arrival.asked || now >= arrival.at + SEEING_MS;
}

// A quick tap on the next key is near the last one too, but that key was there all along.
function inSamePlace(control, point) {
  const { at, box, point: before } = lastPress;
  if (!point || !before) return point === before;
  const { x, y } = point;
  if (Math.hypot(x - before.x, y - before.y) > TAP_REACH) return false;
  const inside = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const wasThereBefore = shown.has(control) && shown.get(control).at < at;
  return inside || !wasThereBefore;
}
