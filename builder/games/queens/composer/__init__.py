"""Composes Queens boards round a drawing. See docs/composing.md.

A ground is the set of regions that covers the drawing's blank cells.
"""

from collections.abc import Iterator

from builder.core.board import LEVELS, Json
from builder.core.errors import join_with_and
from builder.core.grid import lowest
from builder.core.rng import Rng
from builder.games.composing import Composer, Drawing, NoBoardError
from builder.games.queens.composer.filling import Ground, untidiness
from builder.games.queens.composer.mending import find_mend
from builder.games.queens.composer.obstacles import Obstacle, find_obstacle
from builder.games.queens.composer.search import find_grounds
from builder.games.queens.composer.tints import tint_ground
from builder.games.queens.composer.work import Work
from builder.games.writing import COLOURS, LARGEST_PLAYED_SIDE

# Steps for each board: to find a new one at all, and after that to look for a tidier one.
FINDING_STEPS = 500_000
CHOOSING_STEPS = 15_000
# To learn whether it is only the level that is out of reach.
OTHER_LEVEL_STEPS = 40_000


def compose(drawing: Drawing, level: str | None, seed: int) -> Iterator[Json]:
    if obstacle := find_obstacle(drawing):
        raise _refusal(drawing, level, obstacle)
    rng, given = Rng(seed), set[Ground]()
    while (ground := _next_ground(drawing, level, rng, given)) is not None:
        given.add(ground)
        yield _clues(drawing, ground)
    if not given:
        raise _refusal(drawing, level, Obstacle(_search_failure(drawing, level), 0))


def _next_ground(
    drawing: Drawing, level: str | None, rng: Rng, given: set[Ground]
) -> Ground | None:
    work, found = Work(FINDING_STEPS), list[Ground]()
    for trial in find_grounds(drawing, level, rng, work):
        if trial.ground not in given:
            found.append(trial.ground)
            work.left = min(work.left, CHOOSING_STEPS)
    return min(found, key=lambda ground: untidiness(drawing.grid, ground), default=None)


def _clues(drawing: Drawing, ground: Ground) -> Json:
    colours = {area: drawing.colours[label] for label, area in drawing.areas.items()}
    colours |= tint_ground(drawing, ground)
    regions = sorted(colours, key=lowest)
    return {"regions": drawing.grid.numbered(regions), COLOURS: [colours[each] for each in regions]}


def _search_failure(drawing: Drawing, level: str | None) -> str:
    if level is None:
        return "The search reached its work limit with no board, though another seed may find one."
    found = {trial.level for trial in find_grounds(drawing, None, Rng(0), Work(OTHER_LEVEL_STEPS))}
    levels = [other for other in LEVELS if other in found - {level}]
    failure = f"The search reached its work limit with no {level} board"
    if levels:
        return f"{failure}, but this drawing does give {join_with_and(levels)} ones."
    return f"{failure}, though another seed may find one."


def _refusal(drawing: Drawing, level: str | None, obstacle: Obstacle) -> NoBoardError:
    mend = find_mend(drawing, level, obstacle)
    if mend is None:
        advice = "No small change was found to help: draw fewer or smaller regions, further apart."
        return NoBoardError(f"{obstacle.reason} {advice}", obstacle.cells)
    wanted = f"{level} boards" if level else "boards"
    advice = f"To get {wanted}, {', then '.join(mend.steps)}."
    return NoBoardError(f"{obstacle.reason} {advice}", obstacle.cells, mend.drawing)


COMPOSER = Composer(compose=compose, labels="regions", sides=range(4, LARGEST_PLAYED_SIDE + 1))
