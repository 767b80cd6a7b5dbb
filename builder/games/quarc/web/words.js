/** What QUARC tells the player, on the screen and through a screen reader. */

/** @import { Ghost, Golden, Turn } from "./rules.js" */
import { paragraph, t } from "../../engine/core/messages.js";
import { CONVEX } from "./shapes.js";

const FORECASTS = {
  snug: t("A snug fit: earns a golden piece."),
  lemon: t("Leaves a lemon-shaped gap, for gold to fill."),
  overhang: t("Roofs over a hole, for gold to fill."),
  collision: t("Bulge on bulge: this would shatter."),
  "top-out": t("Too high: this would lose the game."),
};

const RESULTS = {
  snug: t("Snug."),
  lemon: t("Landed, leaving a gap."),
  overhang: t("Landed over a hole."),
  collision: t("Shattered."),
  "top-out": t("Topped out."),
  golden: t("Hole filled."),
};

export const SHATTERED = t("That piece shattered: a bulge met a bulge.");

const CORNERS = [
  t("corner::top right"),
  t("corner::bottom right"),
  t("corner::bottom left"),
  t("corner::top left"),
];

/** @param {Ghost} ghost */
export const forecast = ({ outcome }) => FORECASTS[outcome];

/** @param {Ghost} ghost */
export function aimed({ shape, curves, x, y }) {
  const corners = CORNERS.filter((_, quarter) => curves[quarter] === CONVEX);
  return paragraph(
    t(
      "{shape, select, circle {Circle} leaf {Leaf} fan {Fan} axe {Axe} kite {Kite} other {Star}} at position {x}, landing at height {y}.",
      { shape, x, y },
    ),
    corners.length ? t("Bulges: {corners}.", { corners }) : t("No bulges."),
  );
}

/** @param {{shape: string}} piece */
export const shapeName = ({ shape }) =>
  t("{shape, select, circle {circle} leaf {leaf} fan {fan} axe {axe} kite {kite} other {star}}", {
    shape,
  });

/** @param {string | string[]} pieces */
export const comingNext = (pieces) => t("Next: {pieces}", { pieces });

/** @param {Golden} hole */
export const holeName = ({ kind, x, y }) =>
  t("Fill the {kind, select, lemon {lemon} other {pocket}} at position {x}, height {y}", {
    kind,
    x,
    y,
  });

/** @param {Turn} turn */
export const sayOutcome = ({ outcome, cleared: { length: rows } }) =>
  paragraph(
    RESULTS[outcome],
    rows > 0 && t("{rows, plural, one {# row} other {# rows}} cleared.", { rows }),
  );

/** @param {Turn} turn */
export const happened = (turn) =>
  paragraph(
    sayOutcome(turn),
    t(
      "{rows, plural, one {# row} other {# rows}} to go, {gold, plural, one {# golden piece} other {# golden pieces}} in hand.",
      { rows: turn.state.rubbleRows, gold: turn.state.golden },
    ),
  );
