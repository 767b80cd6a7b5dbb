"""Boards to and from the one-line forms: puzz.link addresses, Tatham ids, and a game's own."""

import re
from collections.abc import Iterable

from builder.core.board import Board
from builder.core.errors import InputError, excerpt
from builder.games.record import Game
from builder.games.registry import game_named
from builder.notation import puzzlink, tatham
from builder.solve.game_detection import Reading, notations_by_game, only_game

_LISTED_ADDRESS = re.compile(r"https?://[\w.-]+/(?:p|p\.html)\?[^\s,;|\"]+")


def read_line(text: str, hint: Game | None) -> Reading | None:
    """The board that a line holds; None if it is in no such form."""
    # In a list, an address stands between other fields, such as a name and a rating.
    text, *others = dict.fromkeys(_LISTED_ADDRESS.findall(text)) or [text]
    if others:
        raise InputError("the line has more than one address: give each a line of its own.")
    if game_id := tatham.id_in(text):
        return _read_id(game_id, hint)
    if puzzlink.is_address(text):
        return _read_address(puzzlink.address_in(text), hint)
    for name, writing in notations_by_game(hint).items():
        if writing.line and (sketch := writing.line(text)):
            return name, sketch
    return None


def write_line(board: Board, form: str, *, solution: bool = False) -> str:
    """The board as `puzzlink` or `tatham` writes it."""
    if solution:
        raise InputError(f"The {form} format holds no solution: leave out --solution.")
    game = game_named(board.game)
    if form == "puzzlink" and game.writing and game.writing.puzzlink:
        return game.writing.puzzlink.address_of(board)
    if form == "tatham" and game.writing and game.writing.tatham:
        return game.writing.tatham.write(board)
    held = [name for name, writing in notations_by_game(None).items() if getattr(writing, form)]
    raise InputError(
        f"The {form} format has no puzzle with the rules of {game.title}: use --format text or "
        f"json. It has {', '.join(held)}."
    )


def _read_address(address: puzzlink.Address, hint: Game | None) -> Reading:
    forms = {name: each.puzzlink for name, each in notations_by_game(hint).items() if each.puzzlink}
    for name, form in forms.items():
        if address.variety in form.varieties:
            return name, form.read(address)
        if difference := form.lookalikes.get(address.variety):
            raise InputError(f"{address.variety} is not {game_named(name).title}: {difference}.")
    raise _unknown_puzzle_error(address.variety, (form.varieties[0] for form in forms.values()))


def _read_id(game_id: tatham.GameId, hint: Game | None) -> Reading:
    forms = {name: each.tatham for name, each in notations_by_game(hint).items() if each.tatham}
    if game_id.puzzle:
        names = [name for name, form in forms.items() if game_id.puzzle in form.puzzles]
        if not names:
            raise _unknown_puzzle_error(
                game_id.puzzle, (form.puzzles[0] for form in forms.values())
            )
    else:
        names = [name for name, form in forms.items() if form.suits(game_id)]
        if hint and hint.name in (names or forms):
            names = [hint.name]
        if not names:
            raise InputError(
                "the Tatham id is no sound board of any game: add --game, with one of "
                f"{', '.join(forms)}, to read it as that game's or learn what is wrong."
            )
    name = only_game(names, "the Tatham id")
    return name, forms[name].read(game_id)


def _unknown_puzzle_error(puzzle: str, known: Iterable[str]) -> InputError:
    return InputError(
        f"no game here has the rules of {excerpt(puzzle)}: these are read: {', '.join(known)}."
    )
