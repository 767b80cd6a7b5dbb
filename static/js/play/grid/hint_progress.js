/** Tracks a player who carries out a hint by hand: whether it still applies, and what Apply then does. */

/** @import { Game } from "../game.js" */
/** @import { DescribeCells, GridRules } from "./grid_game.js" */
import { memoized } from "../../engine/core/memo.js";

// Reminders are the fields of a position that record what earlier hints ruled out.
// A later hint may depend on them.
const REMINDERS = ["barred", "ruledOut", "claims"];

/** Checked apart from the cells, since Undo can remove a reminder and change no cell. @param {any} asked @param {any} now */
const keepsReminders = (asked, now) =>
  REMINDERS.every((field) =>
    (asked[field] ?? []).every((/** @type {unknown} */ one) =>
      (now[field] ?? []).map(String).includes(`${one}`),
    ),
  );

/** @param {GridRules} rules @param {DescribeCells} describeCells @returns {Pick<Game, "follows" | "taking" | "changes">} */
export function hintProgress(rules, describeCells) {
  const { carry = (position) => position, supports = () => true, cycles } = rules;
  /** @param {any} position @returns {string[][]} Each cell's description, as a sorted list of facts. */
  const factsOf = (position) =>
    describeCells(position).map((facts) => /** @type {string[]} */ (facts.filter(Boolean)).sort());
  // One move's `after` is the next one's `before`.
  const summariesOf = memoized((position) => factsOf(position).map(String), 2);

  return {
    taking: (hint, now) => carry(hint.position, now, hint),

    // A hint stays only while each change is a part of it, so that Apply never undoes another move.
    follows(hint, asked, now) {
      if (!keepsReminders(asked, now) || !supports(hint, asked, now)) return false;
      const [before, after] = [asked, hint.position].map((each) => factsOf(carry(each, now, hint)));
      const present = factsOf(now);
      /** @param {string[]} facts @param {number} cell */
      const isOnTheWay = (facts, cell) =>
        (cycles && `${before[cell]}` !== `${after[cell]}`) ||
        (facts.every((fact) => before[cell].includes(fact) || after[cell].includes(fact)) &&
          before[cell].every((fact) => facts.includes(fact) || !after[cell].includes(fact)));
      if (`${present}` === `${after}`) return false;
      return `${present}` === `${before}` || (hint.kind === "step" && present.every(isOnTheWay));
    },

    changes(before, after) {
      const old = summariesOf(before);
      return summariesOf(after).map((facts, cell) => facts !== old[cell]);
    },
  };
}
