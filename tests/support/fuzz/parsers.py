"""Each parser that we wrote, with sound samples. It may only return, or raise an `InputError`."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from builder import api, schedule
from builder.config import dates, values
from builder.language import Language
from builder.language.po_reader import read_translations
from builder.render.board_export import board_text
from builder.solve import written_boards
from tests.support.games.registered import SOLVABLE
from tests.support.node import run_js
from tests.support.written_boards import COLOURED, GRIDS, ONE_LINERS

DAY = date(2026, 10, 14)
CONFIG = '''title = "Énigmes"  # Ours.
description = """One. Two."""
base_url = 'https://example.com/p/'
first_day = 25 January 2027
keep_days = 400
feed_id = "urn:uuid:00000000-0000-0000-0000-000000000007"
games = ["zip", "quarc"]
versions = []
[theme]
name = "harbour"
light.accent = "#0055aa"
games = { zip = "#e04e1b" }
[[pins]]
date = 2027-02-14
game = "zip"
seed = 7
'''
EDITED_CONFIG = """timezone = "America/Chicago"
numbered_from = 2027-01-04
gallery = false
scripts = ["https://stats.example.com/s.js"]
[[schedule]]
from = 2027-01-04
games = ["zip", "queens"]
featured = { mon = "zip", sat = "queens" }
levels = { mon = "easy", sat = "hard" }
[[links]]
label = "Privacy"
url = "mailto:desk@example.com"
place = "header"
[csp]
connect_src = ["https://stats.example.com"]
"""
TRANSLATED_CONFIG = """languages = ["es", "en-US"]
title = { es = "Juegos", en = "Games" }
[game.zip]
name = { es = "Ruta" }
slug = "ruta"
former_slugs = ["camino"]
"""
PO_FILE = """# Ours.
msgid ""
msgstr "Language: es\\n"

#, fuzzy
msgctxt "level"
msgid "Easy"
msgstr "Fácil"

msgid "{count, plural, one {# hint} other {# hints}}"
msgstr "{count, plural, =0 {nada} one {# pista} other {# {count, select, other {pistas}}}}"
"""
QUERY = "game=zip&date=2027-01-05&level=hard&s=9ix&v=1&t=72&n=Zo%C3%AB&h=1&p=9&m=a1b2"
RESULT = {"format": 1, "id": "zip-v1-8x8-9ix-1", "game": "zip", "date": str(DAY), "mode": "daily"}
RESULT |= {"begun": str(DAY), "seconds": 72, "hints": 0}

_FOLDER = TemporaryDirectory(prefix="dayboard-fuzz-")


class Parser(NamedTuple):
    parse: Callable[[str], object]
    samples: Callable[[], list[str]]


def _bytes(text):
    return text.encode(errors="surrogateescape")


def _config(text):
    (path := Path(_FOLDER.name, "dayboard.toml")).write_bytes(_bytes(text))
    return api.read_settings(path)


def _po_file(text):
    language = Language("es", read_translations(Path("es.po"), _bytes(text)))
    return language.say("{count, plural, one {# hint} other {# hints}}", count=2)


@cache
def _board(game):
    return api.make_board(api.Recipe(game, 1, 7, "easy"))


def _without_generating(read):
    """A generator takes a thousand times as long as the parser before it."""

    def parse(text):
        with patch.object(schedule, "make_board", lambda *_: _board("tally")):
            return read(text)

    return parse


def _boards(text):
    return [api.board_svg(board) for board in api.read_boards(_bytes(text))]


def _written(text):
    """Without the game's name, and then as one game's, which reaches that game's own checks."""
    # Stretching a text must not change its game, or the two sizes' times could not be compared.
    game = SOLVABLE[len(set(text)) % len(SOLVABLE)]
    with suppress(api.InputError):
        list(api.read_boards(_bytes(text), game))
    return list(api.read_boards(_bytes(text)))


