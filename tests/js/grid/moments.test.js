/** A winning moment keeps to its time on any board that can be written. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { moment } from "#js/games/tally/moment.js";
import { gridOf } from "#js/play/grid/cells.js";

test("on an oblong Tally board, every number flips before the targets ring up", () => {
  for (const size of [
    { rows: 2, cols: 12 },
    { rows: 12, cols: 2 },
  ]) {
    const { rows, cols } = size;
    const [row_sums, col_sums] = [Array(rows).fill(cols), Array(cols).fill(rows)];
    const beats = moment({ ...size, clues: { values: gridOf(size, 1), row_sums, col_sums } });
    const starts = beats.map(({ at }) => at);
    assert.ok(Math.max(...starts.slice(0, rows * cols)) < Math.min(...starts.slice(rows * cols)));
  }
});
