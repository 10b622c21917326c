/** Brings each table on the page to life. Without this script they work as ordinary forms. */

import { offerAutoplay } from "./autoplay.js";
import { pileAt } from "./board.js";
import { all, closest } from "./dom.js";
import { rove } from "./focus.js";
import { handleKey } from "./keyboard.js";
import { cardAt, clickOn, Pointer } from "./pointer.js";
import { showDeal, skipShows } from "./shows.js";
import { Table } from "./table.js";

document.documentElement.classList.add("scripted");

const tables = [...document.forms].filter((form) => "table" in form.dataset).map(seat);
const mainTable = tables.find((table) => table.board.element.id === "board");
const newDeal = document.forms.namedItem("new-deal");

addEventListener("pointerdown", skipShows, { capture: true });
addEventListener("keydown", (event) => {
  skipShows();
  const table = tables.find(({ form }) => form.contains(document.activeElement)) ?? mainTable;
  if (table) handleKey(table, event);
});
for (const button of all(document, "[data-copy]"))
  button.addEventListener("click", () => void copy(button));

if (mainTable && newDeal) {
  if (mainTable.board.element.dataset.rev === "0") showDeal(mainTable.board);
  addEventListener("submit", (event) => leave(mainTable, event));
}

/** @param {HTMLFormElement} form */
function seat(form) {
  const table = new Table(form);
  const pointer = new Pointer(table);
  offerAutoplay(table);
  form.addEventListener("focusin", (event) => pileAt(event.target) && rove(table.board));
  addEventListener("keydown", (event) => event.key === "Escape" && pointer.cancel());

  form.addEventListener("click", (event) => {
    const pile = pileAt(event.target);
    if (!pile) return;
    event.preventDefault();
    if (!pointer.echoes(event)) table.want(clickOn(pile, cardAt(event.target)));
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!(event.submitter instanceof HTMLButtonElement)) return;
    const { name, value } = event.submitter;
    closest(event.submitter, "[popover]")?.hidePopover?.();
    table.want(
      name === "ask" ? { kind: "ask", question: value } : { kind: "command", move: value },
    );
  });
  return table;
}

/**
 * Before another deal is opened, let queued moves land, and make Back return to this one.
 * @param {Table} table
 * @param {SubmitEvent} event
 */
function leave(table, event) {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
  if (table.isIdle) return history.replaceState(null, "", table.form.action);
  event.preventDefault();
  table.addEventListener("idle", () => form.requestSubmit(), { once: true });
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
