/** Classic QUARC's page: the clock, pausing, saving and the best score. */

/** @import { Table } from "../../play/game.js" */
/** @import { Ghost, Move, Turn } from "./rules.js" */
import { CELL } from "../../draw/scene.js";
import { numeral, paragraph, t } from "../../engine/core/messages.js";
import { measureHeadroom } from "../../play/headroom.js";
import { preventFlings } from "../../play/input/flings.js";
import { DOUBLE_TAP_MS, ignoreDoubleTap } from "../../play/input/double_tap.js";
import { keepKeysOnTheBoard, mayBeShortcut } from "../../play/input/keyboard.js";
import { shortcutKey } from "../../play/input/shortcut_keys.js";
import { instructions } from "../../play/panels/how_to.js";
import { MessageLine } from "../../play/panels/message_line.js";
import { button, find, html, iconButton, setText } from "../../shared/dom.js";
import { bestScore, saveBest } from "../../store/bests.js";
import { FORMAT, isCount } from "../../store/result_format.js";
import { CANNOT_SAVE, canSave } from "../../store/storage.js";
import { read, subscribe, update } from "../../store/store.js";
import { ClassicGame, LEVEL_MS, MOST_GOLD, RUN_FOR_GOLD } from "./classic_rules.js";
import { CONTROLS } from "./play.js";
import { ROWS } from "./rules.js";
import { WellView } from "./view.js";
import { sayOutcome } from "./words.js";

const [GAME, MODE] = ["quarc", "classic"];
const SAVED = `mode:${GAME}:${MODE}:game`;
// A tab that stalls must not cost the player a piece.
const LONGEST_FRAME_MS = 100;

const RULES = [
  t(
    "Pieces fall by themselves. Land them so that bulges meet scoops: two bulges in one cell destroy the piece.",
  ),
  t("A full row vanishes. Rows score most, and several at once score far more."),
  t(
    "A cleared row, or {run, plural, one {# snug landing} other {# snug landings}} running, earns a golden piece, which fills any buried hole. You can hold {most}.",
    { run: RUN_FOR_GOLD, most: MOST_GOLD },
  ),
  t(
    "Every {seconds, plural, one {# second} other {# seconds}} the level rises: pieces fall faster, and score more. The game ends when one rests above the top.",
    { seconds: LEVEL_MS / 1000 },
  ),
  t("P or Escape pauses. Your game is kept if you leave."),
];

class FallingView extends WellView {
  /** When a piece last set by itself, or the game went on. A drop just after is an echo of that. */
  setAt = -Infinity;

  /** @returns {ClassicGame} */
  get game() {
    return this.table.position();
  }

  rowsToClear() {
    return 0;
  }

  /** @returns {[name: string, value: number][]} */
  figures() {
    const { state, run, rows, level } = this.game;
    return [
      [t("Gold"), state.golden],
      [t("snug landings in a row::Run"), run],
      [t("Rows"), rows],
      [t("Level"), level],
    ];
  }

  /** @param {Ghost} landing */
  foretell(landing) {
    const isPlain = landing.outcome === "snug" && !this.game.earnsGold;
    return isPlain
      ? t("A snug fit. Every {run} in a run earn gold.", { run: RUN_FOR_GOLD })
      : super.foretell(landing);
  }

  landing() {
    return this.game.landing(this.x, this.rotation);
  }

  /** @param {Move} move @returns {[Turn, string]} */
  make(move) {
    const turn = this.game.play(move);
    this.table.play(this.game);
    return [turn, paragraph(sayOutcome(turn), t("Score {score}.", { score: this.game.score }))];
  }

  /** @param {number} x @param {number} [turns] */
  aim(x, turns = 0) {
    if (!this.over) super.aim(this.game.slide(this.x, this.within(x)), turns);
  }

  /** On the floor a piece may roll back, and a press must still move it. @param {number} way */
  step(way) {
    const before = this.landing().x;
    super.step(way);
    if (this.landing().x === before) super.step(way);
  }

  drop() {
    if (this.game.elapsed - this.setAt > DOUBLE_TAP_MS) super.drop();
  }

  /** @param {number} ms */
  fall(ms) {
    if (this.game.fall(ms, this.x)) {
      super.drop();
      this.setAt = this.game.elapsed;
    }
    this.showHeight();
  }

  /** A new piece waits in full view until it has fallen that far, unless it would land higher. */
  showHeight() {
    const top = Math.max(ROWS - 1, this.over ? 0 : this.landing().y);
    const down = (ROWS - 1 - Math.min(this.game.height, top)) * CELL - 10;
    this.held.setAttribute("transform", `translate(0 ${down})`);
  }
}

const newGame = () => new ClassicGame(crypto.getRandomValues(new Uint32Array(1))[0]);

const best = () => bestScore(GAME, MODE);

class Classic {
  game = newGame();
  running = false;
  /** The saved game, as this page last read or wrote it. @type {any} */
  #known = null;
  #toBeat = best();
  #lastFrame = 0;
  #frame = 0;
  #message = new MessageLine();
  #score = html("span", { role: "status", "aria-label": t("Score"), "aria-live": "off" });
  #pause = iconButton(t("Pause"), () => this.#run(false), "pause");
  #cover = html("div", { class: "cover" });

