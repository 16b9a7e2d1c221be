import { tr } from "./language.js";

// Copies a field's link, and resolves to a function that says what to tell the player, as
// `success` does.
export async function copyFrom(field, success) {
  try {
    await navigator.clipboard.writeText(field.value);
    return success;
  } catch {
    // Browsers withhold the clipboard on plain http, but still copy a selection.
    field.focus();
    field.select();
    return document.execCommand("copy") ? success : () => tr("Copy the selected link.");
  }
}
