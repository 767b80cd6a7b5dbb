"""What a published grid board must be: unique, honestly graded, and within the edited range."""

from collections import Counter
from itertools import combinations

from builder.core.board import LEVELS
from builder.games.deduction.solver import with_what_ifs, without_what_ifs
from builder.solve import judge
from builder.solve.document import checked
from tests.games.grid.facts import facts_of
from tests.games.grid.oracle import sat_solutions

SIZES = {"queens": (7, 8, 9), "tally": (5, 6, 7), "streak": (6, 8, 10)}


def faults(board):
    """Everything wrong with a board document that holds its solution."""
    if board["rows"] != board["cols"] or board["rows"] != size_of(board["game"], board["level"]):
        yield "has the wrong size"
    if sat_solutions(board) != [board["solution"]]:
        yield "does not have exactly its own solution"
        return
    if judge(board)["level"] != board["level"]:
        yield "is not of its level"
    elif board["level"] == "hard" and not needs_only_short_what_ifs(board):
        yield "needs more than three short what-ifs"
    _, fewest, most = clue_range(board)
    if not fewest <= clue_count(board) <= most:
        yield "has a clue count outside the published range"
    if board["game"] in STYLES:
        yield from STYLES[board["game"]](board["clues"], board["solution"], board["rows"])


def size_of(game, level):
    return SIZES.get(game, (6, 7, 8))[LEVELS.index(level)]


def needs_only_short_what_ifs(board):
    puzzle = checked(board)()
    stalled = without_what_ifs(puzzle, "medium").state
    return with_what_ifs(puzzle, stalled, facts_of(puzzle, board["solution"])).level == "hard"


def clue_range(board):
    """What `clue_count` counts, and its limits. Streak's are those of 6x6, scaled by area."""
    size, cells = board["rows"], board["rows"] ** 2
    return {
        "trace": ("pairs", 4 if size == 6 else 5, 6 if size == 6 else 7),
        "zip": ("numbers", 2 * size - 8, size + 8),
        "patches": ("clues", 4, 3 * size - 8),
        "queens": ("largest region", size, cells * 0.4),
        "tally": ("kept", cells * 0.3, cells * 0.75),
        "streak": ("givens and signs", cells * 9 / 36, cells * 20 / 36),
        "ripple": ("givens", 0, cells * 0.44),
    }[board["game"]]


def clue_count(board):
    clues = board["clues"]
    if "regions" in clues:
        return max(map(len, areas(clues["regions"])))
    if "values" in clues:
        return sum(map(sum, board["solution"]["keep"]))
    listed = sum(
        len(clues.get(key, ())) for key in ("pairs", "numbers", "patches", "same", "differ")
    )
    return listed + len(filled(clues.get("givens", ())))


def filled(table):
    return {
        (r, c) for r, row in enumerate(table) for c, entry in enumerate(row) if entry is not None
    }


def areas(table):
    labels = Counter(label for row in table for label in row)
    return [{(r, c) for r, c in filled(table) if table[r][c] == label} for label in labels]


def beside(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def connected(cells):
    reached, rest = [min(cells)], cells - {min(cells)}
    for cell in reached:
        reached += [other for other in rest if beside(cell, other)]
        rest -= set(reached)
    return not rest


def symmetric(size, *clue_sets):
    """Whether one mirror or turn maps each set of clues to itself. A clue is a list of cells."""
    last = size - 1
    motions = (
        lambda r, c: (last - r, last - c),
        lambda r, c: (r, last - c),
        lambda r, c: (last - r, c),
        lambda r, c: (c, r),
    )

    def image(clues, motion):
        return {frozenset(motion(*cell) for cell in clue) for clue in clues}

    return any(
        all(image(clues, motion) == image(clues, lambda *cell: cell) for clues in clue_sets)
        for motion in motions
    )


def singly(cells):
    return [[cell] for cell in cells]


def trace_style(clues, solution, size):
    paths = solution["paths"]
    if min(map(len, paths)) < 3 or len(set(map(len, paths))) < len(paths):
        yield "has a path under three cells, or two of one length"
    if any(sum(beside(*two) for two in combinations(path, 2)) >= len(path) for path in paths):
        yield "has a path alongside itself"


def zip_style(clues, solution, size):
    if clues["walls"] and not 2 <= len(clues["walls"]) <= 32:
        yield "has a wall count outside the published range"
    if not symmetric(size, singly(clues["numbers"]), clues["walls"]):
        yield "is not symmetric"


def patches_style(clues, solution, size):
    if any(rect[2:] == [1, 1] for rect in solution["rects"]):
        yield "has a 1x1 patch"
    if not symmetric(size, [[clue["cell"]] for clue in clues["patches"]]):
        yield "is not symmetric"


def queens_style(clues, solution, size):
    if not all(len(region) > 1 and connected(region) for region in areas(clues["regions"])):
        yield "has a region of one cell, or in two parts"


def streak_style(clues, solution, size):
    if not symmetric(size, singly(filled(clues["givens"])), clues["same"] + clues["differ"]):
        yield "is not symmetric"


def ripple_style(clues, solution, size):
    if not all(len(room) <= 6 and connected(room) for room in areas(clues["rooms"])):
        yield "has a room of over six cells, or in two parts"
    if not symmetric(size, singly(filled(clues["givens"]))):
        yield "is not symmetric"


STYLES = {
    "trace": trace_style,
    "zip": zip_style,
    "patches": patches_style,
    "queens": queens_style,
    "streak": streak_style,
    "ripple": ripple_style,
}
