"""Boards written as lines of text: where each starts and ends."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Set
from dataclasses import replace
from itertools import groupby

from builder.core.errors import InputError, quoted
from builder.games.record import Game
from builder.games.registry import game_named
from builder.notation import table
from builder.notation.printout import marked_table
from builder.solve.cursor import Cursor
from builder.solve.game_detection import Reading, read_table
from builder.solve.one_line_formats import read_line
from builder.solve.text_lines import TextLine, lines_of_boards
from builder.solve.titles import (
    find_gaps,
    find_titles,
    is_totals,
    names_a_game,
    without_header,
)

# Room for the largest board with a rule or a blank line after each row.
MOST_LINES = 100
# Grids are told apart by what follows them, so a run of them is held whole.
LONGEST_RUN = 100_000

# The line that `board --format text` prints above a board: its title, and then its id.
_HEADING = re.compile(r"\S.*  ([a-z]+)-v\d+-\d+x\d+-\w+-\d+")

TableReader = Callable[[table.Table, Game | None], Reading]


def text_boards(
    cursor: Cursor, hint: Game | None, read: TableReader = read_table
) -> Iterator[Reading]:
    """Each board up to the next JSON. While one is yielded, the cursor is at its start."""
    pending: list[TextLine] = []
    # The line before this one, if it held a whole board.
    listed: TextLine | None = None
    for line in lines_of_boards(cursor):
        whole = read_line(line.alone, hint)
        if whole or _HEADING.fullmatch(line.alone):
            yield from _grids(cursor, without_header(pending, line), hint, read, board_follows=True)
            pending, cursor.place = [], line.start
        if whole:
            yield whole
        elif listed and is_totals(line, listed):
            pass
        elif pending or not line.is_blank or "\t" in line.text:
            pending.append(line)
        listed = line if whole else None
        if len(pending) > LONGEST_RUN:
            raise InputError(f"the grids run on for over {LONGEST_RUN:,} lines: split the file.")
    end = cursor.place
    yield from _grids(cursor, pending, hint, read, board_follows=end < len(cursor.text))
    cursor.place = end


def _grids(
    cursor: Cursor,
    lines: list[TextLine],
    hint: Game | None,
    read: TableReader,
    *,
    board_follows: bool,
) -> Iterator[Reading]:
    if lines and (heading := _HEADING.fullmatch(lines[0].alone)):
        cursor.place = lines[0].start
        yield _printout(cursor, lines[1:], game_named(heading[1]), read)
        return
    runs = _between_blanks(lines)
    titles = set(find_titles(runs))
    # A last phrase is a footnote, but a last word may be all that is left of a board.
    if runs and not board_follows and " " not in runs[-1][-1].alone:
        titles.discard(runs[-1][-1])
    gaps = set(find_gaps(runs, titles))
    for title, body in _titled_grids(runs, titles):
        cursor.place = body[0].start
        game = game_named(title.alone.lower()) if title and names_a_game(title) else hint
        yield read(_table(cursor, body, gaps), game)


def _printout(cursor: Cursor, lines: list[TextLine], game: Game, read: TableReader) -> Reading:
    filled = [place for place, line in enumerate(lines) if not line.is_blank]
    if not filled:
        raise InputError("a board's heading has no grid beneath it.")
    lines = lines[filled[0] : filled[-1] + 1]
    marks = game.writing.grid.marks if game.writing and game.writing.grid else ""
    if marks:
        return read(marked_table([line.text for line in lines], marks), game)
    return read(_table(cursor, [line for line in lines if not line.is_blank]), game)


def _titled_grids(
    runs: list[list[TextLine]], titles: Set[TextLine]
) -> Iterator[tuple[TextLine | None, list[TextLine]]]:
    """Each grid's lines, and the title above it. A game's name is preferred to other titles."""
    title = None
    pieces = (list(part) for run in runs for _, part in groupby(run, titles.__contains__))
    parts = (part for part in pieces if not all(line.has_no_symbols for line in part))
    for are_titles, group in groupby(parts, lambda part: part[0] in titles):
        if are_titles:
            title = max((line for part in group for line in part), key=names_a_game)
            continue
        for block in _joined(list(group)):
            for body in _between_rules(block):
                yield title, body
                title = None


def _between_blanks(lines: list[TextLine]) -> list[list[TextLine]]:
    # Tabs alone are a spreadsheet's empty row, if its other rows have them too.
    tabs = {line.text.count("\t") for line in lines if not line.is_blank} - {0}
    groups = groupby(lines, lambda line: line.is_blank and line.text.count("\t") not in tabs)
    return [list(run) for is_blank, run in groups if not is_blank]


def _between_rules(lines: list[TextLine]) -> Iterator[list[TextLine]]:
    """A plain rule parts boards as a blank line does, unless that would leave a row by itself."""
    ruled = zip(lines, table.find_rules([line.text for line in lines]), strict=True)
    rules = {line for line, is_rule in ruled if is_rule and len(set(line.alone)) == 1}
    parts = [list(part) for is_rule, part in groupby(lines, rules.__contains__) if not is_rule]
    return _joined(parts) if all(part[1:] for part in parts) else iter([lines])


def _joined(parts: list[list[TextLine]]) -> Iterator[list[TextLine]]:
    place = 0
    while place < len(parts):
        count = _parts_of_one_grid(parts[place : place + MOST_LINES])
        yield [line for part in parts[place : place + count] for line in part]
        place += count


def _parts_of_one_grid(parts: list[list[TextLine]]) -> int:
    """How many of these parts the first grid takes.

    Blank lines part boards, unless they follow every row, or lie within a square.
    """
    if len(parts) == 1 or len(parts[0]) > MOST_LINES:
        return 1
    singles = next((count for count, part in enumerate(parts) if part[1:]), len(parts))
    width, height = max(map(len, table.split([line.text for line in parts[0]]))), 0
    for count, part in enumerate(parts, 1):
        height += sum(not table.is_rule(line.text) for line in part)
        if height == width and count >= singles:
            return count
        if height >= width:
            break
    return max(singles, 1)


def _table(cursor: Cursor, lines: list[TextLine], gaps: Set[TextLine] = frozenset()) -> table.Table:
    if len(lines) > MOST_LINES:
        raise InputError(f"the grid is over {MOST_LINES} lines long: part boards by blank lines.")
    split = zip(lines, table.split([line.text for line in lines]), strict=True)
    rows = {line: row for line, row in split if row}
    if len(rows) < 2:
        raise InputError(
            f"{quoted(lines[0].alone)} is no board: expected JSON, a puzz.link address, a Tatham "
            "id, or a grid with no blank line or words between its rows."
        )
    width = Counter(map(len, rows.values())).most_common(1)[0][0]
    is_short = len(rows.get(lines[-1], [])) == width - 1 > 0
    if is_short:
        rows[lines[-1]].append("")
    for line, row in rows.items():
        if len(row) < width or any(row[width:]):
            cursor.place = line.start
            raise InputError(table.ragged("this row", len(row), width))
    gap_rows = [line for line in rows if line in gaps]
    # Where dropping some of those rows leaves a square, they were only a gap.
    if 0 < (surplus := len(rows) - width) <= len(gap_rows):
        rows = {line: row for line, row in rows.items() if line not in gap_rows[:surplus]}
        gap_rows = gap_rows[surplus:]
    cells = table.without_headings([row[:width] for row in rows.values()])
    return replace(table.Table.of(cells), is_short=is_short, gap_rows=len(gap_rows))
