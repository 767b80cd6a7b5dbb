"""The cases that tests/js/quarc/physics.test.js also runs."""

import json
from pathlib import Path

import pytest

from builder.games.quarc import physics

CASES = json.loads(Path(__file__).with_name("physics_cases.json").read_text())


def make_move(well, kind, x, last):
    if kind == "lemon":
        physics.fill_lemon(well, x, last)
        return {}
    if kind == "pocket":
        curves = physics.filling(well, x, last)
        physics.place(well, x, last, curves)
        return {"curves": curves}
    y = physics.landing(well, x)
    collides = physics.collides(well, x, y, last)
    if not collides:
        physics.place(well, x, y, last)
    return {"y": y, "collides": collides}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_shared_case(case):
    well = physics.empty_well()
    for piece in case["rubble"]:
        physics.place(well, *piece)
    for step in case["steps"]:
        seen = make_move(well, *step["move"]) | {
            "cleared": physics.clear_rows(well),
            "pockets": [list(point) for point in physics.pockets(well)],
            "lemons": [list(point) for point in physics.lemons(well)],
            "height": physics.height(well),
        }
        assert {key: seen[key] for key in step["gives"]} == step["gives"]
