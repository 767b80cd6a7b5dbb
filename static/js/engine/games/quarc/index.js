/** QUARC: a landscape of quarter arcs, cleared by dropping more of them. See docs/quarc.md. */

/** @import { Draft } from "../../core/board.js" */
/** @import { Phase } from "./generator.js" */
import { UnknownVersionError } from "../../core/errors.js";
import { generate, phases as phasesOfVersion1 } from "./generator.js";

/** @type {Record<number, (seed: number) => Draft>} */
export const GENERATORS = { 1: (seed) => generate(seed) };

/**
 * The landscape after each of the contour, drops, gaps and colorize phases.
 * @param {number} seed
 * @param {number} [version]
 * @returns {Phase[]}
 */
export function phases(seed, version = 1) {
  if (version !== 1) throw new UnknownVersionError(`quarc has no version ${version}`);
  return phasesOfVersion1(seed);
}
