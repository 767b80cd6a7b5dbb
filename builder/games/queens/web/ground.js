/** The ground round a figure, and the plots that may be cut from it to make up the regions. */

/** @import { Grid } from "../../engine/core/grid.js" */
import { bitCount, range, memoize, union } from "../../engine/core/grid.js";
import { placementsOn } from "./placements.js";
import { box, parts } from "./shapes.js";
import { holding, numbersIn, Shortlist } from "./shortlist.js";

const SMALLEST = 2;
// Of a rectangle that is inland, against one wall, and in a corner.
const LARGEST_AREAS = [6, 12, 81];
// Plots seldom leave one solution unless the figure allows under one placement in this many. Each
// plot halves the number.
const RARITY = 80;

/**
 * The figure parts the ground into fields. A field, less its plots, is one region. A plot is a
 * rectangle less any of the figure, so every border is the figure's or a straight cut.
 */
export class Ground {
  /** @type {number[]} For each plot, the number of its field: the one with most room to spare. */
  homes = [];

  /** @param {Grid} grid @param {bigint[]} shapes */
  constructor(grid, shapes) {
    this.grid = grid;
    this.figure = shapes.flatMap((shape) => parts(grid, shape));
    this.fields = parts(grid, grid.cells ^ union(shapes));
    this.fields.sort((one, other) => bitCount(other) - bitCount(one));
    const drawn = [...this.figure, ...this.fields];
    if (!this.fields.length || Math.min(...drawn.map(bitCount)) < SMALLEST) return;
    for (let count = drawn.length; count < grid.rows; count++) {
      const room = this.fields.map((field, number) =>
        Math.floor(bitCount(field) / (2 + this.#plotCount(number))),
      );
      this.homes.push(room.indexOf(Math.max(...room)));
    }
  }

  /**
   * The placements with a queen for each region of the figure and of every field. Null if there
   * are none, or too many to be worth a search.
   */
  shortlist() {
    const placements = placementsOn(this.grid);
    const shares = this.figure.map((region) => holding(placements.through, region, 1));
    // The largest field has whatever queens are left.
    for (let number = 1; number < this.fields.length; number++) {
      shares.push(holding(placements.through, this.fields[number], 1 + this.#plotCount(number)));
    }
    const fitting = shares.reduce((all, share) => all & share);
    const [numbers, most] = [numbersIn(fitting), (placements.count << this.homes.length) / RARITY];
    return numbers.length && numbers.length <= most ? new Shortlist(placements, numbers) : null;
  }

  /**
   * The plots that one field has room for. Only if `inland` may they be off the wall.
   * @param {number} number @param {number} largest @param {boolean} inland
   */
  sites(number, largest, inland) {
    const [field, shore] = [this.fields[number], inland ? this.grid.cells : this.grid.border];
    const most = Math.min(largest, bitCount(field) - SMALLEST);
    const clipped = [...new Set(rectangles(this.grid).map((rectangle) => rectangle & field))];
    return clipped.filter(
      (site) => site & shore && bitCount(site) >= SMALLEST && bitCount(site) <= most,
    );
  }

  /** @param {bigint[]} plots */
  regions(plots) {
    return [...this.figure, ...plots, ...this.fields.map((field) => field & ~union(plots))];
  }

  /** @param {number} number */
  #plotCount(number) {
    return this.homes.filter((home) => home === number).length;
  }
}

const rectangles = memoize((/** @type {Grid} */ grid) => {
  const edges = range(grid.rows + 1);
  const spans = edges.flatMap((start) => edges.slice(start + 1).map((stop) => [start, stop]));
  return spans.flatMap(([top, bottom]) =>
    spans.flatMap(([left, right]) => {
      const walls = Number(!top || bottom === grid.rows) + Number(!left || right === grid.cols);
      const fits = (bottom - top) * (right - left) <= LARGEST_AREAS[walls];
      return fits ? [box(grid, top, left, bottom, right)] : [];
    }),
  );
});
