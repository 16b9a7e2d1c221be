// Copying to the clipboard.

import { tr } from "../language/language.js";

const copyByHand = () => tr("Copy the selected link.");

// Copies a field's text, and resolves to `success` or `failure`. Each is a function that says what
// to tell the player.
export async function copyFrom(field, success, failure = copyByHand) {
  try {
    await navigator.clipboard.writeText(field.value);
    return success;
  } catch {
    // Browsers withhold the clipboard on plain http, but still copy a selection.
    field.focus();
    field.select();
    return document.execCommand("copy") ? success : failure;
  }
}
