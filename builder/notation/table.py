"""A grid of symbols, as typed in an editor or saved by a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import TypeVar

from builder.core.errors import InputError, quoted
from builder.core.grid import Grid, grid_of, mask_of
from builder.notation.sketch import LARGEST_SIDE, sized, where

Value = TypeVar("Value")
Rows = list[list[str]]

BLANKS = frozenset(["", ".", "_", "-", "*", "·", "•", "–", "—", "null", "nan", "none", "n/a"])

# Variation selectors, a keycap's frame, and the invisible marks that come along with pasted text.
_UNSEEN = re.compile("[\ufe00-\ufe0f\u20e3\u200b\u200e\u200f\u2060\ufeff]")
# A flag, or a character with its accents, its skin tone and whatever is joined on to it.
_SYMBOL = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}|.(?:[\u0300-\u036f\U0001f3fb-\U0001f3ff]|\u200d.)*", re.S
)
_BARS = re.compile("[|│┃║]")
_RULE = re.compile(r"(?=.*(?:--|==|[─━═]))[-=+|:*.'\s\u2500-\u257f]+")
_WHOLE_FLOAT = re.compile(r"(?<=\d)[.,]0+$")


class UnclearError(InputError):
    """A grid could be read in two ways, even as one game's."""


@dataclass(frozen=True)
class Table:
    """Symbols in reading order, and the marks that stand between cells, by link."""

    grid: Grid
    symbols: Sequence[str]
    marks: Mapping[int, str] = field(default_factory=dict)
    # Whether the last row stopped one cell short, and was filled out.
    is_short: bool = False
    # How many empty rows, at its top or foot, may be only the gap beside a title or a footnote.
    gap_rows: int = 0

    @classmethod
    def of(cls, rows: Rows) -> "Table":
        sides = len(rows), len(rows[0])
        # Margins and targets make a table larger than its board, whose size is checked later.
        grid = (
            grid_of(*sides) if 0 < min(sides) <= max(sides) <= 2 * LARGEST_SIDE else sized(*sides)
        )
        return cls(grid, [symbol for row in rows for symbol in row])

    @property
    def rows(self) -> Rows:
        return self.grid.table(self.symbols)

    def filled(self, *blanks: str) -> dict[int, str]:
        """The symbols by cell, but for the usual blanks and these."""
        return {
            cell: symbol
            for cell, symbol in enumerate(self.symbols)
            if symbol.lower() not in BLANKS and symbol not in blanks
        }

    def read(
        self, meaning: Callable[[str], Value | None], wanted: str, *blanks: str
    ) -> dict[int, Value]:
        """What each filled cell means. A symbol that means None is refused."""
        values = {}
        for cell, symbol in self.filled(*blanks).items():
            if (value := meaning(symbol)) is None:
                raise InputError(
                    f"{where(self.grid, cell)} holds {quoted(symbol)}: write {wanted}."
                )
            values[cell] = value
        return values

    def marked(self, *marks: str) -> int:
        """The links that have one of these marks."""
        return mask_of(link for link, mark in self.marks.items() if mark in marks)


def ragged(row: str, cells: int, width: int) -> str:
    count = "1 cell" if cells == 1 else f"{cells} cells"
    return f"{row} has {count}, and the others have {width}: write a dot in each empty cell."


def number_in(symbol: str) -> int | None:
    return int(symbol) if symbol.isdecimal() and len(symbol) < 10 else None


def plain(symbol: str) -> str:
    """One spelling for a symbol, however a keyboard or a spreadsheet has dressed it."""
    return _WHOLE_FLOAT.sub("", unicodedata.normalize("NFKC", _UNSEEN.sub("", symbol)).strip())


def symbols_in(text: str) -> list[str]:
    """Each character as a reader sees one. An editor may have made three dots an ellipsis."""
    return _SYMBOL.findall(_UNSEEN.sub("", text).replace("…", "..."))


def is_rule(line: str) -> bool:
    """Whether a line might only divide boxes, or underline a Markdown table's first row."""
    return bool(_RULE.fullmatch(line))


def find_rules(lines: Sequence[str]) -> list[bool]:
    """Whether each line is only a rule, and not a row of blanks that are written as dashes."""
    rows = [line.strip() for line in lines if not is_rule(line) and not _BARS.search(line)]
    widths = set(map(len, rows))
    # With no dash in any other row, only a row that completes a square is taken for blanks.
    if not any("-" in row for row in rows):
        widths = widths if len(lines) in {len(row.replace(" ", "")) for row in rows} else set()
    return [
        is_rule(line) and not (len(line.strip()) in widths and not line.strip("-.* \t"))
        for line in lines
    ]


