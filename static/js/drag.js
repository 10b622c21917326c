/** A run in the player's hand, and where it would land. */

import { placeOf } from "./board.js";
import { one } from "./dom.js";
import { offset } from "./motion.js";

// How far a card may miss a pile, as a share of its width, and still land there if it fits.
const FORGIVENESS = 0.3;

export class Drag {
  /**
   * @param {import("./board.js").Board} board
   * @param {string} card
   * @param {DOMRect} start where the card lay when it was grabbed
   */
  constructor(board, card, start) {
    this.board = board;
    this.card = card;
    this.start = start;
    this.at = start;
    /** @type {HTMLElement[]} */
    this.run = [];
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  moveBy(dx, dy) {
    const { x, y, width, height } = this.start;
    this.at = new DOMRect(x + dx, y + dy, width, height);
    this.draw();
  }

  /** Draw the run under the pointer, wherever the latest board has its cards. */
  draw() {
    this.run = this.board.run(this.card);
    const place = this.run[0]?.getBoundingClientRect() ?? this.at;
    for (const card of this.run) {
      const face = one(card, ".face");
      for (const animation of face.getAnimations()) animation.cancel();
      face.style.translate = offset(this.at, place);
      card.classList.add("dragged");
    }
    this.board.hold(this.card);
  }

  release() {
    for (const card of this.run) {
      one(card, ".face").removeAttribute("style");
      card.classList.remove("dragged");
    }
  }

  /**
   * Judged by where the card is, not the pointer.
   * @returns {import("./hand.js").Drop}
   */
  drop() {
    const from = this.board.pileOf(this.card);
    const touched = this.#overlapping(0);
    // A card let go over its own pile, or just off it, was not meant to leave.
    const stayed = touched[0] === placeOf(from);
    const reach = this.at.width * (stayed ? -FORGIVENESS : FORGIVENESS);
    const near = this.#overlapping(reach).filter((place) => place !== placeOf(from));
    return { kind: "drop", card: this.card, from, near, over: stayed ? undefined : touched[0] };
  }

  /**
   * The places that the card overlaps, most first.
   * @param {number} margin
   */
  #overlapping(margin) {
    const { left, right, top, bottom } = this.at;
    const shares = this.board.piles.map((pile) => {
      const box = pile.getBoundingClientRect();
      const across = Math.min(right + margin, box.right) - Math.max(left - margin, box.left);
      const down = Math.min(bottom + margin, box.bottom) - Math.max(top - margin, box.top);
      return {
        place: placeOf(pile.dataset.pile ?? ""),
        area: Math.max(across, 0) * Math.max(down, 0),
      };
    });
    const overlapped = shares.filter(({ area }) => area > 0).sort((a, b) => b.area - a.area);
    return overlapped.map(({ place }) => place);
  }
}
