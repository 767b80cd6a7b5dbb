/** Trace: drag from dot to dot. */

/** @import { Puzzle } from "../../draw/scene.js" */
/** @import { Cell } from "../../engine/core/board.js" */
/** @import { PathPosition } from "../../play/grid/path_entry.js" */
import { cells, centre, tile } from "../../draw/parts.js";
import { line } from "../../draw/scene.js";
import { t } from "../../engine/core/messages.js";
import { colourOf, letter, picture } from "./picture.js";
import { at, gridOf, has } from "../../play/grid/cells.js";
import { reviewed } from "../../play/game.js";
import { gridGame } from "../../play/grid/grid_game.js";
import {
  barredMarks,
  chainsOf,
  describeBarred,
  describeLinks,
  linksOf,
  looseEnds,
  pathInput,
} from "../../play/grid/path_entry.js";

export const CONTROLS = {
  touch: t("Drag from a dot to its twin. Touch a path to cut it back."),
  mouse: t("Drag from a dot to its twin. Click a path to cut it back."),
  keys: t("arrows move; Space starts and finishes a path; Delete rubs out a cell."),
};

// prettier-ignore
export const EXAMPLE = {
  rows: 3, cols: 3,
  clues: { pairs: [[[2, 0], [0, 2]], [[1, 1], [2, 1]]] },
  position: { links: [
    ...linksOf([[2, 0], [1, 0], [0, 0], [0, 1], [0, 2]]),
    ...linksOf([[1, 1], [1, 2], [2, 2], [2, 1]]),
  ] },
};

/** @param {Puzzle} board */
export function create(board) {
  /** @type {Cell[][]} */
  const pairs = board.clues.pairs;
  const pairAt = gridOf(board, -1);
  pairs.forEach((pair, index) => pair.forEach(([row, col]) => (pairAt[row][col] = index)));
  /** @param {Cell[]} chain @returns {number[]} The pair of each dot on it, lowest first. */
  const dotsOn = (chain) =>
    chain
      .map((cell) => at(pairAt, cell))
      .filter((pair) => pair >= 0)
      .sort((one, other) => one - other);
  /** @param {Cell[]} chain */
  const allows = (chain) => new Set(dotsOn(chain)).size < 2;

  return gridGame(board, {
    ...pathInput(board, { ends: pairs.flat(), allows, walls: [], rewinds: true }),
    scene: picture(board),

    review(/** @type {PathPosition} */ { links }) {
      const chains = chainsOf(links);
      /** @param {Cell[]} chain */
      const endsOnDots = (chain) =>
        dotsOn(chain).length === 2 && !dotsOn(chain.slice(1, -1)).length;
      const whole = chains.filter((chain) => allows(chain) && endsOnDots(chain));
      const joined = whole.length === pairs.length;
      const used = whole.flat();
      const unused = joined ? cells(board).filter((cell) => !has(used, cell)) : [];
      return reviewed(joined, [
        [t("A path joins two different letters."), chains.filter((chain) => !allows(chain)).flat()],
        [t("Every pair is joined, but the paths must cover every cell."), unused],
        [
          t("Every cell is used, but each path must end on its two dots."),
          looseEnds(board, chains, pairs.flat()),
        ],
      ]);
    },

    grounds: (/** @type {PathPosition} */ { links }) =>
      chainsOf(links).flatMap((chain) => {
        const [pair] = dotsOn(chain);
        return pair === undefined
          ? []
          : chain.map((cell) => tile(cell, `soft-${colourOf(pair)}`, 3, 16));
      }),

    marks: (/** @type {PathPosition} */ position) => [
      ...chainsOf(position.links).flatMap((chain) => {
        const [pair] = dotsOn(chain);
        const points = chain.map(centre);
        if (pair === undefined) return [line(points, 22, "muted")];
        return [line(points, 34, `piece-${colourOf(pair)}`)];
      }),
      ...barredMarks(position),
    ],

    describe(/** @type {PathPosition} */ position, cell) {
      const [dot] = dotsOn([cell]);
      const [sides, bars] = [describeLinks(position, cell), describeBarred(position, cell)];
      if (dot !== undefined) return [t("dot {letter}", { letter: letter(dot) }), ...sides, ...bars];
      if (!sides.length) return [t("cell::empty"), ...bars];
      const [pair] = dotsOn(chainsOf(position.links).find((chain) => has(chain, cell)) ?? []);
      return [
        pair === undefined ? t("loose path") : t("path {letter}", { letter: letter(pair) }),
        ...sides,
        ...bars,
      ];
    },
  });
}
