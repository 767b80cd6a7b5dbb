/** The registry of games. Each is a folder here whose `GENERATORS` maps versions to functions. */

/** @import { Board, Recipe } from "../core/board.js" */
import { boardFrom } from "../core/board.js";
import { UnknownVersionError } from "../core/errors.js";

// A game's place in this list fixes its featured days and its levels, for ever.
export const GRID_GAMES = ["trace", "zip", "patches", "queens", "tally", "streak", "ripple"];
export const GAMES = [...GRID_GAMES, "quarc"];

/**
 * Run a recipe's generator, imported on demand so that one board loads one game.
 * @param {Recipe} recipe
 * @param {string | null} [date] Only labels the board.
 * @returns {Promise<Board>} With its solution.
 */
export async function makeBoard(recipe, date = null) {
  if (!GAMES.includes(recipe.game)) throw new RangeError(`Unknown game: ${recipe.game}`);
  const { GENERATORS } = await import(`./${recipe.game}/index.js`);
  const generate = GENERATORS[recipe.version];
  if (!generate) throw new UnknownVersionError(`${recipe.game} has no version ${recipe.version}`);
  return boardFrom(recipe, generate(recipe.seed, recipe.level), date);
}
