/** One sitting at a board: its moves, undo, the timer, saving, and the result. */

/** @import { Board } from "../engine/core/board.js" */
/** @import { Result } from "../store/record.js" */
/** @import { Game } from "./game.js" */
/** @typedef {"daily" | "practice" | "preview"} Mode A preview is never saved. */
import { dayAt } from "../engine/schedule.js";
import { loadProgress, saveProgress } from "../store/progress.js";
import { FORMAT } from "../store/record.js";
import { resultOf, saveResult } from "../store/results.js";

/** @param {unknown} one @param {unknown} other */
const equal = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// Phones reload tabs unasked, so this many steps of undo are saved too.
const SAVED_UNDO = 10;
// Thinking before the first move is play too, and may have started before midnight.
const THINKING_MS = 3_600_000;

export class Session {
  /** @type {any[]} */
  past = [];
  /** @type {any[]} */
  future = [];
  hints = 0;
  solved = false;
  /** @type {string | null} */
  #begun = null;
  #opened = Date.now();
  #lastHint = "";
  #banked = 0;
  /** @type {number | null} */
  #runningSince = null;

  /** @param {Board} board @param {Game} game @param {Mode} mode */
  constructor(board, game, mode) {
    this.board = board;
    this.game = game;
    this.mode = mode;
    this.position = game.start;
    this.sync();
    const past = mode === "preview" ? null : loadProgress(this.#slot)?.past;
    this.past = Array.isArray(past) ? past.filter(game.accepts) : [];
  }

  /** Milliseconds with the board in view. */
  get elapsed() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#banked + running);
  }

  /** @returns {Result | null} The result that stands for this board: its first solve. */
  get result() {
    const held = this.mode === "preview" ? null : resultOf(this.board.id);
    return held?.mode === this.mode ? held : null;
  }

  /** @returns {Result} This sitting, as a result. */
  get outcome() {
    const { id, game, date } = this.board;
    const { score } = this.game.review(this.position);
    return {
      format: FORMAT,
      id,
      game,
      date,
      mode: this.mode === "daily" ? "daily" : "practice",
      begun: this.#begun ?? dayAt(Date.now()),
      seconds: Math.max(1, Math.floor(this.elapsed / 1000)),
      hints: this.hints,
      ...(score && { pieces: score.pieces }),
    };
  }

  /** Run or pause the timer. @param {boolean} running */
  run(running) {
    this.#banked = this.elapsed;
    this.#runningSince = running && !this.solved ? performance.now() : null;
  }

  /** @param {any} position */
  play(position) {
    if (this.solved || equal(position, this.position)) return;
    this.future = [];
    this.#moveTo(position, this.past);
  }

  undo() {
    if (this.past.length && !this.solved) this.#moveTo(this.past.pop(), this.future);
  }

  redo() {
    if (this.future.length && !this.solved) this.#moveTo(this.future.pop(), this.past);
  }

  /** @param {string} hint The same one twice running counts once. */
  countHint(hint) {
    if (hint !== this.#lastHint) this.hints++;
    this.#lastHint = hint;
    this.save();
  }

  /** Start a solved board afresh. Its first result stands. */
  replay() {
    [this.past, this.future, this.position] = [[], [], this.game.start];
    [this.hints, this.#banked, this.solved] = [0, 0, false];
    this.#lastHint = "";
    this.#begun = dayAt(Date.now());
    this.save();
  }

  save() {
    if (this.mode === "preview") return;
    const { position, elapsed, hints, solved } = this;
    const past = solved ? [] : this.past.slice(-SAVED_UNDO);
    const [begun, lastHint] = [this.#begun, this.#lastHint];
    saveProgress(this.#slot, { position, past, elapsed, hints, lastHint, solved, begun });
  }

  /** Take up whatever was last saved, here or in another tab. */
  sync() {
    const saved = this.mode === "preview" ? null : loadProgress(this.#slot);
    if (saved && this.game.accepts(saved.position)) {
      if (!equal(saved.position, this.position)) {
        this.past.push(this.position);
        this.future = [];
      }
      const kept = saved.solved || this.solved ? 0 : this.elapsed;
      this.#banked += Math.max(saved.elapsed, kept) - this.elapsed;
      [this.position, this.hints, this.#begun] = [saved.position, saved.hints, saved.begun];
      this.#lastHint = saved.lastHint ?? "";
    }
    // A result with no moves behind it was imported, or has outlived them.
    this.solved =
      this.game.review(this.position).solved ||
      Boolean(this.result && (saved?.solved || !this.#begun));
    if (this.solved) this.run(false);
  }

  /** Practice on a day's board must leave that day's own game alone. */
  get #slot() {
    return `${this.mode}:${this.board.id}`;
  }

  /** @param {any} position @param {any[]} history Where the position that is left goes. */
  #moveTo(position, history) {
    history.push(this.position);
    this.position = position;
    this.#begun ??= dayAt(Date.now() - this.#opened < THINKING_MS ? this.#opened : Date.now());
    this.solved = this.game.review(position).solved;
    if (this.solved) {
      this.run(false);
      if (this.mode !== "preview") saveResult(this.outcome);
    }
    this.save();
  }
}
