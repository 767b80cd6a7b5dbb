/** The view that the grid games share: an SVG picture, under labelled cells that take the input. */

/** @import { Puzzle } from "../../draw/scene.js" */
/** @import { Cell } from "../../engine/core/board.js" */
/** @import { Hint, Table } from "../game.js" */
/** @import { DescribeCells, GridRules, Stroke } from "./grid_game.js" */
import { layer } from "../../draw/layer.js";
import { sceneElement } from "../../draw/paint.js";
import { cells, range } from "../../draw/parts.js";
import { CELL } from "../../draw/scene.js";
import { t } from "../../engine/core/messages.js";
import { html } from "../../shared/dom.js";
import { joinWithCommas } from "../../shared/format.js";
import { at, has, same } from "./cells.js";
import { chainNumbers, errorMarks, hintMarks } from "./hint_marks.js";
import { listenToKeys, listenToPointer } from "./pointer_and_keys.js";

/** Even an equal value makes a browser restyle a cell. @param {Element} element @param {string} name @param {string} value */
function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

export class GridView {
  /** @type {Stroke | null} */
  stroke = null;
  solved = false;
  /** @type {Hint | null} */
  #hint = null;
  /** Where the pen stood in each position of a path drawn by keys. @type {WeakMap<object, Cell>} */
  #penAt = new WeakMap();
  #everyCell;
  #byKeys = false;
  #stepwise = false;
  #saving = false;
  /** The position that the picture shows. @type {any} */
  #drawn;
  /** What each cell's label was last made of. @type {Map<Element, string>} */
  #facts = new Map();
  #layers = {
    grounds: layer(),
    errors: layer("errors"),
    hint: layer(),
    aids: layer("aids"),
    supposed: layer("supposed"),
    marks: layer(),
  };
  #overlay = layer();

  /** @param {Puzzle} board @param {GridRules} rules @param {Table} table @param {{review: GridRules["review"], describeCells: DescribeCells}} remembered */
  constructor(board, rules, table, { review, describeCells }) {
    this.review = review;
    this.describeCells = describeCells;
    this.board = board;
    this.rules = rules;
    this.table = table;
    this.#everyCell = cells(board);
    /** @type {Cell} */
    this.cursor = rules.firstCell?.(table.position()) ?? [0, 0];
    this.cells = range(board.rows).map((row) =>
      range(board.cols).map((col) =>
        html("div", { role: "gridcell", tabindex: -1, "data-row": row, "data-col": col }),
      ),
    );
    this.cellNames = this.cells.map((elements, row) =>
      elements.map((_, col) => t("Row {row}, column {column}", { row: row + 1, column: col + 1 })),
    );
    const label = t(
      "Board of {rows, plural, one {# row} other {# rows}} and {columns, plural, one {# column} other {# columns}}",
      { rows: board.rows, columns: board.cols },
    );
    const rows = this.cells.map((row) => html("div", { role: "row" }, ...row));
    this.grid = html("div", { class: "grid touchpad", role: "grid", "aria-label": label }, ...rows);

    const [left, top, width, height] = rules.scene.box;
    // The picture keeps its shape in the middle of the stage, so the cells must as well.
    /** @param {number} units */
    const span = (units) => `min(100cqw / ${width}, 100cqh / ${height}) * ${units}`;
    Object.assign(this.grid.style, {
      left: `calc(50% - ${span(left + width / 2)})`,
      top: `calc(50% - ${span(top + height / 2)})`,
      width: `calc(${span(board.cols * CELL)})`,
      height: `calc(${span(board.rows * CELL)})`,
    });
    const picture = sceneElement(
      rules.scene,
      Object.values(this.#layers).map(({ element }) => element),
    );
    picture.append(this.#overlay.element);
    const surface = html("div", { class: "surface" }, picture, this.grid);
    surface.style.containerType = "size";
    table.stage.replaceChildren(surface);

    // With a pad, the cursor shows where a number would go, however the cell was chosen.
    this.grid.classList.toggle("selecting", Boolean(rules.pad));
    this.onCursor = rules.pad?.(table.tools, (key) => this.type(key));
    listenToPointer(this);
    listenToKeys(this);
  }

  /** @param {any} position @param {{solved: boolean, hint: Hint | null}} state */
  show(position, { solved, hint }) {
    const hadFocus = this.grid.contains(document.activeElement);
    // Whatever is typed or tapped next should go where the hint says.
    if (hint && hint !== this.#hint) {
      if (!has(hint.targets, this.cursor)) [this.cursor] = hint.targets;
      this.rules.prepareFor?.(hint.position, position);
    }
    if (solved || !this.#saving) this.#resumeStroke(solved ? null : position);
    [this.solved, this.#hint] = [solved, hint];
    if (hadFocus) this.focus();
    this.#draw(position);
    this.#markCursor();
  }

  /** Undo takes back one step of a path drawn by keys, and drawing goes on from there. @param {any} position */
  #resumeStroke(position) {
    const pen = this.stroke && this.#stepwise && position && this.#penAt.get(position);
    const stroke = pen && this.rules.press(position, pen);
    if (pen) this.cursor = pen;
    this.stroke = stroke?.position?.() === position ? stroke : null;
  }

  /** A stroke that is under way becomes a move, unless each of its steps already is one. */
  settle() {
    if (!this.#stepwise) this.lift();
  }

  focus() {
    const element = at(this.cells, this.cursor);
    // Even on the element that has it, the call makes a browser lay the page out.
    if (element !== document.activeElement || !document.hasFocus())
      element.focus({ preventScroll: true });
  }

  /** @param {Cell} cell */
  moveTo(cell) {
    this.cursor = cell;
    // First, since a browser restyles the page at once if the focused cell's `tabindex` changes.
    this.focus();
    this.#markCursor();
  }

  /** Starts a stroke at the cursor. @param {boolean} [byKeys] */
  press(byKeys = false) {
    if (this.solved) return;
    this.#byKeys = byKeys;
    this.#stepwise = byKeys && this.rules.pen === "path";
    this.#penAt.set(this.table.position(), this.cursor);
    this.stroke = this.rules.press(this.table.position(), this.cursor);
    this.#drawStroke(this.stroke.position());
  }

  /** A swipe may cross many cells at once, and is drawn only at its end. @param {Cell[]} route Each is a neighbour of the one before. */
  drag(...route) {
    const { stroke, rules } = this;
    if (!stroke || !route.length) return;
    /** @type {any} */
    let position;
    const isWon = route.some((cell) => {
      this.cursor = stroke.enter(cell) ?? cell;
      position = stroke.position();
      return rules.pen === "path" && this.review(position).solved;
    });
    if (!isWon) this.#drawStroke(position);
    // Moving the focus is slow, and nothing shows it under a finger that draws.
    if (this.#byKeys || !rules.pen) this.moveTo(this.cursor);
    if (isWon) return this.lift();
    if (!this.#stepwise) return;
    this.#penAt.set(position, this.cursor);
    this.#saving = true;
    this.table.play(position);
    this.#saving = false;
  }

  lift() {
    if (this.stroke) this.#play((this.stroke.lift ?? this.stroke.position)());
  }

  /** Drop the stroke. Steps that are already moves stay, for Undo. */
  cancel() {
    this.stroke = null;
    this.#draw(this.table.position());
    this.moveTo(this.cursor);
  }

  /** @param {string} key @returns {boolean} Whether the game has a use for it. */
  type(key) {
    this.lift();
    if (this.solved) return false;
    const next = this.rules.type(this.table.position(), this.cursor, key, this.#hint);
    if (next) this.#play(next);
    return Boolean(next);
  }

  /** @param {any} position */
  #play(position) {
    this.stroke = null;
    // The focus catches up with a drawing finger now, while there is nothing to lay out.
    if (this.grid.contains(document.activeElement)) this.moveTo(this.cursor);
    this.table.play(position);
    this.table.announce(at(this.cells, this.cursor).getAttribute("aria-label") ?? "");
  }

  #markCursor() {
    const [{ cursor, rules }, position] = [this, this.table.position()];
    for (const cell of this.#everyCell) {
      const element = at(this.cells, cell);
      setAttribute(element, "tabindex", same(cursor, cell) ? "0" : "-1");
      element.classList.toggle("alike", Boolean(rules.alike?.(position, cursor, cell)));
      element.classList.toggle("related", Boolean(rules.related?.(cursor, cell)));
    }
    this.onCursor?.(cursor, position);
  }

  /** @param {any} position */
  #drawStroke(position) {
    this.grid.classList.toggle("drawing", Boolean(this.rules.pen));
    if (position !== this.#drawn) this.#draw(position);
  }

  /** @param {any} position */
  #draw(position) {
    const { rules } = this;
    this.#drawn = position;
    this.grid.classList.toggle("drawing", Boolean(this.stroke && rules.pen));
    // A box that is still being dragged out is not checked.
    const { wrong } = this.review(
      this.stroke && rules.pen === "box" ? this.table.position() : position,
    );
    this.grid.classList.toggle("hinting", Boolean(this.#hint));
    const { because = [], targets = [], chain = [] } = this.#hint ?? {};
    /** @param {any} each */
    const shapesOf = (each) => [...(rules.grounds?.(each) ?? []), ...rules.marks(each)];
    const real = new Set(
      chain.length ? shapesOf(position).map((shape) => JSON.stringify(shape)) : [],
    );
    const supposed = chain.flatMap((move) => shapesOf(move.position));
    const layers = this.#layers;
    layers.grounds.paint(rules.grounds?.(position) ?? []);
    layers.hint.paint(hintMarks({ because, targets }, Boolean(rules.pad)));
    layers.errors.paint(errorMarks(this.#everyCell.filter((cell) => has(wrong, cell))));
    layers.supposed.paint(supposed.filter((shape) => !real.has(JSON.stringify(shape))));
    const aids = rules.aids?.(position) ?? [];
    layers.aids.paint(aids.map(({ shape }) => shape));
    layers.marks.paint(rules.marks(position));
    this.#overlay.paint([...(rules.overlay?.(position) ?? []), ...chainNumbers(chain)]);
    this.describeCells(position).forEach((described, place) =>
      this.#label(this.#everyCell[place], described, wrong, aids),
    );
  }

  /** @param {Cell} cell @param {(string | false)[]} described @param {Cell[]} wrong @param {{cell: Cell, fact: string}[]} aids */
  #label(cell, described, wrong, aids) {
    const { because = [], targets = [], chain = [] } = this.#hint ?? {};
    const element = at(this.cells, cell);
    const isWrong = has(wrong, cell);
    const isReason = has(because, cell);
    const isTarget = has(targets, cell);
    const forced = chain.flatMap((move, index) => (has(move.cells, cell) ? index + 1 : []));
    const facts = [
      at(this.cellNames, cell),
      ...described,
      ...aids.filter((aid) => same(aid.cell, cell)).map(({ fact }) => fact),
      isWrong && t("cell::breaks a rule"),
      isReason && t("cell::highlighted"),
      isTarget && t("cell::outlined"),
      ...forced.map((number) => t("forced move {number}", { number })),
    ];
    const summary = `${facts}`;
    if (this.#facts.get(element) === summary) return;
    this.#facts.set(element, summary);
    element.setAttribute("aria-label", joinWithCommas(facts));
    element.classList.toggle("wrong", isWrong);
    element.classList.toggle("because", isReason);
    element.classList.toggle("target", isTarget);
    element.classList.toggle("forced", forced.length > 0);
  }
}
