/** Going to another page loses neither the game nor a move that is still on its way. */

import { closest } from "./dom.js";

// With the server down the queue never empties, and the player must not be held here.
const LONGEST_WAIT_MS = 10_000;

/** @param {import("./table.js").Table} table */
export function guardExits(table) {
  let leaving = false;

  /**
   * @param {Event} event
   * @param {() => void} again
   */
  function afterMoves(event, again) {
    if (event.defaultPrevented || table.isIdle || leaving) return;
    event.preventDefault();
    const waiting = new AbortController();
    const leave = () => {
      if (waiting.signal.aborted) return;
      waiting.abort();
      leaving = true;
      again();
      leaving = false;
    };
    table.addEventListener("idle", leave, waiting);
    setTimeout(leave, LONGEST_WAIT_MS);
  }

  // The home page shows whichever deal was moved last, so a game there needs its own address.
  const pin = () => history.replaceState(null, "", table.form.action);
  table.addEventListener("input", pin, { once: true });

  addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || event.defaultPrevented) return;
    if (table.board.element.dataset.rev !== "0") pin();
    afterMoves(event, () => form.requestSubmit());
  });
  addEventListener("click", (event) => {
    const link = closest(event.target, 'a[href^="/"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (table.board.element.dataset.rev !== "0") pin();
    afterMoves(event, () => link.click());
  });
}
