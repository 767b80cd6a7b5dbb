"""What differs between printing in colour and in one ink."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from builder.core.board import Board
from builder.draw.scene import Box, Scene
from builder.games.registry import game_named
from builder.render.paint.pdf import POINT
from builder.render.print_scenes import BLACK, ONE_INK, WHITE, print_scene
from builder.render.theme import Colours, Theme, builtin_theme, is_dark


@dataclass(frozen=True)
class Inks:
    theme: Theme
    mono: bool

    def colours(self, games: Iterable[str]) -> Colours:
        if self.mono:
            return ONE_INK
        light = self.theme.light
        # No pencil shows on a dark board, so such a theme keeps only its pieces and its black.
        if is_dark(light["surface"]):
            light = builtin_theme().light | {"ink": light["surface"]}
        on_paper = replace(self.theme, light=light | {"surface": WHITE})
        return on_paper.colours(games=map(game_named, games))

    def accent(self, board: Board) -> str:
        return BLACK if self.mono else game_named(board.game).fill

    def picture(self, board: Board, room: Box, *, solution: bool) -> Scene:
        size = room.width / POINT, room.height / POINT
        return print_scene(board, size, mono=self.mono, solution=solution)
