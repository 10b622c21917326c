/** Sends turns one at a time and in order, retrying safely until each is answered. */

import { post } from "./wire.js";

/**
 * @typedef {object} Turn
 * @property {import("./wire.js").Fields} fields
 * @property {string[]} touches the places that it may change; `*` is all of them
 * @property {boolean} [previewed] whether the board already shows it
 */

const FIRST_PAUSE_MS = 300;
const LONGEST_PAUSE_MS = 3000;
// A 500 may be this very move's fault, so it cannot be retried for ever as an outage can.
const TRIES_AFTER_500 = 5;

export class Outbox {
  /** @type {Turn[]} */
  turns = [];

  /**
   * @param {HTMLFormElement} form
   * @param {(reply: import("./wire.js").Reply) => void} onReply
   * @param {(message: string) => void} onTrouble
   */
  constructor(form, onReply, onTrouble) {
    this.form = form;
    this.onReply = onReply;
    this.onTrouble = onTrouble;
    this.sending = false;
  }

  /** @param {Turn} turn */
  add(turn) {
    // The server answers a repeated id without applying it again.
    turn.fields.id = crypto.getRandomValues(new Uint32Array(2)).join("");
    this.turns.push(turn);
    if (!this.sending) void this.#drain();
  }

  /** Whether an unanswered turn may change this place. @param {string} place */
  touches(place) {
    return this.turns.some(({ touches }) => touches.includes(place) || touches.includes("*"));
  }

  async #drain() {
    this.sending = true;
    try {
      await Promise.resolve(); // Let a swap that is under way finish first.
      for (let turn = this.turns[0]; turn; turn = this.turns[0]) {
        const reply = await this.#deliver(turn);
        // After anything but success, what was queued was meant for a board that is not there.
        this.turns = reply.status === 200 ? this.turns.slice(1) : [];
        this.onReply(reply);
      }
    } finally {
      this.sending = false;
    }
  }

  /** @param {Turn} turn */
  async #deliver(turn) {
    for (let tries = 1; ; tries++) {
      const reply = await post(this.form, turn.fields);
      const retry =
        reply.status === 500 ? tries < TRIES_AFTER_500 : !reply.status || reply.status > 500;
      if (!retry) return reply;
      if (tries === 1)
        this.onTrouble("The server is not answering. Your game is safe: trying again…");
      const pause = Math.min(FIRST_PAUSE_MS * 2 ** (tries - 1), LONGEST_PAUSE_MS);
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}
