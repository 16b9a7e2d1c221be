// What the browser remembers. Storage may be blocked or full; the page then plays on without it.

const PREFIX = "hitblow.";

export function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export const load = (name) => attempt(() => JSON.parse(localStorage.getItem(PREFIX + name)), null);

export const save = (name, value) =>
  attempt(() => localStorage.setItem(PREFIX + name, JSON.stringify(value)));

export const discard = (name) => attempt(() => localStorage.removeItem(PREFIX + name));

export const savedNames = () =>
  attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
