/** Remembers what each move did. A position shares its moves with the one before, so only its last is new. */

/** @import { Move, State, Turn } from "./rules.js" */
import { play } from "./rules.js";

/** @type {WeakMap<Move, {before: State, turn: Turn}>} */
const played = new WeakMap();

/** @param {State} before @param {Move} move @returns {Turn} */
export function turnAfter(before, move) {
  const known = played.get(move);
  if (known?.before === before) return known.turn;
  const turn = play(before, move);
  played.set(move, { before, turn });
  return turn;
}
