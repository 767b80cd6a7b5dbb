"""Reads a drawing: a grid in any form that `solve` reads, or pixel art."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice

from builder.compose import composer_of
from builder.compose.pixel_art import is_picture, read_pixel_art
from builder.core.board import Json
from builder.core.errors import InputError, excerpt
from builder.core.grid import Grid, areas_of, bits, grid_of
from builder.games.composing import BLANK, Drawing
from builder.games.fields import Field
from builder.games.record import Game
from builder.games.writing import chosen_colours
from builder.notation.colours import colour_named, own_colour
from builder.notation.sketch import LARGEST_SIDE, Sketch
from builder.notation.table import BLANKS, Table
from builder.solve.cursor import Cursor
from builder.solve.json_boards import json_ahead, json_documents
from builder.solve.text_boards import text_boards
from builder.solve.written_boards import with_colours

# For the regions that have no colour of their own, the largest first.
_SPARE_COLOURS = """red yellow blue green orange purple pink brown turquoise yellowgreen orchid
    skyblue darksalmon cadetblue"""


def read_drawing(data: bytes, game: Game, colours: Mapping[str, str] | None = None) -> Drawing:
    """`colours` are by label, and win over any in the file."""
    composer = composer_of(game)
    document = Field(_read_document(data, game))
    grid = grid_of(*(document.get(side).integer(1, LARGEST_SIDE) for side in ("rows", "cols")))
    _check_size(grid, composer.sides)
    labels = [str(label) for label in document.get("clues").get(composer.labels).labels(grid)]
    blanks = _blank_labels(grid, labels)
    areas = dict(zip(dict.fromkeys(labels), areas_of(labels), strict=True))
    drawn = {label: area for label, area in areas.items() if label not in blanks}
    if not drawn:
        raise InputError("The drawing is blank: give some of its cells a label or a colour.")
    chosen = chosen_colours(Field(with_colours(document.value, colours or {})["clues"]), [*areas])
    return Drawing(grid, drawn, _colours_of(grid, drawn, chosen))


def _read_document(data: bytes, game: Game) -> Json:
    """The drawing as it would be written in JSON."""
    if is_picture(data):
        return _document_of(_sketch_of(read_pixel_art(data), game))
    cursor = Cursor(data)
    with cursor.blaming_its_line():
        found = list(islice(_documents(cursor, game), 2))
    if not found:
        raise InputError(
            "The input holds no drawing: write a grid with a dot in each blank cell, or export "
            "pixel art as a PNG."
        )
    if found[1:]:
        raise InputError("The input holds more than one grid: give each a file of its own.")
    return found[0]


def _documents(cursor: Cursor, game: Game) -> Iterator[Json]:
    while cursor.place < len(cursor.text):
        if json_ahead(cursor):
            yield from json_documents(cursor)
        else:
            grids = text_boards(cursor, game, lambda table, _: (game.name, _sketch_of(table, game)))
            yield from (_document_of(sketch) for _, sketch in grids)


def _sketch_of(table: Table, game: Game) -> Sketch:
    rows = [[symbol or BLANK for symbol in row] for row in table.rows]
    return Sketch(table.grid, {composer_of(game).labels: rows})


def _document_of(sketch: Sketch) -> Json:
    return {"rows": sketch.grid.rows, "cols": sketch.grid.cols, "clues": sketch.clues}


def _check_size(grid: Grid, sides: range) -> None:
    size = f"The drawing has {grid.rows} rows and {grid.cols} columns"
    if max(grid.rows, grid.cols) not in sides:
        raise InputError(f"{size}: draw it with {sides[0]} to {sides[-1]} of each.")
    if grid.rows != grid.cols:
        lines = "rows" if grid.rows < grid.cols else "columns"
        raise InputError(f"{size}, and must be square: add blank {lines}, with a dot in each cell.")


def _blank_labels(grid: Grid, labels: Sequence[str]) -> set[str]:
    """Dots, or failing those the other usual blanks, or failing those the border's commonest label.

    A drawing with no blanks and as many labels as rows is a whole board, and has none.
    """
    used = set(labels)
    if BLANK in used:
        return {BLANK}
    blanks = {label for label in used if label.lower() in BLANKS}
    if blanks or len(used) == grid.rows:
        return blanks
    return {Counter(labels[cell] for cell in bits(grid.border)).most_common(1)[0][0]}


def _colours_of(grid: Grid, areas: Mapping[str, int], chosen: Mapping[str, str]) -> dict[str, str]:
    own = {label: colour for label in areas if (colour := chosen.get(label) or own_colour(label))}
    for label, colour in own.items():
        if not grid.connected(areas[label]) and list(own.values()).count(colour) > 1:
            raise InputError(
                f"The region {excerpt(label)} is in several pieces, and has the same colour as "
                "another: join it up, or give each region a colour of its own."
            )
    spares = [
        each for each in map(colour_named, _SPARE_COLOURS.split()) if each not in own.values()
    ]
    plain = sorted(areas.keys() - own.keys(), key=lambda label: (-areas[label].bit_count(), label))
    # A drawing with more regions than there are colours has too many for a board as well.
    return own | dict(zip(plain, cycle(spares), strict=False))
