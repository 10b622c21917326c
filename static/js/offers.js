/** An offer gives way to the next one, so a double-click must not press them both. */

import { closest } from "./dom.js";

const DOUBLE_TAP_MS = 350;

/** @param {import("./table.js").Table} table */
export function takeOffersOnce(table) {
  /** @type {MouseEvent | null} The press of an offer, until the player does anything else. */
  let last = null;
  /** @type {MouseEvent | null} */
  let pressing = null;

  table.addEventListener("input", () => {
    [last, pressing] = [pressing, null];
  });

  /** @param {MouseEvent} click */
  function isEcho(click) {
    if (!last) return false;
    // Not every browser counts taps in `detail`.
    const tapped = click.detail > 0 && matchMedia("(pointer: coarse)").matches;
    const soon = click.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
    return click.detail > 1 || !table.isIdle || (tapped && soon);
  }

  table.form.addEventListener("click", (click) => {
    if (!closest(click.target, ".offer:not([data-repeatable], [data-autoplay])")) return;
    if (isEcho(click)) click.preventDefault();
    else pressing = click;
  });
}
