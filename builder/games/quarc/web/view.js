/** QUARC's well and its buttons. */

/** @import { Ghost, Golden, Hole, Move, State, Turn } from "./rules.js" */
/** @import { Table } from "../../play/game.js" */
import { keyedChildren, layer } from "../../draw/layer.js";
import { painted, sceneElement } from "../../draw/paint.js";
import { crossAt } from "../../draw/parts.js";
import { SHAPE_FILLS, piece } from "./picture.js";
import { CELL, joined, line, rect, styled } from "../../draw/scene.js";
import { paragraph, t } from "../../engine/core/messages.js";
import { COLS, ROWS, ghost, holes, tiles, upcoming } from "./rules.js";
import { button, html, iconButton, prefersReducedMotion, svg } from "../../shared/dom.js";
import { listenToWell, spotIn } from "./input.js";
import { createPanel } from "./panel.js";
import { heart, outline, pointAt, sparkle, tileShapes } from "./tiles.js";
import { turnAfter } from "./turns.js";
import { SHATTERED, aimed, comingNext, forecast, happened, holeName } from "./words.js";

const [WIDTH, HEIGHT] = [COLS * CELL, ROWS * CELL];

export class WellView {
  x = COLS / 2;
  rotation = 0;
  over = false;
  /** The piece in hand, drawn at the top of the well. */
  held = svg("g");
  #rubble = layer();
  #aim = layer();
  #effects = svg("g");
  // A tap leaves the focus on the well, since the hole that it fills is about to go.
  #holes = html("div", { onmousedown: (event) => event.preventDefault() });
  /** The holes that are shown. @type {Hole[]} */
  #open = [];
  #holeButtons = keyedChildren(this.#holes);
  notice = html("p", { class: "topped-out" }, t("Topped out"));
  #panel = createPanel();

