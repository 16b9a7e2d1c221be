// Small helpers for the document. Text only ever goes in as text, never as markup.

import { labels, unbroken } from "../language/language.js";
import { onSettingChange } from "./settings.js";

const KEPT_ANNOUNCEMENTS = 3;

const keptDrawings = new Map();
onSettingChange(() => {
  for (const draw of keptDrawings.values()) draw();
});

export const byId = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export function button(className, label, onPress) {
  const element = make("button", className, label);
  element.type = "button";
  element.addEventListener("click", onPress);
  return element;
}

// Rewriting the same text would make a screen reader say it again.
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

// Draws now, and again if the language changes, until something else is kept under that name.
export function keepDrawn(name, draw) {
  keptDrawings.set(name, draw);
  draw();
}

export const keepText = (id, words) => keepDrawn(id, () => setText(id, words()));

export const keepTitle = (words) =>
  keepDrawn("title", () => {
    document.title = unbroken(labels(words(), "Hit and Blow"));
  });

export function replay(element, animationClass) {
  element.classList.remove(animationClass);
  element.getBoundingClientRect(); // a layout between the two restarts the animation
  element.classList.add(animationClass);
}

// Without a keyboard, a ring round a button that nobody chose would only puzzle.
export function focus(element) {
  element?.focus({ preventScroll: true, focusVisible: matchMedia("(hover: hover)").matches });
}

// Added rather than replaced, so that two pieces of news at once are both heard.
export function announce(text) {
  const region = byId("announcer");
  region.append(make("p", "", text));
  if (region.children.length > KEPT_ANNOUNCEMENTS) region.firstChild.remove();
}

export function showScreen(id) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
}

export const isVisible = (element) => element.offsetParent !== null;

// A click that a key or a screen reader makes has no count.
export const isByPointer = (click) => click.detail > 0;

// The dialog that is open, or null.
export const openDialog = () => document.querySelector("dialog[open]");
