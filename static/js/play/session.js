/**
 * One sitting at a board: its moves, undo, the time, and the result. Each change starts from what
 * is stored, so a tab that has fallen behind never saves over another's moves.
 */

/** @import { Board } from "../engine/core/board.js" */
/** @import { Progress } from "../store/progress.js" */
/** @import { Result } from "../store/result_format.js" */
/** @import { Game } from "./game.js" */
/** @typedef {"daily" | "practice" | "preview"} Mode A preview is never saved. */
import { dayOf, today, zoneNow } from "../shared/clock.js";
import { LONGEST_MOVES } from "../shared/link_params.js";
import { scoreField, scoreIn } from "../shared/score.js";
import { THINKING_MS, loadProgress, saveProgress } from "../store/progress.js";
import { FORMAT, isCount } from "../store/result_format.js";
import { resultOf, saveResult } from "../store/results.js";
import { announce, dependOn } from "../store/store.js";
import { Stopwatch } from "./stopwatch.js";

/** @param {unknown} one @param {unknown} other */
const equal = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);

// Phones reload tabs unasked, so this many steps of undo are saved too.
const SAVED_UNDO = 10;

export class Session {
  /** @type {any[]} */
  past = [];
  /** @type {any[]} */
  future = [];
  /** For each cell, the number of the move that last changed it. @type {number[]} */
  ages = [];
  hints = 0;
  solved = false;
  /** @type {string | null} */
  #begun = null;
  /** The time zone of that day, unless it is UTC. @type {string | undefined} */
  #zone = undefined;
  /** When the board was last in view on its own day, if it ever was. */
  #seen = 0;
  #lastHint = "";
  #stopwatch = new Stopwatch();
  /** The stored progress that this sitting last read or wrote, as JSON. */
  #known = "";

  /** @param {Board} board @param {Game} game @param {Mode} mode */
  constructor(board, game, mode) {
    this.board = board;
    this.game = game;
    this.mode = mode;
    this.position = game.start;
    if (today() === board.date) this.#seen = Date.now();
    this.sync();
  }

  /** Milliseconds with the board in view. */
  get elapsed() {
    return this.#stopwatch.elapsed;
  }