  /** @param {HTMLElement} player */
  constructor(player) {
    this.player = player;
    const [stage, tools] = [find(".stage", player), html("div", { class: "tools" })];
    const narrator = html("p", { class: "unseen", "aria-live": "polite" });
    find(".status", player).replaceChildren(this.#score, this.#pause);
    find(".controls", player).replaceChildren(tools, this.#message.element, narrator);
    /** @type {Table} */
    const table = {
      stage,
      tools,
      position: () => this.game,
      play: () => this.#moved(),
      announce: (words) => setText(narrator, words),
      say: (words) => this.#say(words),
    };
    this.view = new FallingView(table, (game) => game.state);
    stage.append(this.#cover);

    preventFlings(player);
    keepKeysOnTheBoard(
      player,
      () => this.view.focus(),
      () => this.running,
    );
    document.addEventListener("visibilitychange", () => this.#run(false));
    for (const type of ["pagehide", "blur"]) addEventListener(type, () => this.#run(false));
    document.addEventListener("keydown", (event) => {
      const isPlain = mayBeShortcut(event) && !(event.repeat || event.ctrlKey || event.metaKey);
      if (!isPlain || this.game.over || !["p", "escape"].includes(shortcutKey(event))) return;
      event.preventDefault();
      this.#run(!this.running);
    });
    this.#show();
    subscribe(() => {
      this.#catchUp();
      setText(
        find(".facts", player),
        t("Best: {score}", { score: Math.max(best(), this.game.score) }),
      );
    });
  }

  /** Takes up the saved game, paused, if this page did not write it. @returns {boolean} Whether it did so. */
  #catchUp() {
    const saved = read(SAVED);
    if (JSON.stringify(saved) === JSON.stringify(this.#known)) return false;
    cancelAnimationFrame(this.#frame);
    [this.#known, this.running, this.#toBeat] = [saved, false, best()];
    this.game = ClassicGame.resumed(saved) ?? newGame();
    const { x, rotation } = saved ?? {};
    if (isCount(x) && isCount(rotation))
      [this.view.x, this.view.rotation] = [this.view.within(x), rotation % 4];
    this.#show();
    return true;
  }

  /** @param {boolean} running */
  #run(running) {
    if (this.#catchUp() || running === this.running) return;
    this.running = running;
    cancelAnimationFrame(this.#frame);
    [this.#lastFrame, this.view.setAt] = [performance.now(), this.game.elapsed];
    if (running) this.#frame = requestAnimationFrame(() => this.#tick());
    else this.#save();
    this.#show();
    if (running) this.view.focus();
  }

  #tick() {
    if (document.querySelector("dialog:modal")) return this.#run(false);
    const [now, { level }] = [performance.now(), this.game];
    this.#frame = requestAnimationFrame(() => this.#tick());
    this.view.fall(Math.min(now - this.#lastFrame, LONGEST_FRAME_MS));
    this.#lastFrame = now;
    if (this.running && this.game.level !== level) this.#show();
  }

  #moved() {
    if (this.#catchUp()) return;
    if (this.game.over) return this.#run(false);
    this.#save();
    this.#show();
  }

  #save() {
    const { game, view } = this;
    this.#known = game.over ? null : { ...game.toJSON(), x: view.x, rotation: view.rotation };
    update(SAVED, () => this.#known);
    saveBest({ format: FORMAT, game: GAME, mode: MODE, score: game.score, rows: game.rows });
  }

  #playAgain() {
    [this.game, this.#toBeat, this.view.rotation] = [newGame(), best(), 0];
    this.#run(true);
  }

  /** The new game holds the paused one, for Undo, until it is itself played. */
  #setAside() {
    update(SAVED, (replaced) => ({ ...newGame().toJSON(), x: this.view.x, rotation: 0, replaced }));
    ignoreDoubleTap(this.#cover);
  }

  #takeBack() {
    update(SAVED, (held) => held?.replaced ?? held);
    ignoreDoubleTap(this.#cover);
  }

  #show() {
    const { game, running } = this;
    this.player.dataset.state = running ? "playing" : game.over ? "over" : "paused";
    this.#pause.disabled = !running;
    setText(this.#score, numeral(game.score));
    this.view.show(game, { solved: !running });
    this.view.showHeight();
    this.#cover.hidden = running;
    if (!running) this.#showCover();
    if (!running || !game.state.used) this.#say(game.over ? "" : instructions({ CONTROLS }));
  }

  #showCover() {
    const { over, elapsed, score, rows } = this.game;
    const title = over
      ? score > this.#toBeat
        ? t("A new best!")
        : t("Topped out")
      : elapsed
        ? t("Paused")
        : t("How long can you last?");
    const go = over
      ? button(t("Play again"), () => this.#playAgain())
      : button(elapsed ? t("Resume") : t("button::Start"), () => this.#run(true));
    go.className = "primary";
    // The keys that drop pieces are still being pressed when the last one lands.
    const shownAt = performance.now();
    go.onkeydown = (event) => {
      const isRepeat = event.repeat || performance.now() - shownAt < 2 * DOUBLE_TAP_MS;
      if (over && isRepeat && event.key !== "Tab") event.preventDefault();
    };
    this.#cover.replaceChildren(
      html("h2", {}, title),
      elapsed
        ? html(
            "p",
            {},
            t(
              "{score, plural, one {# point} other {# points}}, {rows, plural, one {# row} other {# rows}}",
              { score, rows },
            ),
          )
        : "",
      go,
      elapsed && !over ? button(t("New game"), () => this.#setAside()) : "",
      !elapsed && this.#known?.replaced ? button(t("Undo"), () => this.#takeBack()) : "",
    );
    if (over) ignoreDoubleTap(this.#cover);
    go.focus({ preventScroll: true });
  }

  /** @param {string} words */
  #say(words) {
    this.#message.show(words, "", canSave() ? "" : CANNOT_SAVE);
  }
}

/** @param {HTMLElement} player */
export function start(player) {
  player.classList.add("classic");
  find(".rules ul").replaceChildren(...RULES.map((rule) => html("li", {}, rule)));
  measureHeadroom(player);
  new Classic(player);
}
