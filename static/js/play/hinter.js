/** The hint on show: asking for one, keeping it while it is being followed, and counting it. */

/** @import { Hint } from "./game.js" */
/** @import { Session } from "./session.js" */
import { computeHint } from "../device/compute.js";

export class Hinter {
  /** @type {Hint | null} */
  shown = null;
  /** The position that the hint was given for. @type {any} */
  #asked;
  #thinking = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @returns {Promise<boolean>} Whether there is now a hint on show. */
  async ask() {
    if (this.#thinking) return false;
    const { session } = this;
    this.#thinking = true;
    this.#asked = session.position;
    try {
      const hint = await computeHint(session.board, this.#asked);
      if (!hint || JSON.stringify(session.position) !== JSON.stringify(this.#asked)) return false;
      this.shown = hint;
      session.countHint(`${hint.text} ${hint.targets}`);
      return true;
    } finally {
      this.#thinking = false;
    }
  }

  /** A hint can take several taps to follow, so it stays until it is met or the player moves on. */
  review() {
    const { game, position } = this.session;
    const hint = this.shown;
    if (!hint || JSON.stringify(position) === JSON.stringify(this.#asked)) return;
    const following = hint.kind === "step" && game.follows?.(hint, this.#asked, position);
    if (!following || this.session.solved) this.shown = null;
  }
}
