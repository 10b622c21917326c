/** The menu and the other sheets. They are popovers, so they open without this script. */

import { all, closest } from "./dom.js";

export function equipSheets() {
  for (const sheet of all(document, ".sheet")) returnFocusAfter(sheet);
  for (const button of all(document, "[data-copy]"))
    button.addEventListener("click", () => void copy(button));

  // A deal opened by its number takes the mode that is chosen above it.
  document.getElementById("menu")?.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.name !== "draw") return;
    document.getElementById("deal-draw")?.setAttribute("value", target.value);
  });
}

/**
 * Browsers do this themselves, but not for a sheet that was opened from another.
 * @param {HTMLElement} sheet
 */
function returnFocusAfter(sheet) {
  /** @type {HTMLElement | null} */
  let opener = null;
  sheet.addEventListener("beforetoggle", () => {
    if (!sheet.matches(":popover-open")) opener = closest(document.activeElement, ".sheet button");
    else if (sheet.contains(document.activeElement)) opener?.focus();
  });
}

/** @param {HTMLElement} button */
async function copy(button) {
  const field = document.getElementById(button.dataset.copy ?? "");
  if (!(field instanceof HTMLInputElement)) return;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    button.textContent = "Copied";
  } catch {
    // Browsers offer the clipboard only over HTTPS or on localhost.
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
}
