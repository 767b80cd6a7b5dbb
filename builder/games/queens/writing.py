"""Queens as setters write it: a label for each region. It is Star Battle with one star."""

from collections.abc import Iterator

from builder.core.board import Board, Json
from builder.core.errors import InputError, excerpt
from builder.core.grid import Grid, areas_of, grid_of, lowest
from builder.games.deduction.terms import Terms, either
from builder.games.fields import Field, pieces_of
from builder.games.queens.clues import tidy
from builder.games.queens.picture import fills_of
from builder.games.writing import GridForm, Writing
from builder.notation import puzzlink
from builder.notation.sketch import Sketch, where
from builder.notation.table import Table, cropped


def _areas(clues: Json) -> list[int]:
    return areas_of([label for row in clues["regions"] for label in row])


def _read_grid(table: Table) -> Sketch:
    table = cropped(table)
    if "" in table.symbols:
        cell = where(table.grid, table.symbols.index(""))
        raise InputError(f"{cell} is empty: give every cell its region's label.")
    return Sketch(table.grid, {"regions": table.rows})


def _suits(sketch: Sketch) -> bool:
    """Regions are mostly in one piece, as the blanks and clues of other games are not."""
    grid, regions = sketch.grid, _areas(tidy(sketch.grid, Field(sketch.clues)))
    pieces = pieces_of(grid, sum(map(grid.links_within, regions)))
    has_blanks = any("." in row for row in sketch.clues["regions"])
    is_complete = len(regions) == grid.rows and len(pieces) < 2 * grid.rows - 1
    is_near = abs(len(regions) - grid.rows) < 2 and len(pieces) <= len(regions) + 1
    return grid.rows == grid.cols > 1 and (is_complete or (is_near and not has_blanks))


def _read_address(address: puzzlink.Address) -> Sketch:
    grid, (stars, _, body) = address.grid, address.body.partition("/")
    if stars.isdecimal() and stars != "1":
        raise InputError(
            f"it is a Star Battle with {excerpt(stars)} stars a line, and Queens has one."
        )
    borders, rest = puzzlink.read_borders(grid, body)
    if rest:
        raise InputError("it has more in it than regions, and Queens has nothing else.")
    return Sketch(grid, {"regions": grid.numbered(pieces_of(grid, grid.links & ~borders))})


def _write_address(board: Board) -> str:
    return "1/" + puzzlink.write_borders(grid_of(board.rows, board.cols), _areas(board.clues))


def _flaws(grid: Grid, clues: Json) -> Iterator[str]:
    regions = _areas(clues)
    if not grid.rows == grid.cols == len(regions):
        flaw = (
            f"it has {grid.rows} rows, {grid.cols} columns and {len(regions)} regions, and needs "
            "as many of each"
        )
        # A mistyped label makes a region of its own.
        if len(regions) > grid.rows == grid.cols:
            flaw += f" (the smallest is at {where(grid, lowest(min(regions, key=int.bit_count)))})"
        yield flaw


def _objections(grid: Grid, clues: Json) -> Iterator[str]:
    fills = fills_of(clues)
    for region, fill in zip(_areas(clues), fills, strict=True):
        if not grid.connected(region) and fills.count(fill) > 1:
            yield (
                f"The region at {where(grid, lowest(region))} is in several pieces, and has the "
                "same colour as another: join it up, or give each region a colour of its own."
            )


WRITING = Writing(
    tidy=tidy,
    terms=Terms(
        thing=either("a queen", "no queen"),
        reasons={
            "last_option": "A row, column or region with one free cell left has its queen there.",
            "blocking": "A queen may not attack all that is left of a row, column or region.",
        },
        routine=("taken",),
    ),
    grid=GridForm(read=_read_grid, suits=_suits),
    puzzlink=puzzlink.Puzzlink(varieties=("starbattle",), read=_read_address, write=_write_address),
    has_colours=True,
    flaws=_flaws,
    objections=_objections,
)