def _spreadsheet(grid):
    return "Our board,,\n" + grid.replace(" ", ",").replace(".", "")


def _pinned(text):
    with patch.object(written_boards, "PROOF_WORK_LIMIT", 100_000):
        board = written_boards.examine_board(_bytes(text), None, None).board
    return board_text(board, solution=bool(board.solution))


IN_PYTHON = {
    "config": Parser(_config, lambda: [CONFIG, EDITED_CONFIG, TRANSLATED_CONFIG]),
    "PO files": Parser(_po_file, lambda: [PO_FILE]),
    "days": Parser(
        dates.parse_day, lambda: ["2027-01-25", "Monday, January 25th, 2027", "20270125"]
    ),
    "months": Parser(lambda text: dates.parse_month(text, DAY), lambda: ["2027-01", "Jan 2027"]),
    "base URLs": Parser(
        values.parse_base_url, lambda: ["https://spaß.example:8443/a%20b/", "http://[::1]/"]
    ),
    "links": Parser(
        _without_generating(lambda text: api.board_from_link(text, api.Schedule())),
        lambda: [f"https://example.com/play/?{QUERY}", "https://example.com/2027-01-05/zip/?s=9"],
    ),
    "ids": Parser(_without_generating(api.board_from_id), lambda: [_board("tally").id]),
    "boards": Parser(_boards, lambda: [json.dumps(_board(game).to_json()) for game in SOLVABLE]),
    "grids": Parser(
        _written, lambda: [*GRIDS.values(), *(_spreadsheet(grid) for grid in GRIDS.values())]
    ),
    "printouts": Parser(_written, lambda: [board_text(_board(game)) for game in SOLVABLE]),
    "addresses and ids": Parser(_written, lambda: list(ONE_LINERS)),
    "written boards": Parser(_pinned, lambda: [*GRIDS.values(), *ONE_LINERS, COLOURED]),
}
IN_JAVASCRIPT = {
    "links": [QUERY],
    "results": [
        json.dumps({"kind": "dayboard-results", "format": 1, "results": [RESULT], "friends": []})
    ],
}

_HARNESS = """
    const stored = new Map();
    globalThis.location = new URL("http://localhost/");
    globalThis.document = new EventTarget();
    globalThis.localStorage = {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => stored.set(key, value),
    };
    const { LinkError, linkedClaim, practiceRecipe } = await load("shared/link_params.js");
    const { Schedule, isDay } = await load("engine/schedule.js");
    const { importResults } = await load("store/results_file.js");
    const parsers = {
      links(text) {
        const query = new URLSearchParams(text);
        const day = isDay(query.get("date")) ? query.get("date") : null;
        try {
          linkedClaim("quarc", query);
          const { seed, version } = practiceRecipe(new Schedule(), "zip", day, query);
          if (seed >>> 0 !== seed || !Number.isInteger(version)) throw new Error("a bad recipe");
          return true;
        } catch (error) {
          if (error instanceof LinkError) return false;
          throw error;
        }
      },
      async results(text) {
        stored.clear();
        const isTaken = (await importResults(new Blob([text]))).startsWith("Imported");
        if (isTaken !== stored.size > 0) throw new Error("the message belies what was stored");
        return isTaken;
      },
    };
    const outcomes = [];
    for (const text of data.texts) {
      const started = process.cpuUsage();
      const outcome = await (async () => parsers[data.name](text))().catch(String);
      const { user, system } = process.cpuUsage(started);
      outcomes.push([outcome, (user + system) / 1e6]);
    }
    return outcomes;
"""


def python_outcome(name, text):
    """True if the text was read, False if it was refused, and otherwise what went wrong."""
    try:
        IN_PYTHON[name].parse(text)
    except api.InputError:
        return False
    except Exception as error:
        return repr(error)
    return True


def javascript_outcomes(name, texts):
    """Likewise for each text, with the seconds of CPU that it took."""
    return run_js(_HARNESS, {"name": name, "texts": texts})