  /** @param {Table} table @param {(position: any) => State} stateOf */
  constructor(table, stateOf) {
    this.table = table;
    this.stateOf = stateOf;
    const picture = sceneElement({ box: [0, 0, WIDTH, HEIGHT], floor: [], clues: [] }, [
      this.#rubble.element,
      this.#aim.element,
      this.held,
      this.#effects,
    ]);
    const label = t("The well. Left and right aim, up turns, down drops.");
    this.well = html(
      "div",
      { class: "well touchpad", role: "application", "aria-label": label, tabindex: 0 },
      picture,
      this.#holes,
      this.notice,
    );
    table.stage.replaceChildren(this.well, this.#panel.element);

    const drop = button(t("button::Drop"), () => this.drop(), "down");
    drop.className = "primary";
    table.tools.append(
      iconButton(t("Move left"), () => this.step(-1), "left"),
      iconButton(t("Move right"), () => this.step(1), "right"),
      iconButton(t("Rotate"), () => this.aim(this.x, 1), "rotate"),
      drop,
    );
    listenToWell(this);
  }

  get state() {
    return this.stateOf(this.table.position());
  }

  focus() {
    this.well.focus({ preventScroll: true });
  }

  /** @param {any} position @param {{solved: boolean}} sitting */
  show(position, { solved }) {
    // Before anything is drawn, or moving the focus would lay the page out twice.
    if (this.#holes.contains(document.activeElement)) this.focus();
    const state = this.stateOf(position);
    this.over = solved || state.status !== "playing";
    this.notice.hidden = state.status !== "lost";
    this.#open = this.over ? [] : holes(state);
    const [, level] = pointAt(0, this.rowsToClear(state));
    this.#rubble.paint([
      rect(0, level, WIDTH, HEIGHT - level, "tint"),
      ...joined(tileShapes(tiles(state))),
      ...this.#open.flatMap((hole) => [
        outline(hole.tiles, "surface"),
        styled("hole", sparkle(heart(hole.tiles), 34, "ink")),
      ]),
    ]);
    this.#showHoles();
    for (const tool of this.table.tools.querySelectorAll("button")) tool.disabled = this.over;
    this.#panel.show(upcoming(state).slice(1), this.figures(state));
    this.#showAim(state.used > 0);
  }

  // Another way to play overrides these.

  /** @param {State} state */
  rowsToClear(state) {
    return state.rubbleRows;
  }

  /** @param {State} state @returns {[name: string, value: number][]} */
  figures({ golden, rubbleRows, used, par }) {
    return [
      [t("Gold"), golden],
      [t("Rows left"), rubbleRows],
      [t("Pieces"), used],
      [t("Par"), par],
    ];
  }

  /** @param {Ghost} landing */
  foretell(landing) {
    return forecast(landing);
  }

  /** Where the piece in hand would land. */
  landing() {
    return ghost(this.state, this.x, this.rotation);
  }

  /** @param {Move} move @returns {[Turn, string]} What it did, and that in words. */
  make(move) {
    const turn = turnAfter(this.state, move);
    this.table.play({ moves: [...this.table.position().moves, move] });
    return [turn, happened(turn)];
  }

  /** @param {number} x */
  within(x) {
    return Math.min(Math.max(x, 0), COLS);
  }

  /** @param {number} x @param {number} [turns] Clockwise. */
  aim(x, turns = 0) {
    const within = this.within(x);
    if (this.over || (within === this.x && !turns)) return;
    [this.x, this.rotation] = [within, (this.rotation + turns + 4) % 4];
    this.#showAim(true);
    this.table.announce(aimed(this.landing()));
  }

  /** @param {number} way -1 or 1. */
  step(way) {
    this.aim(this.x + way);
  }

  drop() {
    this.play({ kind: "drop", x: this.x, rotation: this.rotation });
  }

  spendGold() {
    const [lowest] = holes(this.state).sort((one, other) => one.y - other.y);
    if (lowest) this.#fill(lowest);
    else
      this.table.say(
        this.state.golden
          ? t("There is no hole to fill.")
          : t("Snug landings and cleared rows earn gold."),
      );
  }

  /** @param {Move} move */
  play(move) {
    if (this.over) return;
    if (move.kind === "drop") this.rotation = 0;
    const [turn, words] = this.make(move);
    const next = this.over ? "" : comingNext(aimed(this.landing()));
    this.table.announce(paragraph(words, next));
    // The piece has left nothing to see, so this takes the place of the next one's forecast.
    if (turn.outcome === "collision" && !this.over) this.table.say(SHATTERED);
    if (!prefersReducedMotion()) this.#animate(turn);
  }

  #showHoles() {
    const places = this.#open.map((hole) => ({
      kind: hole.kind,
      x: hole.x,
      y: hole.y,
      spot: heart(hole.tiles),
    }));
    this.#holeButtons(places, ({ spot: [x, y], ...hole }) => {
      // Neighbouring targets overlap, so a pointer gets the nearest hole, and a key this one.
      const onclick = (/** @type {MouseEvent} */ event) =>
        this.#fill(event.detail ? this.#nearest(event) : hole);
      const target = html("button", { type: "button", "aria-label": holeName(hole), onclick });
      Object.assign(target.style, { left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` });
      return target;
    });
  }

  /** @param {Golden} hole */
  #fill({ kind, x, y }) {
    this.play({ kind, x, y });
  }

  /** @param {MouseEvent} event */
  #nearest(event) {
    const [across, down] = spotIn(this.well, event);
    /** @param {Hole} hole */
    function gap({ tiles: parts }) {
      const [x, y] = heart(parts);
      return Math.hypot(x - across * CELL, y - down * CELL);
    }
    return this.#open.reduce((best, hole) => (gap(hole) < gap(best) ? hole : best));
  }

  /** @param {boolean} explained Whether to put the outcome into words too. */
  #showAim(explained) {
    this.held.replaceChildren();
    if (this.over) return this.#aim.paint([]);
    const landing = this.landing();
    const [x, y] = pointAt(landing.x, landing.y);
    const fatal = landing.outcome === "collision" || landing.outcome === "top-out";
    const fill = SHAPE_FILLS[landing.shape];
    this.#aim.paint([
      styled("beam", rect(x - CELL, 0, 2 * CELL, Math.max(y, 0), fill)),
      styled("ghost", piece(x, y, landing.curves, fatal ? "error" : fill)),
      ...(fatal ? [line(crossAt([x, Math.max(y, CELL)], 30), 16, "ink")] : []),
      ...(landing.outcome === "snug"
        ? [
            line(
              [
                [x - 28, y],
                [x - 8, y + 20],
                [x + 30, y - 22],
              ],
              14,
              "ink",
            ),
          ]
        : []),
    ]);
    this.held.append(...painted([piece(x, CELL + 10, landing.curves, fill)]));
    if (explained) this.table.say(this.foretell(landing));
  }

  /** The move has already been made, so these only trail it and never hold up the next. @param {Turn} turn */
  #animate({ outcome, tiles: played, cleared }) {
    const flashes = cleared.map((row) =>
      styled("flash", rect(...pointAt(0, row + 1), WIDTH, CELL, "gold")),
    );
    const echo = styled(
      outcome === "collision" ? "shatter" : "flash",
      outline(played, outcome === "collision" ? "error" : "surface"),
    );
    this.#effects.replaceChildren(...painted(cleared.length ? flashes : [echo]));
  }
}
