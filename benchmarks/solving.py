"""Times verdicts on 14x14 Trace boards, and their first hints: `python -m benchmarks.solving`."""

import json
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measuring import dayboard, report
from builder import api
from builder.core.grid import grid_of
from builder.core.rng import Rng
from builder.games.trace.weave import SHORTEST, Weave, tugged
from builder.solve.written_boards import prove_board
from tests.support.node import ROOT, run_js

GRID = grid_of(14, 14)
PAIR_COUNTS = (8, 10, 12, 14, 16, 18)
TUGS = 20_000
MOST_SECONDS = 5
# The slowest woven board that we have met: ten long paths leave far more room than a setter does.
HARDEST = "https://puzz.link/p?arukone/14/14/1k2m3o45h6s7g7g3k8zzzi4s9h9v6p21g5r8agau"
PUBLISHED = ROOT.parent / "shared/cases/formats/trace-14x14.json"

FIRST_HINTS = """
    const { nextHint } = await load("engine/hints.js");
    const seconds = [];
    for (const board of data) {
      const started = process.cpuUsage();
      await nextHint(board, { links: [] });
      const { user, system } = process.cpuUsage(started);
      seconds.push((user + system) / 1e6);
    }
    return seconds;
"""


def board_of(paths):
    pairs = [GRID.places((path[0], path[-1])) for path in paths]
    return {"game": "trace", "rows": GRID.rows, "cols": GRID.cols, "clues": {"pairs": pairs}}


def winding_paths(rng, count):
    """Long paths, none alongside itself, as published boards have."""
    cells = range(GRID.size)
    weave = Weave([[cell] for cell in cells], [1 << cell for cell in cells])
    for _ in range(TUGS):
        is_settled = min(map(len, weave.paths)) >= SHORTEST
        spared = 0 if len(weave.paths) > count else SHORTEST if is_settled else 1
        weave = tugged(rng, GRID, weave, spared) or weave
    return weave.paths


def made_unique(rng, paths):
    """Cuts a path near where a rival solution leaves it, until there is none."""
    while rivals := api.judge(board_of(paths), explain=True).get("rivals"):
        shared = set.intersection(*(links_of(rival["paths"]) for rival in rivals))
        cuts = [
            (path, place)
            for path in paths
            for place in range(2, len(path) - 1)
            # No cut may leave a single cell, so a path's end links are cut from beside them.
            if not shared.issuperset(map(frozenset, pairwise(path[place - 2 : place + 2])))
        ]
        path, place = rng.choice(cuts)
        paths = [*(other for other in paths if other is not path), path[:place], path[place:]]
    return paths


def links_of(paths):
    return {frozenset(map(GRID.index, step)) for path in paths for step in pairwise(path)}


def slowest_verdict(title, boards):
    """Of the whole command, start-up included."""
    seconds, undecided = [], 0
    with TemporaryDirectory() as folder:
        for board in boards:
            Path(folder, "board.json").write_text(json.dumps(board))
            seconds.append(dayboard("solve", "board.json", cwd=Path(folder)).cpu_seconds)
            undecided += api.judge(board)["solutions"] is None
    counts = sorted(len(board["clues"]["pairs"]) for board in boards)
    report(
        f"{title} ({len(boards)}, of {counts[0]} to {counts[-1]} pairs)",
        f"median {median(seconds):.2f} s of CPU, slowest {max(seconds):.2f} s; "
        f"{sum(each > MOST_SECONDS for each in seconds)} too slow, {undecided} with no verdict",
        f"{MOST_SECONDS} s",
        max(seconds) <= MOST_SECONDS and not undecided,
    )


def main():
    drafts = [winding_paths(Rng(seed), count) for seed, count in enumerate(PAIR_COUNTS * 2)]
    unique = [board_of(made_unique(Rng(seed), paths)) for seed, paths in enumerate(drafts)]
    slowest_verdict("Woven 14x14 drafts", list(map(board_of, drafts)))
    slowest_verdict("The same, cut until no rival is found", unique)
    slowest_verdict("The hardest woven board known", list(api.read_boards(HARDEST.encode())))
    if PUBLISHED.exists():
        unique += api.read_boards(PUBLISHED.read_bytes())
        slowest_verdict("Published 14x14 boards", unique[-1:])
    playable = []
    for board in unique:
        try:
            playable.append(prove_board(json.dumps(board).encode(), "trace").to_json())
        except api.InputError as error:
            print(f"Not fit to pin: {error}")
    slowest = max(run_js(FIRST_HINTS, playable))
    print(f"The slowest first hint of {len(playable)} took {slowest:.2f} s of CPU in Node.js")


if __name__ == "__main__":
    main()
