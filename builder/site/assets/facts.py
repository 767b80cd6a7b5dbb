"""Writes `js/facts.js`: the games' records and the constants that Python shares with the browser.

Its types are in types/facts.d.ts.
"""

import json
from collections.abc import Iterable
from dataclasses import asdict
from datetime import UTC, datetime, time, timedelta

from builder import schedule
from builder.config.settings import Settings
from builder.core import board, seeds
from builder.draw import scene
from builder.games import first_release
from builder.games.record import Game
from builder.links import DEFAULT_LEVEL

FACTS_PATH = "js/facts.js"


def facts_of(games: Iterable[Game], settings: Settings) -> board.Json:
    """Settings such as the time zone are here, not in pages, so that old pages follow a change."""
    midnight = datetime.combine(schedule.LAUNCH_DAY, time.min, UTC)
    zone_offset = midnight - settings.clock.opening(schedule.LAUNCH_DAY)
    return {
        "ZONE": settings.clock.zone,
        "ZONE_OFFSET": zone_offset // timedelta(milliseconds=1),
        "NAMESPACE": settings.schedule.namespace,
        "NUMBERED_FROM": str(settings.schedule.numbered_from),
        "CATCH_UP": settings.catch_up,
        "MODE": settings.theme.mode,
        "GAMES": {game.name: _browser_record(game) for game in games},
        "SLUGS": dict(settings.slugs),
        "DEFAULT_GAMES": first_release.DEFAULT_GAMES,
        "ROTATION": first_release.ROTATION,
        "LEVELS": board.LEVELS,
        "DEFAULT_LEVEL": DEFAULT_LEVEL,
        "BOARD_FORMAT": board.FORMAT,
        "WRITTEN": board.WRITTEN,
        "MAX_SEED": seeds.MAX_SEED,
        "DEFAULT_NAMESPACE": schedule.DEFAULT_NAMESPACE,
        "FIRST_DAY": str(schedule.FIRST_DAY),
        "LAST_DAY": str(schedule.LAST_DAY),
        "LAUNCH_DAY": str(schedule.LAUNCH_DAY),
        "CELL": scene.CELL,
        "PIECE_COLOURS": scene.PIECE_COLOURS,
        "REGION_COLOURS": scene.REGION_COLOURS,
    }


def facts_script(games: Iterable[Game], settings: Settings) -> bytes:
    facts = facts_of(games, settings).items()
    return "".join(f"export const {name} = {json.dumps(fact)};\n" for name, fact in facts).encode()


def _browser_record(game: Game) -> board.Json:
    return {
        "title": game.title,
        "tagline": game.tagline,
        "hasLevels": game.has_levels,
        "seeding": game.seeding,
        "ranking": game.ranking,
        **({"score": asdict(game.score)} if game.score else {}),
        "emoji": game.emoji,
        **({"moment": game.moment} if game.moment else {}),
        "modes": {name: vars(mode) for name, mode in game.modes.items()},
        "themes": list(game.themes(game.versions)),
        "constants": game.constants,
        "versions": {
            number: {part: script for part, script in vars(version.scripts).items() if script}
            for number, version in game.versions.items()
        },
    }
