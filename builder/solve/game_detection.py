"""Which game a board is of, when its notation does not say."""

from collections.abc import Mapping, Sequence
from functools import cache

from builder.core.errors import InputError
from builder.core.grid import Grid
from builder.games.fields import Field
from builder.games.record import Game
from builder.games.registry import BUILT_IN, game_named
from builder.games.writing import GridForm, Writing
from builder.notation.sketch import Sketch, sized
from builder.notation.table import Table, UnclearError, ragged

# A game's name, and a board of it.
Reading = tuple[str, Sketch]


def notations_by_game(hint: Game | None) -> dict[str, Writing]:
    """The hinted game's notations, then the built-in games'. No other plugin can sway a guess."""
    return ({hint.name: hint.writing} if hint and hint.writing else {}) | {
        name: writing
        for name, writing in _built_in_notations().items()
        if not hint or name != hint.name
    }


@cache
def _built_in_notations() -> dict[str, Writing]:
    return {name: writing for name in BUILT_IN if (writing := game_named(name).writing)}


def only_game(names: Sequence[str], what: str) -> str:
    """The one game, of at least one, that the input suits."""
    if len(names) > 1:
        mend = " or ".join(f"--game {name}" for name in names)
        raise InputError(f"{what} could be of more than one game: add {mend}.")
    return names[0]


def read_table(table: Table, hint: Game | None) -> Reading:
    name, sketch = _read_table(table, hint)
    return name, sketch._replace(caveat=_doubt_of_size(table, sketch.grid))


def _doubt_of_size(table: Table, grid: Grid) -> str | None:
    size = f"it was read as {grid.rows} rows and {grid.cols} columns"
    if table.gap_rows and grid.rows > table.grid.rows - table.gap_rows:
        return (
            f"{size}, counting an empty row next to a title or a note. Delete that row if it is "
            "only a gap, or put a dot in it if it is part of the board."
        )
    if grid.rows != grid.cols and grid.size == table.grid.size and "" in table.symbols:
        return f"{size}. A spreadsheet saves no empty last row or column, so keep one with a dot."
    return None


def _read_table(table: Table, hint: Game | None) -> Reading:
    if hint:
        if not (hint.writing and hint.writing.grid):
            raise InputError(f"{hint.title} cannot be written as a grid: use JSON.")
        return hint.name, _read_as(hint.writing.grid, table)
    sketches: dict[str, Sketch] = {}
    faults: dict[str, InputError] = {}
    for name, writing in _built_in_notations().items():
        try:
            if writing.grid:
                sketches[name] = _suitable_sketch(writing, writing.grid, table)
        except InputError as error:
            faults[name] = error
    if not sketches:
        raise _no_game_error(faults)
    name = only_game(list(sketches), "the grid")
    return name, sketches[name]


def _suitable_sketch(writing: Writing, form: GridForm, table: Table) -> Sketch:
    sketch = _read_as(form, table)
    clues = writing.tidy(sketch.grid, Field(sketch.clues))
    if not form.suits(sketch):
        flaws = iter(writing.flaws(sketch.grid, clues))
        raise InputError(next(flaws, "it can be read, but is unlike that game's boards"))
    return sketch


def _no_game_error(faults: Mapping[str, InputError]) -> InputError:
    """Says what is wrong as each game's board, since only its setter knows which was meant."""
    for error in faults.values():
        if isinstance(error, UnclearError):
            return error
    lines = (f"  {name}: {str(error).rstrip('.')}." for name, error in faults.items())
    advice = "the grid is no sound board of any game: add --game to read it as one of these."
    return InputError("\n".join([advice, *lines]))


def _read_as(form: GridForm, table: Table) -> Sketch:
    if table.is_short and not form.has_open_corner:
        raise UnclearError(ragged("the grid's last row", table.grid.cols - 1, table.grid.cols))
    sketch = form.read(table)
    sized(sketch.grid.rows, sketch.grid.cols)
    return sketch
