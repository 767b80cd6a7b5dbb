"""Spares tests of publishing and checking from making the same boards and cards over and over.

Each is still made by the product, and is reused only for the very same inputs. A test of whether
two builds give the same bytes from scratch must not use this.
"""

import pickle
from functools import cache, lru_cache
from hashlib import sha256
from urllib.parse import urljoin

from builder.games.registry import game_named, make_board
from builder.render.cards.png import card_png
from builder.site.html_tags import find_tags

_CARDS = {}


def _board(recipe, day=None):
    # A test may give a game a version that it does not have.
    version = game_named(recipe.game).versions.get(recipe.version)
    return _board_by(version and version.generate, recipe, day)


@cache
def _board_by(_generator, recipe, day):
    return make_board(recipe, day)


def _card(card):
    back = card.backdrop
    drawn = pickle.dumps((back.size, back.ground, back.layers, back.colours, card.layers))
    key = sha256(drawn).digest(), back.face
    if key not in _CARDS:
        _CARDS[key] = card_png(card)
    return _CARDS[key]


# Pure functions, by the name under which the product calls them.
REMEMBERED = {
    "builder.schedule.make_board": _board,
    "builder.render.cards.assembly.card_png": _card,
    "builder.check.markup.find_tags": lru_cache(maxsize=512)(find_tags),
    "builder.check.links.urljoin": lru_cache(maxsize=4096)(urljoin),
}
