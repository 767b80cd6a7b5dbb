"""Exports one board as text, or as an SVG or PNG file of any size."""

from builder.core.board import Board, Json
from builder.core.errors import InputError
from builder.draw.scene import Box, Scene
from builder.games.registry import game_named, version_of
from builder.language import ENGLISH, Language
from builder.render.board_scenes import board_scene
from builder.render.paint.canvas import ColourCanvas
from builder.render.paint.raster import Painter
from builder.render.paint.svg import svg_file
from builder.render.print_scenes import ONE_INK, print_scene
from builder.render.text.typeface import typeface
from builder.render.theme import Colours, Theme, builtin_theme

MIN_WIDTH, MAX_WIDTH = 64, 8000
DEFAULT_WIDTH = 1200
# A written board may be 30 times as high as it is wide.
MAX_HEIGHT = 5 * MAX_WIDTH


def board_label(board: Board, language: Language = ENGLISH) -> str:
    facts = {
        "game": language.name_of(game_named(board.game)),
        "cols": board.cols,
        "rows": board.rows,
    }
    if not board.day:
        return language.say("{game} board, {cols} by {rows}", **facts)
    day = language.day_title(board.day)
    return language.say("{game} board for {date}, {cols} by {rows}", date=day, **facts)


def board_text(board: Board, *, solution: bool = False) -> str:
    facts = (game_named(board.game).title, board.day, board.level, board.id)
    heading = "  ".join(str(fact) for fact in facts if fact)
    return f"{heading}\n\n{version_of(board).text(board, solution)}\n"


def board_svg(
    board: Board | Json,
    theme: Theme | None = None,
    *,
    width: int | None = None,
    solution: bool = False,
    mono: bool = False,
    language: Language = ENGLISH,
) -> bytes:
    board, theme = _as_board(board, solution), theme or builtin_theme()
    scene, colours = _scene_and_colours(board, theme, solution, mono)
    # The gallery assembles cards from this file, and so must learn their crop from it.
    crop = version_of(board).card_picture
    view = crop(board).box if crop else None
    label = board_label(board, language)
    return svg_file(scene, colours, theme.fonts, label, check_width(width), card_view=view)


def board_png(
    board: Board | Json,
    theme: Theme | None = None,
    *,
    width: int | None = None,
    solution: bool = False,
    mono: bool = False,
) -> bytes:
    board, theme = _as_board(board, solution), theme or builtin_theme()
    scene, colours = _scene_and_colours(board, theme, solution, mono)
    width = check_width(width) or DEFAULT_WIDTH
    height = round(width * scene.box.height / scene.box.width)
    if height > MAX_HEIGHT:
        raise InputError(f"At {width} pixels wide that board is over {MAX_HEIGHT} high: use fewer.")
    canvas = ColourCanvas((width, height), colours["surface"])
    Painter(canvas, colours, typeface(theme.fonts)).paint_within(scene, Box(0, 0, width, height))
    return canvas.png()


def _as_board(board: Board | Json, solution: bool) -> Board:
    if isinstance(board, Board):
        return board
    from builder.solve.written_boards import written_board  # A build need not load the solver.

    return written_board(board, solution=solution)


def _scene_and_colours(
    board: Board, theme: Theme, solution: bool, mono: bool
) -> tuple[Scene, Colours]:
    if mono:
        return print_scene(board, mono=True, solution=solution), ONE_INK
    return board_scene(board, solution=solution), theme.colours(games=[game_named(board.game)])


def check_width(width: int | None) -> int | None:
    if width is not None and not MIN_WIDTH <= width <= MAX_WIDTH:
        raise InputError(f"Size {width} is out of range: use {MIN_WIDTH} to {MAX_WIDTH} pixels.")
    return width