  get isBegun() {
    return Boolean(this.#begun);
  }

  /** @returns {Result | null} The stored result for this board, which is its first solve. */
  get result() {
    const held = this.mode === "preview" ? null : resultOf(this.board.id);
    return held?.mode === this.mode ? held : null;
  }

  /** Whether a win would be recorded, as it would not in a preview or a replay. */
  get isFirstAttempt() {
    return this.mode !== "preview" && !this.result;
  }

  /** What is shown and shared, since a replay is played knowing the answer. */
  get firstSolve() {
    return this.result ?? this.outcome;
  }

  /** Differs whenever the board or its buttons need drawing again. */
  get summary() {
    const { position, solved, past, future, result } = this;
    return JSON.stringify([position, solved, past.length, future.length, result]);
  }

  /** @returns {Result} This sitting, as a result. */
  get outcome() {
    const { id, game, date, level } = this.board;
    const { score } = this.game.review(this.position);
    return {
      format: FORMAT,
      id,
      game,
      date,
      mode: this.mode === "daily" ? "daily" : "practice",
      begun: this.#begun ?? today(),
      ...(this.#zone && { zone: this.#zone }),
      ...(this.mode === "practice" && level && { level }),
      seconds: Math.max(1, Math.floor(this.elapsed / 1000)),
      hints: this.hints,
      ...scoreField(game, scoreIn(game, score)),
      ...(this.game.replay && { moves: this.game.replay.encode(this.position) }),
    };
  }

  /** Run or pause the timer. @param {boolean} running */
  run(running) {
    if (running && today() === this.board.date) this.#seen = Date.now();
    this.#stopwatch.run(running && !this.solved);
  }

  /** @param {any} position */
  play(position) {
    this.sync();
    if (this.solved || equal(position, this.position)) return;
    if (equal(this.#marksIn(position), this.#marksIn(this.position))) {
      // Only a setting has changed, which is no move.
      this.position = position;
      return this.#write();
    }
    this.future = [];
    this.#moveTo(position, this.past);
  }

  restart() {
    this.sync();
    this.play(this.#withSettings(this.game.start));
  }

  undo() {
    this.sync();
    if (this.past.length && !this.solved)
      this.#moveTo(this.#withSettings(this.past.pop()), this.future);
  }

  redo() {
    this.sync();
    if (this.future.length && !this.solved)
      this.#moveTo(this.#withSettings(this.future.pop()), this.past);
  }

  /** @param {string} hint The same one twice running counts once. */
  countHint(hint) {
    this.sync();
    if (hint !== this.#lastHint) this.hints++;
    this.#lastHint = hint;
    this.#write();
  }

  /** Start a solved board afresh. Its first result stands. */
  replay() {
    this.sync();
    if (!this.solved) return;
    [this.past, this.future, this.ages, this.position] = [[], [], [], this.game.start];
    [this.hints, this.#lastHint, this.solved] = [0, "", false];
    this.#stopwatch.run(false, 0);
    this.#begin(Date.now());
    this.#write();
  }

  /** Saves the time, which passes between moves too. */
  save() {
    this.sync();
    this.#write();
  }

  #write() {
    announce(this);
    if (this.mode === "preview") return;
    const { position, ages, elapsed, hints, solved } = this;
    const past = this.#savedPast;
    const [begun, seen, lastHint] = [this.#begun, this.#seen, this.#lastHint];
    saveProgress(this.#slot, {
      position,
      past,
      ages,
      elapsed,
      hints,
      lastHint,
      solved,
      begun,
      zone: this.#zone,
      seen,
    });
    this.#known = JSON.stringify(loadProgress(this.#slot));
  }

  /** Catches up with the store. A view that calls this runs again whenever the session changes. */
  sync() {
    dependOn(this);
    const saved = this.mode === "preview" ? null : loadProgress(this.#slot);
    const text = JSON.stringify(saved);
    if (saved && text !== this.#known && this.game.accepts(saved.position)) this.#adopt(saved);
    this.#known = text;
    const [{ result }, isWon] = [this, this.game.review(this.position).solved];
    // A result with no saved moves was imported, or its moves have been pruned.
    this.solved = isWon || Boolean(result && (saved?.solved || !this.#begun));
    if (!this.solved) return;
    this.run(false);
    if (!isWon) this.position = this.#winningPosition(result?.moves) ?? this.position;
    // An earlier release may not have taken this position for a win.
    if (!result && saved && !saved.solved && equal(saved.position, this.position))
      saveResult(this.outcome);
  }

  /** @param {Progress} saved */
  #adopt(saved) {
    // The other tab's move may have been an undo, so its history comes with it.
    const past = Array.isArray(saved.past) ? saved.past.filter(this.game.accepts) : [];
    if (!equal([saved.position, past], [this.position, this.#savedPast]))
      [this.past, this.future, this.position] = [past, [], saved.position];
    if (Array.isArray(saved.ages) && saved.ages.every(isCount)) this.ages = saved.ages;
    if (isCount(saved.seen) && saved.seen <= Date.now() && dayOf(saved.seen) === this.board.date)
      this.#seen = Math.max(this.#seen, saved.seen);
    const isUnderWay = !saved.solved && !this.solved;
    const elapsed = Math.max(saved.elapsed, isUnderWay ? this.elapsed : 0);
    this.#stopwatch.run(isUnderWay && this.#stopwatch.isRunning, elapsed);
    [this.hints, this.#begun, this.#zone] = [saved.hints, saved.begun, saved.zone];
    this.#lastHint = saved.lastHint ?? "";
  }

  /** @param {unknown} moves A result's, which may have come from any file. */
  #winningPosition(moves) {
    const { game } = this;
    const isReadable = typeof moves === "string" && moves.length <= LONGEST_MOVES;
    const last = isReadable && game.replay?.decode(moves).at(-1);
    return last && game.accepts(last) && game.review(last).solved ? last : null;
  }

  /** Looking at a board on its own day counts as beginning it, if the first move follows soon. */
  get #beginning() {
    const ago = Date.now() - this.#seen;
    return ago >= 0 && ago < THINKING_MS ? this.#seen : Date.now();
  }

  /** @param {number} time */
  #begin(time) {
    const [day, own] = [dayOf(time), this.board.date ?? ""];
    // After travelling west, a player may hold a board whose date is still ahead of their clock.
    this.#begun = this.mode === "daily" && own > day ? own : day;
    this.#zone = zoneNow() === "UTC" ? undefined : zoneNow();
  }

  get #savedPast() {
    return this.solved ? [] : this.past.slice(-SAVED_UNDO);
  }

  /** Practice on a day's board must leave that day's own game alone. */
  get #slot() {
    return `${this.mode}:${this.board.id}`;
  }

  /** @param {any} position @param {any} [source] @returns {any} With the source's settings. */
  #withSettings(position, source = this.position) {
    const differing = this.game.settings?.filter((name) => position[name] !== source[name]) ?? [];
    return differing.reduce((all, name) => ({ ...all, [name]: source[name] }), position);
  }

  /** @param {any} position */
  #marksIn(position) {
    return this.#withSettings(position, {});
  }

  /** @param {any} position @param {any[]} history Where the position that is left goes. */
  #moveTo(position, history) {
    history.push(this.position);
    const move = Math.max(0, ...this.ages) + 1;
    const changes = this.game.changes?.(this.position, position) ?? [];
    this.ages = changes.map((changed, cell) => (changed ? move : (this.ages[cell] ?? 0)));
    this.position = position;
    if (!this.#begun) this.#begin(this.#beginning);
    this.solved = this.game.review(position).solved;
    if (this.solved) {
      this.run(false);
      if (this.mode !== "preview") saveResult(this.outcome);
    }
    this.#write();
  }
}
