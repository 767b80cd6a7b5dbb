"""What a game declares so that people can write its boards, and publish what they wrote."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from builder.core.board import Json
from builder.core.errors import InputError, excerpt, quoted, suggest
from builder.core.grid import Grid
from builder.games.deduction.terms import PLAIN_TERMS, Terms
from builder.games.fields import Field
from builder.notation.colours import colour_named
from builder.notation.puzzlink import Puzzlink
from builder.notation.sketch import Sketch
from builder.notation.table import Table, plain
from builder.notation.tatham import Tatham

# The key of `clues` that holds the areas' colours, which are no part of a board's id.
COLOURS = "colours"
LARGEST_PLAYED_SIDE = 14


@dataclass(frozen=True, kw_only=True)
class GridForm:
    """A game's boards as grids of symbols."""

    read: Callable[[Table], Sketch]
    # Whether a board that was read looks like one of this game's, when no game has been named.
    suits: Callable[[Sketch], bool] = lambda _: True
    # The marks that its text form has between cells.
    marks: str = ""
    # Whether the last row may stop one cell short.
    has_open_corner: bool = False


@dataclass(frozen=True, kw_only=True)
class Writing:
    # Checked clues as a generator would write them. Ids are made from these: never change them.
    tidy: Callable[[Grid, Field], Json]
    # How `solve --explain` words its steps.
    terms: Terms = PLAIN_TERMS
    grid: GridForm | None = None
    # Reads a board that is written on one line, and gives None for any other line.
    line: Callable[[str], Sketch | None] | None = None
    puzzlink: Puzzlink | None = None
    tatham: Tatham | None = None
    # Whether `tidy` keeps `colours`.
    has_colours: bool = False
    # Why tidy clues plainly have no solution, each in words that follow "It has no solution:".
    flaws: Callable[[Grid, Json], Iterable[str]] = lambda *_: ()
    # The most rows or columns that can be played on a phone.
    largest_side: int = LARGEST_PLAYED_SIDE
    # Whatever else keeps tidy clues from being played well, each as a sentence with its mend.
    objections: Callable[[Grid, Json], Iterable[str]] = lambda *_: ()


def chosen_colours(clues: Field, labels: list[str]) -> dict[str, str]:
    """The colours by label, from an object, or from a list for the labels 0, 1 and so on."""
    key = COLOURS if COLOURS in clues.value else "colors"
    given = Field(clues.value.get(key) or {}, key)
    if not isinstance(given.value, dict | list):
        given.expect("an object that gives labels their colours")
    chosen: dict[str, str] = {}
    pairs = given.value.items() if isinstance(given.value, dict) else enumerate(given.value)
    for typed, colour in pairs:
        label = plain(str(typed)[:100])
        if label not in labels:
            mend = suggest(label, dict.fromkeys(labels))
            given.refuse(f"names the region {quoted(label)}, which the board does not have: {mend}")
        if not isinstance(colour, str | None):
            Field(colour, f"{key}.{label}").expect("a colour's name or hex")
        try:
            chosen |= {label: colour_named(colour)} if colour else {}
        except InputError as error:
            raise InputError(f"{key}.{excerpt(label)}: {error}") from None
    return chosen
