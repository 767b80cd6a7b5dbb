/**
 * Input for games of paths. A position is a set of links, so a path may be begun anywhere, and
 * separate parts join up when they meet.
 *
 * @typedef {{links: Cell[][], barred?: Cell[][]}} PathPosition
 *
 * @typedef {object} PathRules
 * @property {Cell[]} ends The cells where a path must stop. Earlier ones make better starts.
 * @property {(chain: Cell[]) => boolean} allows Whether these cells may be in one path.
 * @property {Cell[][]} walls
 * @property {boolean} rewinds Whether running into a path cuts it there. If not, there is one line,
 *   which runs from the first of the ends.
 */

/** @import { Shape } from "../../draw/scene.js" */
/** @import { Cell } from "../../engine/core/board.js" */
/** @import { Size } from "./cells.js" */
/** @import { GridRules, Stroke } from "./grid_game.js" */
import { between, crossAt } from "../../draw/parts.js";
import { line } from "../../draw/scene.js";
import { memoized } from "../../engine/core/memo.js";
import { t } from "../../engine/core/messages.js";
import { distance, has, isCell, partners, placeOf, same, side } from "./cells.js";

/** A number is far quicker to look up and to sort than a cell's text. No board is this wide. @param {Cell} cell */
const keyOf = (cell) => cell[0] * 1000 + cell[1];

/** @param {Cell} one @param {Cell} other */
const inReadingOrder = (one, other) => keyOf(one) - keyOf(other);

/** @param {Cell[]} chain */
export const last = (chain) => chain[chain.length - 1];

/** @param {Cell[]} chain @returns {Cell[][]} */
export const linksOf = (chain) => chain.slice(1).map((cell, index) => [chain[index], cell]);

/** The links as lists of cells, end to end. Loops are left out. @param {Cell[][]} links @returns {Cell[][]} */
function findChains(links) {
  /** @type {Map<number, Cell[]>} */
  const beside = new Map();
  for (const [one, other] of links) {
    beside.set(keyOf(one), [...(beside.get(keyOf(one)) ?? []), other]);
    beside.set(keyOf(other), [...(beside.get(keyOf(other)) ?? []), one]);
  }
  const seen = new Set();
  return links.flat().flatMap((start) => {
    if (beside.get(keyOf(start))?.length !== 1 || seen.has(keyOf(start))) return [];
    /** @type {Cell[]} */
    const chain = [];
    /** @type {Cell | undefined} */
    let cell = start;
    for (; cell; cell = beside.get(keyOf(cell))?.find((next) => !seen.has(keyOf(next)))) {
      chain.push(cell);
      seen.add(keyOf(cell));
    }
    return [chain];
  });
}

/** Reviewing, drawing and describing a position each ask for its chains. */
export const chainsOf = memoized(findChains, 2);

/**
 * Where paths stop short, once they leave no cell free and so look finished.
 * @param {Size} size @param {Cell[][]} chains @param {Cell[]} ends @returns {Cell[]}
 */
export const looseEnds = ({ rows, cols }, chains, ends) =>
  new Set([...chains.flat(), ...ends].map(keyOf)).size < rows * cols
    ? []
    : chains.flatMap((chain) => [chain[0], last(chain)]).filter((cell) => !has(ends, cell));

/** The links that hints have ruled out. @param {PathPosition} position @returns {Shape[]} */
export const barredMarks = ({ barred = [] }) =>
  barred.map((link) => line(crossAt(between(link), 8), 5, "error"));

/** For screen readers, the sides on which a path leaves a cell. @param {PathPosition} position @param {Cell} cell */
export const describeLinks = ({ links }, cell) =>
  partners(links, cell).map((other) =>
    t("linked {side, select, above {above} below {below} left {left} other {right}}", {
      side: side(cell, other),
    }),
  );

/** Likewise, the sides that hints have ruled out. @param {PathPosition} position @param {Cell} cell */
export const describeBarred = ({ barred = [] }, cell) =>
  partners(barred, cell).map((other) =>
    t("ruled out {side, select, above {above} below {below} left {left} other {right}}", {
      side: side(cell, other),
    }),
  );

/** @param {Size} size @param {PathRules} rules @returns {Pick<GridRules, "start" | "pen" | "accepts" | "press" | "type">} */
export function pathInput(size, rules) {
  /** @param {any} links */
  const areLinks = (links) =>
    Array.isArray(links) &&
    links.every(
      (link) =>
        link?.length === 2 &&
        link.every((/** @type {any} */ cell) => isCell(size, cell)) &&
        distance(link[0], link[1]) === 1,
    );
  return {
    start: { links: [] },
    pen: "path",
    accepts: (position) => areLinks(position?.links) && areLinks(position.barred ?? []),
    press: (position, cell) => new PathStroke(rules, position, cell),
    type: (/** @type {PathPosition} */ position, cell, key) =>
      key === "erase"
        ? { ...position, links: position.links.filter((link) => !has(link, cell)) }
        : undefined,
  };
}

/** @implements {Stroke} */
class PathStroke {
  #moved = false;

