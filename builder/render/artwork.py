"""A board on its own, as an SVG or PNG file of any size."""

from builder.core.board import Board
from builder.core.errors import InputError
from builder.render.about import ABOUT, day_title
from builder.render.canvas import ColourCanvas
from builder.render.pictures import picture
from builder.render.raster import Painter
from builder.render.scene import Box
from builder.render.svg import svg_file
from builder.render.theme import Theme, builtin_theme
from builder.render.typeface import typeface

MIN_WIDTH, MAX_WIDTH = 64, 8000
DEFAULT_WIDTH = 1200


def board_label(board: Board) -> str:
    day = f" for {day_title(board.day)}" if board.day else ""
    return f"{ABOUT[board.game].title} board{day}, {board.cols} by {board.rows}"


def board_svg(
    board: Board, theme: Theme | None = None, *, width: int | None = None, solution: bool = False
) -> bytes:
    scene = picture(board, solution=solution)
    return svg_file(scene, theme or builtin_theme(), board_label(board), _checked(width))


def board_png(
    board: Board, theme: Theme | None = None, *, width: int | None = None, solution: bool = False
) -> bytes:
    theme = theme or builtin_theme()
    scene, colours = picture(board, solution=solution), theme.colours()
    width = _checked(width) or DEFAULT_WIDTH
    height = round(width * scene.box.height / scene.box.width)
    canvas = ColourCanvas((width, height), colours["surface"])
    Painter(canvas, colours, typeface(theme.font)).paint_within(scene, Box(0, 0, width, height))
    return canvas.png()


def _checked(width: int | None) -> int | None:
    if width is not None and not MIN_WIDTH <= width <= MAX_WIDTH:
        raise InputError(f"Size {width} is out of range: use {MIN_WIDTH} to {MAX_WIDTH} pixels.")
    return width
