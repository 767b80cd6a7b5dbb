"""A few generated boards of each game and level, made once for all the tests that read them."""

from functools import cache

from builder.core.board import Recipe
from builder.core.seeds import MAX_SEED, fnv1a
from builder.games import make_board

COUNTS = {"easy": 20, "medium": 12, "hard": 5}


@cache
def samples(game, level):
    seeds = [0, MAX_SEED, *(fnv1a(f"sample {n}") for n in range(COUNTS[level] - 2))]
    return [make_board(Recipe(game, 1, seed, level)).to_json(solution=True) for seed in seeds]
