"""An editor's project: a schedule, and a board of their own."""

import json
from datetime import UTC, datetime

# Wednesday 14 October 2026 is today for most tests.
SCHEDULE = """
games = ["queens", "tally"]
numbered_from = 2026-10-13

[[schedule]]
from = 2026-10-14
games = ["zip", "queens", "sudoku"]
featured = { wed = "queens" }
levels = { wed = "easy", fri = "medium" }
"""
# Queens boards with one solution, and one with two.
STAIRS = ["ABBBB", "CCBBD", "CCCDD", "CEDDD", "EEEDD"]
OTHER = ["ABBB", "ABCC", "DDDC", "DDDC"]
LOOSE = ["AAAA", "BBBB", "CCCC", "DDDD"]


def queens_json(rows):
    regions = [[ord(label) - ord("A") for label in row] for row in rows]
    size = {"rows": len(rows), "cols": len(rows[0])}
    return json.dumps({"game": "queens", **size, "clues": {"regions": regions}})


def written_pin(project, day, rows=STAIRS, extra='title = "Be mine"\nauthor = "The desk"\n'):
    """Saves the board, and returns the config's lines."""
    (project / "boards").mkdir(exist_ok=True)
    (project / f"boards/{day}.json").write_text(queens_json(rows))
    return f'[[pins]]\ndate = {day}\ngame = "queens"\nboard = "boards/{day}.json"\n{extra}'


def stop_clock(monkeypatch, moment):
    """For commands run in this process. Unlike `--today`, it gives them a time of day."""

    class Stopped(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.fromisoformat(moment).astimezone(UTC)

    monkeypatch.setattr("builder.cli.options.datetime", Stopped)
