/** One playable table: takes intents, shows them at once, and swaps in the server's boards. */

import { Board, codeOf } from "./board.js";
import { one } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { Hand } from "./hand.js";
import { morph } from "./morph.js";
import { gliding } from "./motion.js";
import { Outbox } from "./outbox.js";
import { Questions } from "./questions.js";
import { celebrate, skipShows } from "./shows.js";

/** Fires `input` at each intent, `render` after each change and `idle` when all is confirmed. */
export class Table extends EventTarget {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    super();
    this.form = form;
    this.status = one(form, ".status");
    this.board = new Board(one(form, ".board"));
    this.confirmed = this.#snapshot();
    this.outbox = new Outbox(
      form,
      (reply) => this.#receive(reply),
      (message) => this.say(message, "trouble"),
    );
    this.questions = new Questions(form, (reply, unbidden) => this.#receive(reply, unbidden));
    this.hand = new Hand(this.board, this.outbox, this.questions, (card) =>
      this.say(
        `The ${this.board.card(card)?.getAttribute("aria-label") ?? "card"} has nowhere useful to go just now.`,
      ),
    );
    this.#render();
  }

  get isIdle() {
    return !this.outbox.turns.length && !this.hand.waiting.length;
  }

  /**
   * @param {import("./hand.js").Intent} intent
   * @param {() => void} [first] a change to the cards that should glide along with it
   */
  want(intent, first) {
    skipShows();
    this.dispatchEvent(new Event("input"));
    this.hand.waiting.push(intent);
    this.#render(first);
  }

  /**
   * Put a line of the script's own in the status.
   * @param {string} text
   */
  say(text, voice = "plain") {
    const note = Object.assign(document.createElement("span"), { className: `note ${voice}` });
    note.textContent = text;
    this.status.replaceChildren(note);
  }

  /**
   * Tell a screen reader what other players can see.
   * @param {string} text
   */
  announce(text) {
    one(this.form, "[data-announcer]").replaceChildren(text);
  }

  /** @param {import("./wire.js").Reply} reply */
  #receive({ status, body }, unbidden = false) {
    if (status !== 200) this.hand.clear();
    if (status === 200 || status === 409) return this.#render(() => this.#swap(body, unbidden));
    this.#render(() =>
      morph(this.board.element, /** @type {Element} */ (this.confirmed.cloneNode(true))),
    );
    this.say(body || "The server did not answer. Your game is safe: please try again.", "trouble");
  }

  /**
   * @param {string} html
   * @param {boolean} unbidden an answer that nobody asked for should not repeat the status
   */
  #swap(html, unbidden) {
    const swapped = new AbortController();
    const unlessRepeated = (/** @type {Event} */ event) => {
      const { fragment } = /** @type {CustomEvent<{fragment: Node}>} */ (event).detail;
      if (fragment.textContent?.trim() === this.status.textContent?.trim()) event.preventDefault();
    };
    if (unbidden) this.status.addEventListener("htmx:oobBeforeSwap", unlessRepeated, swapped);
    const how = { swapStyle: "morph", swapDelay: 0, settleDelay: 0 };
    htmx.swap(this.board.element, html, how, { contextElement: this.form });
    swapped.abort();
    this.confirmed = this.#snapshot();
    for (const { fields, previewed } of this.outbox.turns) {
      if (previewed && fields.move) this.board.preview(fields.move);
    }
  }

  #snapshot() {
    return this.board.element.cloneNode(true);
  }

  /** @param {() => void} [change] */
  #render(change) {
    const { board, hand } = this;
    const [wasWon, wasHeld] = [board.isWon, hand.held];
    const before = gliding(board, () =>
      keepingFocus(board, () => {
        change?.();
        hand.proceed();
        this.#showWaiting();
        this.dispatchEvent(new Event("render"));
      }),
    );
    if (hand.held !== wasHeld) this.announce(hand.held ? this.#describeHolding(hand.held) : "");
    if (board.isWon && !wasWon) celebrate(board, before);
    if (!this.isIdle) return;
    this.questions.proceed(board.element.dataset.followUp);
    this.dispatchEvent(new Event("idle"));
  }

  /** Input that must wait for the server still shows that it has been noticed. */
  #showWaiting() {
    const { board, hand } = this;
    board.hold(hand.held);
    const clicked = hand.waiting.map((intent) => intent.kind === "click" && intent.card);
    for (const card of board.cards)
      card.classList.toggle("awaited", clicked.includes(codeOf(card)));
    for (const intent of hand.waiting) {
      const resting = intent.kind === "drop" && /^[1-7F]$/.test(intent.over ?? "");
      if (resting) board.preview(`${intent.card}-${intent.over}`);
    }
    // There will be something to undo by the time that a click on Undo is sent.
    if (!this.isIdle)
      this.form.querySelector('[value="undo"]')?.setAttribute("aria-disabled", "false");
  }

  /** @param {string} card */
  #describeHolding(card) {
    const places = this.board
      .destinations(card)
      .map((pile) => pile.getAttribute("aria-label")?.split(",")[0]);
    const fits = places.length ? `It can go to ${places.join(" or ")}.` : "It has nowhere to go.";
    return `Holding the ${this.board.card(card)?.getAttribute("aria-label")}. ${fits}`;
  }
}
