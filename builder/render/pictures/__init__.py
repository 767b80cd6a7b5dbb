"""Each game's board as a scene. A game's module has `picture`, and `marks` for its solution."""

from importlib import import_module

from builder.core.board import Board
from builder.render.scene import Scene


def picture(board: Board, *, solution: bool = False) -> Scene:
    artist = import_module(f"{__name__}.{board.game}")
    scene: Scene = artist.picture(board)
    return scene._replace(floor=scene.floor + artist.marks(board)) if solution else scene