def split(lines: Sequence[str]) -> Rows:
    """Each line's symbols; none for a line that is only ruled. The rows may be ragged."""
    lines = [_UNSEEN.sub("", line) for line in lines]
    ruled = find_rules(lines)
    rows = iter(_split([line for line, rule in zip(lines, ruled, strict=True) if not rule]))
    return [[] if rule else [plain(symbol) for symbol in next(rows)] for rule in ruled]


def _split(lines: list[str]) -> Rows:
    if rows := _delimited(lines):
        if any(symbol.strip() for row in rows for symbol in row[1:]) or len(rows[0]) > 2:
            return rows
        # A whole row to a cell, or a stray tab after each line.
        lines = [row[0] if row else "" for row in rows]
    lines = [line.strip().removeprefix('"').removesuffix('"') for line in lines]
    barred = [_BARS.split(_without_frame(line)) for line in lines]
    if len({len(row) for row in barred}) == 1 and barred[0][1:] and not _are_boxes(barred):
        return barred
    spaced = [_BARS.sub(" ", line).split() for line in lines]
    if sum(len(row) > 1 for row in spaced) * 2 > len(spaced) and not _are_boxes(spaced):
        return spaced
    return [symbols_in("".join(row)) for row in spaced]


def _delimited(lines: list[str]) -> Rows | None:
    """The cells, if most lines have a spreadsheet's delimiter."""
    counts = {mark: sum(mark in line for line in lines) for mark in ";,\t"}
    delimiter = max(counts, key=counts.__getitem__)
    if counts[delimiter] * 2 <= len(lines):
        return None
    try:
        return [
            next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines
        ]
    except csv.Error as error:
        raise InputError(f"not valid CSV: {error}.") from None


def _without_frame(line: str) -> str:
    return line[1:-1] if _BARS.match(line) and _BARS.match(line[-1]) else line


def _are_boxes(rows: Rows) -> bool:
    """Whether nine rows, or a band of three, come in three groups of three symbols."""
    groups = ["".join(group.split()) for row in rows for group in row]
    is_shaped = len(rows) in (3, 9) and len(groups) == 3 * len(rows)
    return is_shaped and all(len(group) == 3 and not group.isalpha() for group in groups)


def without_headings(rows: Rows) -> Rows:
    """Less the row and column that only number or letter the others, as a data frame writes."""
    top, side = rows[0], [row[0] for row in rows[1:]]
    if len(rows) > 3 and len(top) > 3 and not top[0] and _counts(top[1:]) and _counts(side):
        return [row[1:] for row in rows[1:]]
    # A top row alone looks like clues, so it is a heading only if the rest is square without it.
    is_extra = len(rows) == len(top) + 1 > 4 and _counts(top)
    unused = top[0] == "0" or not set(top) & {symbol for row in rows[1:] for symbol in row}
    return rows[1:] if is_extra and unused else rows


def _counts(headings: list[str]) -> bool:
    """Whether they run 0, 1, 2 or 1, 2, 3 or A, B, C."""
    count = len(headings)
    series = range(count), range(1, count + 1), ascii_uppercase[:count]
    return any([heading.upper() for heading in headings] == list(map(str, each)) for each in series)


def cropped(table: Table) -> Table:
    """Less every empty row, and the empty columns at its sides, for a game with no empty line."""
    rows = [row for row in table.rows if any(row)]
    return _without_margins(Table.of(rows) if 0 < len(rows) < table.grid.rows else table)


def _without_margins(table: Table) -> Table:
    filled = [table.grid.place(cell) for cell, symbol in enumerate(table.symbols) if symbol]
    if not filled or len(filled) == table.grid.size:
        return table
    down, across = (slice(min(axis), max(axis) + 1) for axis in zip(*filled, strict=True))
    return Table.of([row[across] for row in table.rows[down]])


def unpadded(table: Table) -> Table:
    """For a game with empty cells, where an empty edge may be the board's or only the sheet's."""
    grid, inner = table.grid, _without_margins(table)
    # Where every blank is written out, what is empty is no cell.
    if "" not in inner.symbols and len(inner.filled()) < inner.grid.size:
        return inner
    filled = mask_of(cell for cell, symbol in enumerate(table.symbols) if symbol)
    edges = {
        "first row": grid.row_masks[0],
        "last row": grid.row_masks[-1],
        "first column": grid.col_masks[0],
        "last column": grid.col_masks[-1],
    }
    for name, edge in edges.items():
        if grid.rows != grid.cols and not edge & filled:
            raise UnclearError(
                f"the grid has {grid.rows} rows and {grid.cols} columns, and its {name} is empty: "
                "delete that, or put a dot in it if it is part of the board."
            )
    return table
