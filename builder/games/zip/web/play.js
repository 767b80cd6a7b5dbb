/** Zip: drag one line from 1 to the last number. */

/** @import { Puzzle } from "../../draw/scene.js" */
/** @import { Cell } from "../../engine/core/board.js" */
/** @import { PathPosition } from "../../play/grid/path_entry.js" */
import { cells, centre } from "../../draw/parts.js";
import { disc, line, styled } from "../../draw/scene.js";
import { t } from "../../engine/core/messages.js";
import { picture } from "./picture.js";
import { has, partners, placeOf, same, side } from "../../play/grid/cells.js";
import { reviewed } from "../../play/game.js";
import { gridGame } from "../../play/grid/grid_game.js";
import {
  barredMarks,
  chainsOf,
  describeBarred,
  describeLinks,
  last,
  linksOf,
  looseEnds,
  pathInput,
} from "../../play/grid/path_entry.js";

export const CONTROLS = {
  touch: t("Drag from 1. Drag backwards, or touch the line, to take some back."),
  mouse: t("Drag from 1. Drag backwards, or click the line, to take some back."),
  keys: t("arrows move; Space starts and finishes a line; Delete rubs out a cell."),
};

// prettier-ignore
export const EXAMPLE = {
  rows: 3, cols: 3,
  clues: { numbers: [[0, 0], [2, 2], [1, 1]], walls: [[[0, 0], [1, 0]]] },
  position: {
    links: linksOf([[0, 0], [0, 1], [0, 2], [1, 2], [2, 2], [2, 1], [2, 0], [1, 0], [1, 1]]),
  },
};

/** @param {Puzzle} board */
export function create(board) {
  /** @type {{numbers: Cell[], walls: Cell[][]}} */
  const { numbers, walls } = board.clues;
  const ends = [numbers[0], last(numbers)];

  /** The numbers that are not one away from the last met. A loose piece may run either way. @param {Cell[]} chain @returns {Cell[]} */
  function outOfOrder(chain) {
    const met = (same(last(chain), ends[0]) ? [...chain].reverse() : chain).filter((cell) =>
      has(numbers, cell),
    );
    const order = met.map((cell) => placeOf(numbers, cell));
    return met.filter((_, index) => index && Math.abs(order[index] - order[index - 1]) !== 1);
  }

  return gridGame(board, {
    ...pathInput(board, { ends, allows: () => true, walls, rewinds: false }),
    scene: picture(board),

    review(/** @type {PathPosition} */ { links }) {
      const chains = chainsOf(links);
      const through = chains.find((chain) => has(ends, chain[0]) && has(ends, last(chain)));
      const missed = through ? cells(board).filter((cell) => !has(through, cell)) : [];
      return reviewed(Boolean(through), [
        [t("The line must meet the numbers in order."), chains.flatMap(outOfOrder)],
        [
          t("The line crosses a wall."),
          walls.filter(([one, other]) => has(partners(links, one), other)).flat(),
        ],
        [t("The line must visit every cell before the last number."), missed],
        [
          t("Every cell is used, but the line must be all one piece."),
          looseEnds(board, chains, ends),
        ],
      ]);
    },

    marks: (/** @type {PathPosition} */ position) => [
      ...chainsOf(position.links).flatMap((chain) => {
        const stroke = line(chain.map(centre), 52, "piece-0");
        if (!has(chain, ends[0])) return [styled("loose", stroke)];
        const haloes = numbers
          .filter((cell) => has(chain, cell))
          .map((cell) => disc(...centre(cell), 40, "piece-0"));
        const tip = same(chain[0], ends[0]) ? last(chain) : chain[0];
        return [stroke, ...haloes, disc(...centre(tip), 11, "on-piece-0")];
      }),
      ...barredMarks(position),
    ],

    describe(/** @type {PathPosition} */ position, cell) {
      const number = placeOf(numbers, cell) + 1;
      const sides = describeLinks(position, cell);
      return [
        number ? t("number {number}", { number }) : !sides.length && t("cell::empty"),
        ...sides,
        ...partners(walls, cell).map((other) =>
          t("wall {side, select, above {above} below {below} left {left} other {right}}", {
            side: side(cell, other),
          }),
        ),
        ...describeBarred(position, cell),
      ];
    },
  });
}
