"""A drawing reads the same however it was saved."""

import json
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw

from builder.compose.drawings import read_drawing
from builder.core.errors import InputError
from builder.games.registry import game_named
from tests.support.drawings import FLAG, grid_text

ROWS = FLAG.split()
PAINTS = {"N": "#c89664", "R": "#ff8080", "B": "#80b0ff"}


def read(data, colours=None):
    data = data if isinstance(data, bytes) else data.encode()
    return read_drawing(data, game_named("queens"), colours)


def joined(between, **symbols):
    return "\n".join(between.join(symbols.get(at, at) for at in row) for row in ROWS)


def picture(width, kind="PNG", backdrop="#0000", ruled=False):
    image = Image.new("RGBA", (6, 6), backdrop)
    for y, row in enumerate(ROWS):
        for x, label in enumerate(row):
            if label in PAINTS:
                ImageDraw.Draw(image).point((x, y), PAINTS[label])
    image = image.resize((width, width), Image.Resampling.NEAREST)
    for at in range(0, width, width // 6) if ruled else ():
        ImageDraw.Draw(image).line((at, 0, at, width), "black")
        ImageDraw.Draw(image).line((0, at, width, at), "black")
    return saved(image.convert("RGB") if kind == "JPEG" else image, kind)


def saved(image, kind="PNG"):
    image.save(file := BytesIO(), kind)
    return file.getvalue()


SAVED = {
    "titled": f"My flag\n\n{grid_text(FLAG)}",
    "a titled sheet": "My flag,,,,,\n,,,,,\n" + joined(",", **{".": ""}),
    "utf-16": grid_text(FLAG).replace("\n", "\r\n").encode("utf-16"),
    "spaced": joined(" "),
    "empty cells": joined(",", **{".": ""}),
    "tabs": joined("\t", **{".": ""}),
    "underscores": joined("", **{".": "_"}),
    "stars and hashes": joined("", N="*", R="#"),
    "emoji on a backdrop": joined("", N="🟫", R="🟥", B="🟦", **{".": "⬜"}),
    "json": json.dumps({"rows": 6, "cols": 6, "clues": {"regions": ROWS}}),
    "a pixel a cell": picture(6),
    "uneven scale": picture(100),
    "large": picture(1500),
    "gif on white": picture(96, "GIF", "white"),
    "jpeg": picture(200, "JPEG", "white"),
    "grid lines": picture(192, backdrop="white", ruled=True),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_form_gives_the_same_areas(form):
    drawing, plain = read(SAVED[form]), read(grid_text(FLAG))
    assert drawing.grid.rows == 6
    assert list(drawing.areas.values()) == list(plain.areas.values())
    assert len(set(drawing.colours.values())) == 3


def test_colours_come_from_the_flag_then_the_file_then_the_spares():
    assert list(read(picture(60)).colours.values()) == list(PAINTS.values())
    drawing = read(joined(",", N="red"), {"B": "#80b0ff"})
    assert drawing.colours == {"red": "#f4645a", "B": "#80b0ff", "R": "#ffdf4f"}


NOISE = saved(Image.frombytes("RGB", (64, 64), Random(1).randbytes(64 * 64 * 3)))


@pytest.mark.parametrize(
    ("data", "colours", "complaint"),
    [
        ("", None, "no drawing"),
        ("....\n" * 4, None, "is blank"),
        (grid_text(FLAG) + "\n" + grid_text(FLAG), None, "more than one grid"),
        ("\n".join(ROWS[1:]), None, "must be square: add blank rows"),
        (grid_text(FLAG).replace(".NBBB.", ".NBB"), None, "Line 3: this row has 4 cells"),
        (saved(Image.new("RGB", (16, 16))), None, "16 rows and 16 columns: draw it with 4 to 14"),
        (NOISE, None, "not pixel art"),
        (saved(Image.open(BytesIO(picture(6))).resize((500, 500))), None, "without smoothing"),
        (picture(60)[:60], None, "cannot be read"),
        (grid_text(FLAG), {"Z": "red"}, "names the region 'Z'"),
        ("A.A.\n....\nBB..\n....", {"A": "red", "B": "red"}, "A is in several pieces"),
        ("[3]", None, "must be an object"),
    ],
    ids=range(12),
)
def test_bad_drawings_are_refused(data, colours, complaint):
    with pytest.raises(InputError, match=complaint):
        read(data, colours)
