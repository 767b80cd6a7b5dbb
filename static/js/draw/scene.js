/**
 * The shapes a picture is made of, as the build draws them: a cell is 100 units wide, y points
 * down, and colours are the theme's roles, or #rrggbb where a board names its own.
 *
 * @typedef {{tag: string, attributes: Record<string, string | number>, text?: string}} Shape
 * @typedef {[number, number]} Point
 * @typedef {[left: number, top: number, width: number, height: number]} Box
 * @typedef {{box: Box, floor: Shape[], clues: Shape[]}} Scene Marks go between the two layers.
 * @typedef {{rows: number, cols: number, clues: any}} Puzzle
 */

import { CELL } from "../facts.js";

export { CELL };
export const HALF = CELL / 2;

const ROUND = { "stroke-linecap": "round", "stroke-linejoin": "round" };

/** @param {string} fill */
const colour = (fill) => (fill[0] === "#" ? fill : `var(--${fill})`);

/**
 * @param {number} x @param {number} y @param {number} width @param {number} height
 * @param {string} fill @param {number} [rx] @returns {Shape}
 */
export const rect = (x, y, width, height, fill, rx = 0) => ({
  tag: "rect",
  attributes: { x, y, width, height, ...(rx ? { rx } : {}), fill: colour(fill) },
});

/** @param {number} x @param {number} y @param {number} radius @param {string} fill */
export const disc = (x, y, radius, fill) =>
  rect(x - radius, y - radius, 2 * radius, 2 * radius, fill, radius);

/** @param {number[][]} points @param {number} width @param {string} fill @returns {Shape} */
export const line = (points, width, fill) => ({
  tag: "path",
  attributes: {
    d: `M${points.map((point) => point.join(" ")).join("L")}`,
    fill: "none",
    stroke: colour(fill),
    "stroke-width": width,
    ...ROUND,
  },
});

/**
 * A closed outline around (x, y). Each corner has the radius of the arc that reaches it: 0 for a
 * line, negative for anticlockwise. A seam of that width parts it from its neighbours.
 * @param {number} x @param {number} y @param {number[][]} outline @param {string} fill
 * @param {number} [seam] @returns {Shape}
 */
export function figure(x, y, outline, fill, seam = 0) {
  const [lastX, lastY] = outline[outline.length - 1];
  const steps = outline.map(([across, down, bend]) => {
    const command = bend ? `A${Math.abs(bend)} ${Math.abs(bend)} 0 0 ${Number(bend > 0)} ` : "L";
    return `${command}${x + across} ${y + down}`;
  });
  const edge = seam ? { stroke: colour("surface"), "stroke-width": seam, ...ROUND } : {};
  const d = `M${x + lastX} ${y + lastY}${steps.join("")}Z`;
  return { tag: "path", attributes: { d, fill: colour(fill), ...edge } };
}

/**
 * @param {number} x @param {number} y @param {string | number} words @param {number} size
 * @param {string} fill @returns {Shape}
 */
export const text = (x, y, words, size, fill) => ({
  tag: "text",
  attributes: { x, y, dy: ".36em", "font-size": size, fill: colour(fill) },
  text: `${words}`,
});

/** Paths that look alike become one, since a browser styles and animates each shape apart. @param {Shape[]} paths @returns {Shape[]} */
export function joined(paths) {
  /** @type {Record<string, Shape>} */
  const looks = {};
  for (const { tag, attributes } of paths) {
    const look = [attributes.fill, attributes.stroke, attributes["stroke-width"]];
    (looks[`${look}`] ??= { tag, attributes: { ...attributes, d: "" } }).attributes.d +=
      `${attributes.d}`;
  }
  return Object.values(looks);
}

/** The shape with a CSS class, for the states that only live play has. @param {string} name @param {Shape} shape @returns {Shape} */
export const styled = (name, shape) => ({
  ...shape,
  attributes: { ...shape.attributes, class: name },
});
