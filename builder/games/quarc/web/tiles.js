/** Draws what the rules of play hold cell by cell as whole pieces, or what is left of them. */

/** @import { Point, Shape } from "../../draw/scene.js" */
/** @import { Tile } from "./rules.js" */
import { SEAM, SHAPE_FILLS, piece } from "./picture.js";
import { CELL, HALF, figure } from "../../draw/scene.js";
import { LEMON, ROWS } from "./physics.js";

/** @param {number} x @param {number} y @returns {Point} */
export const pointAt = (x, y) => [x * CELL, (ROWS - y) * CELL];

/** @param {Point} point @param {number} reach @param {string} fill */
export const sparkle = ([x, y], reach, fill) =>
  figure(
    x,
    y,
    [
      [reach, 0],
      [0, reach],
      [-reach, 0],
      [0, -reach],
    ].map((tip) => [...tip, -reach]),
    fill,
  );

/** A spot well inside a piece, even a half piece or a lens. @param {Tile[]} parts @returns {Point} */
export function heart(parts) {
  const [{ x, y, col, row, curve }] = parts;
  if (curve === LEMON) return pointAt(col + 0.5, row + 0.5);
  /** @param {(part: Tile) => number} offset */
  const lean = (offset) =>
    (0.45 * parts.reduce((sum, part) => sum + offset(part) + 0.5, 0)) / parts.length;
  return pointAt(x + lean((part) => part.col - x), y + lean((part) => part.row - y));
}

/** @param {Tile[]} parts Of one piece. @param {string} fill @returns {Shape} */
export function outline(parts, fill) {
  const [{ x, y, col, row, curve }] = parts;
  if (curve === LEMON) {
    // The lens's tips are the two corners of its cell on which no piece is centred.
    const slope = (col === x) === (row === y) ? HALF : -HALF;
    return figure(
      ...heart(parts),
      [
        [-HALF, -slope, CELL],
        [HALF, slope, CELL],
      ],
      fill,
      SEAM,
    );
  }
  const curves = [..."----"];
  for (const part of parts) {
    const [east, north] = [part.col === x, part.row === y];
    curves[east ? (north ? 0 : 1) : north ? 3 : 2] = part.curve;
  }
  return piece(...pointAt(x, y), curves.join(""), fill);
}

/** Gold carries a sparkle, so it reads whatever the theme's colours. @param {Tile[]} tiles @returns {Shape[]} */
export function tileShapes(tiles) {
  /** @type {Map<string, Tile[]>} */
  const pieces = new Map();
  for (const tile of tiles) {
    const key = `${tile.piece} ${tile.x} ${tile.y}`;
    pieces.set(key, [...(pieces.get(key) ?? []), tile]);
  }
  return [...pieces.values()].flatMap((parts) => {
    const fill = SHAPE_FILLS[parts[0].color];
    return fill
      ? [outline(parts, fill)]
      : [outline(parts, "gold"), sparkle(heart(parts), 24, "surface")];
  });
}
