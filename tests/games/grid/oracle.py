"""Solves the grid games by SAT, from their written rules. It shares no code with the engine."""

from collections import defaultdict
from itertools import combinations, islice, pairwise, product

from pysat.card import CardEnc, EncType
from pysat.formula import IDPool
from pysat.solvers import Solver


def sat_solutions(board, most=2):
    """Up to `most` solutions of a board document, each as its game's JSON."""
    with Solver(name="minisat22") as solver:
        formula = Formula(solver, board["rows"], board["cols"])
        read = ENCODINGS[board["game"]](formula, board["clues"])
        return list(islice(formula.solutions(read), most))


class Formula:
    """Variables are named by tuples. Those that start with "is" spell out a solution."""

    def __init__(self, solver, rows, cols):
        self.solver, self.pool = solver, IDPool()
        self.rows = [[(row, col) for col in range(cols)] for row in range(rows)]
        self.cols = [list(column) for column in zip(*self.rows, strict=True)]
        self.cells = [cell for row in self.rows for cell in row]
        self.shown = {}

    def var(self, *name):
        return self.pool.id(name)

    def shows(self, *name):
        return self.shown.setdefault(name, self.var("is", *name))

    def clause(self, *literals):
        self.solver.add_clause(literals)

    def exactly(self, count, literals):
        if count > len(literals) or count < 0:
            self.clause()
        elif literals:
            encoded = CardEnc.equals(literals, count, vpool=self.pool, encoding=EncType.seqcounter)
            self.solver.append_formula(encoded.clauses)

    def solutions(self, read):
        """`read` turns true names into a solution, or adds a clause against them and gives None."""
        while self.solver.solve():
            model = {literal for literal in self.solver.get_model() if literal > 0}
            solution = read({name for name, var in self.shown.items() if var in model})
            if solution is not None:
                yield solution
                self.clause(*(-var if var in model else var for var in self.shown.values()))


def by_label(formula, table):
    groups = defaultdict(list)
    for row, col in formula.cells:
        groups[table[row][col]].append((row, col))
    return list(groups.values())


def draw_lines(formula, ends):
    """A variable for each pair of neighbours: one of them at each end cell, and two elsewhere."""
    steps = [pair for line in formula.rows + formula.cols for pair in pairwise(line)]
    for cell in formula.cells:
        formula.exactly(
            2 - (cell in ends), [formula.shows(*step) for step in steps if cell in step]
        )
    return steps


def trail(drawn, start):
    """Take a line or a loop out of the drawn steps, and return its cells."""
    cells = [start]
    while step := next((step for step in drawn if cells[-1] in step), None):
        drawn.remove(step)
        cells.append(step[step[0] == cells[-1]])
    return cells


def forbid(formula, cells):
    formula.clause(*(-formula.shows(*sorted(step)) for step in pairwise(cells)))


def forbid_loops(formula, drawn):
    """Forbid each loop among the steps left over; whether there was one."""
    looped = bool(drawn)
    while drawn:
        forbid(formula, trail(drawn, min(drawn)[0]))
    return looped


def colour_lines(formula, steps, cells, colours):
    """Each of these cells has one colour, which it passes along a drawn step to another of them."""
    for cell in cells:
        formula.exactly(1, [formula.var(cell, colour) for colour in colours])
    for (one, other), colour in product(steps, colours):
        if one in cells and other in cells:
            drawn = formula.shows(one, other)
            formula.clause(-drawn, -formula.var(one, colour), formula.var(other, colour))
            formula.clause(-drawn, formula.var(one, colour), -formula.var(other, colour))


def trace(formula, clues):
    pairs = [[tuple(dot) for dot in pair] for pair in clues["pairs"]]
    steps = draw_lines(formula, {dot for pair in pairs for dot in pair})
    colour_lines(formula, steps, set(formula.cells), range(len(pairs)))
    for colour, pair in enumerate(pairs):
        for dot in pair:
            formula.clause(formula.var(dot, colour))

    def read(drawn):
        paths = [[list(cell) for cell in trail(drawn, first)] for first, _ in pairs]
        return None if forbid_loops(formula, drawn) else {"paths": paths}

    return read