  /** @param {PathRules} rules @param {PathPosition} before @param {Cell} cell */
  constructor(rules, before, cell) {
    this.rules = rules;
    this.before = before;
    const chains = chainsOf(before.links);
    const touched = chains.find((chain) => has(chain, cell));
    this.others = chains.filter((chain) => chain !== touched);
    /** The path being drawn, with the pen at its last cell. */
    this.trail = touched ? this.#pickedUp(touched, cell) : [cell];
  }

  /** @param {Cell} cell */
  enter(cell) {
    this.#moved = true;
    // If the finger has jumped ahead along a row or column, the path follows through the cells between.
    for (let steps = distance(last(this.trail), cell); steps > 0; steps--) {
      const [row, col] = last(this.trail);
      if (row !== cell[0] && col !== cell[1]) break;
      this.#step([row + Math.sign(cell[0] - row), col + Math.sign(cell[1] - col)]);
    }
    return last(this.trail);
  }

  /** The trail cuts any path that it crosses, and that path is restored if the trail retreats. */
  position = () => {
    const chains = [this.trail, ...this.others.flatMap((chain) => this.#remains(chain))];
    const links = chains
      .flatMap(linksOf)
      .map((link) => link.sort(inReadingOrder))
      .sort((one, other) => inReadingOrder(one[0], other[0]) || inReadingOrder(one[1], other[1]));
    const unchanged =
      links.length === this.before.links.length &&
      links.every(([one, other]) => has(partners(this.before.links, one), other));
    return unchanged ? this.before : { ...this.before, links };
  };

  /** A tap on a free cell extends the one path that ends beside it, and one on a loose end trims it. */
  lift = () => {
    const cell = last(this.trail);
    const linked = partners(this.before.links, cell).length;
    if (!this.#moved && linked === 1 && !this.#isAnchored(this.trail))
      this.trail = this.trail.slice(0, -1);
    if (this.#moved || linked) return this.position();
    const open = this.others
      .map((chain) => this.#oriented(chain))
      .filter((chain) => this.#isAnchored(chain) && this.#canGo(chain, cell));
    return open.length === 1
      ? { ...this.before, links: [...this.before.links, [last(open[0]), cell]] }
      : this.before;
  };

  /** @param {Cell} cell A neighbour of the pen. */
  #step(cell) {
    const place = placeOf(this.trail, cell);
    if (place < 0) {
      if (this.#canGo(this.trail, cell) && !this.#wouldCutLine(cell))
        this.trail = [...this.trail, cell];
    } else if (this.rules.rewinds || place === this.trail.length - 2) {
      this.trail = this.trail.slice(0, place + 1);
    }
  }

  /**
   * Where there is only one line, a finger that misses its tip must not cost the player the rest.
   * @param {Cell} cell
   */
  #wouldCutLine(cell) {
    const line = this.others.find((chain) => has(chain, this.rules.ends[0]));
    return !this.rules.rewinds && line && has(this.#oriented(line).slice(0, -1), cell);
  }

  /** @param {Cell[]} chain @param {Cell} cell */
  #canGo(chain, cell) {
    const { ends, walls, allows } = this.rules;
    const arrived = chain.length > 1 && has(ends, last(chain));
    const walled = has(partners(walls, cell), last(chain));
    return distance(last(chain), cell) === 1 && !arrived && !walled && allows([...chain, cell]);
  }

  /** @param {Cell[]} chain */
  #isAnchored(chain) {
    return has(this.rules.ends, chain[0]) || has(this.rules.ends, last(chain));
  }

  /** With its better start first. @param {Cell[]} chain */
  #oriented(chain) {
    const [head, tail] = [chain[0], last(chain)].map((cell) => placeOf(this.rules.ends, cell));
    return tail >= 0 && (head < 0 || tail < head) ? [...chain].reverse() : chain;
  }

  /** The part of a path that stays when it is touched, ending in that cell. @param {Cell[]} chain @param {Cell} cell */
  #pickedUp(chain, cell) {
    const forward = this.#oriented(chain);
    const place = placeOf(forward, cell);
    const [near, far] = [forward.slice(0, place + 1), forward.slice(place).reverse()];
    // Where paths have no direction, either dot starts one afresh, and the longer part stays.
    const twoWay = this.rules.rewinds && has(this.rules.ends, last(forward));
    if (twoWay && has(this.rules.ends, cell)) return [cell];
    return (twoWay || !this.#isAnchored(forward)) && far.length > near.length ? far : near;
  }

  /** What is left of another path once the trail has crossed or joined it. @param {Cell[]} chain @returns {Cell[][]} */
  #remains(chain) {
    const pen = last(this.trail);
    const joins =
      this.trail.length > 1 &&
      !has(this.rules.ends, pen) &&
      this.rules.allows([...this.trail, ...chain]);
    /** @type {Cell[][]} */
    const parts = [[]];
    for (const cell of chain) {
      if (has(this.trail, cell) && !(joins && same(cell, pen))) parts.push([]);
      else parts[parts.length - 1].push(cell);
    }
    return parts
      .filter((piece) => piece.length > 1 && (this.#isAnchored(piece) || !this.#isAnchored(chain)))
      .map((piece) => (has(piece, pen) ? this.#pickedUp(piece, pen) : piece));
  }
}