def zip_(formula, clues):
    order = {tuple(cell): place for place, cell in enumerate(clues["numbers"])}
    first, *_, last = order
    steps = draw_lines(formula, {first, last})
    for wall in clues["walls"]:
        formula.clause(-formula.shows(*sorted(map(tuple, wall))))
    # Colouring the stretch after each number only prunes: `read` has the last word on order.
    legs = range(len(order) - 1)
    colour_lines(formula, steps, set(formula.cells) - set(order), legs)
    for step in steps:
        for number, plain in (step, step[::-1]):
            if number in order and plain not in order:
                near = [leg for leg in (order[number] - 1, order[number]) if leg in legs]
                formula.clause(-formula.shows(*step), *(formula.var(plain, leg) for leg in near))

    def read(drawn):
        path = trail(drawn, first)
        stops = [place for place, cell in enumerate(path) if cell in order]
        for start, end in pairwise(stops):
            if abs(order[path[end]] - order[path[start]]) != 1:
                forbid(formula, path[start : end + 1])
                return None
        return None if forbid_loops(formula, drawn) else {"path": [list(cell) for cell in path]}

    return read


def patches(formula, clues):
    clue_at = {tuple(clue["cell"]): (place, clue) for place, clue in enumerate(clues["patches"])}
    covering = defaultdict(list)
    for (top, left), (bottom, right) in product(formula.cells, repeat=2):
        height, width = bottom - top + 1, right - left + 1
        held = [
            found for (r, c), found in clue_at.items() if top <= r <= bottom and left <= c <= right
        ]
        if len(held) != 1:
            continue
        place, clue = held[0]
        shapes = {
            "any": True,
            "square": height == width,
            "wide": width > height,
            "tall": height > width,
        }
        if clue["area"] in (None, height * width) and shapes[clue["shape"]]:
            for cell in product(range(top, bottom + 1), range(left, right + 1)):
                covering[cell].append(formula.shows(place, top, left, height, width))
    for cell in formula.cells:
        formula.exactly(1, covering[cell])
    return lambda used: {"rects": [list(name[1:]) for name in sorted(used)]}


def queens(formula, clues):
    for group in formula.rows + formula.cols + by_label(formula, clues["regions"]):
        formula.exactly(1, [formula.shows(*cell) for cell in group])
    for upper, lower in pairwise(formula.rows):
        for one, other in product(upper, lower):
            if abs(one[1] - other[1]) == 1:
                formula.clause(-formula.shows(*one), -formula.shows(*other))
    return lambda placed: {"columns": [col for _, col in sorted(placed)]}


def tally(formula, clues):
    lines = zip(formula.rows + formula.cols, clues["row_sums"] + clues["col_sums"], strict=True)
    for number, (line, target) in enumerate(lines):
        ways = []
        for keep in product((0, 1), repeat=len(line)):
            marks = list(zip(line, keep, strict=True))
            if sum(clues["values"][row][col] * kept for (row, col), kept in marks) == target:
                ways.append(formula.var(number, keep))
                for cell, kept in marks:
                    formula.clause(-ways[-1], formula.shows(*cell) * (2 * kept - 1))
        formula.clause(*ways)
    return lambda kept: {"keep": [[int(cell in kept) for cell in row] for row in formula.rows]}


def streak(formula, clues):
    for line in formula.rows + formula.cols:
        marks = [formula.shows(*cell) for cell in line]
        formula.exactly(-1 if len(line) % 2 else len(line) // 2, marks)
        for start in range(len(line) - 2):
            formula.clause(*marks[start : start + 3])
            formula.clause(*(-mark for mark in marks[start : start + 3]))
    for row, col in formula.cells:
        if clues["givens"][row][col] is not None:
            formula.clause(formula.shows(row, col) * (2 * clues["givens"][row][col] - 1))
    for key, sign in (("same", 1), ("differ", -1)):
        for one, other in clues[key]:
            formula.clause(-formula.shows(*one), sign * formula.shows(*other))
            formula.clause(formula.shows(*one), -sign * formula.shows(*other))
    return lambda ones: {"grid": [[int(cell in ones) for cell in row] for row in formula.rows]}


def ripple(formula, clues):
    largest = {}
    for room in by_label(formula, clues["rooms"]):
        numbers = range(1, len(room) + 1)
        for cell, number in zip(room, numbers, strict=True):
            largest[cell] = len(room)
            formula.exactly(1, [formula.shows(cell, other) for other in numbers])
            formula.exactly(1, [formula.shows(other, number) for other in room])
    for line in formula.rows + formula.cols:
        for (near, one), (far, other) in combinations(enumerate(line), 2):
            for number in range(far - near, min(largest[one], largest[other]) + 1):
                formula.clause(-formula.shows(one, number), -formula.shows(other, number))
    for row, col in formula.cells:
        if given := clues["givens"][row][col]:
            formula.clause(
                *([formula.shows((row, col), given)] if given <= largest[row, col] else [])
            )
    return lambda held: {"grid": [list(map(dict(held).get, row)) for row in formula.rows]}


ENCODINGS = {
    "trace": trace,
    "zip": zip_,
    "patches": patches,
    "queens": queens,
    "tally": tally,
    "streak": streak,
    "ripple": ripple,
}
