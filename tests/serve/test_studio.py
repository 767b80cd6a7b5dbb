"""The studio writes to a project only for its own pages, and loses no line of the config."""

import json
from dataclasses import replace
from datetime import UTC, date, datetime
from http.client import HTTPConnection
from threading import Thread

import pytest

from builder.config.file import read_settings
from builder.config.pins import PinTable
from builder.config.schema import validate_config
from builder.config.toml import parse_toml
from builder.core.errors import InputError
from builder.games.fields import Field
from builder.serve.studio.pages_and_actions import Studio
from builder.serve.studio.pinning import with_pin
from builder.serve.studio.routes import StudioHost
from tests.support.drawings import CANDLE
from tests.support.editing import OTHER, STAIRS, queens_json
from tests.support.sites import tree

CONFIG = """# Ours
games = ["queens", "zip"]  # for now

[[schedule]]
from = 2028-01-01
games = ["zip"]
""".replace("\n", "\r\n")
DAY = date(2027, 2, 14)
PIN = {"date": DAY, "game": "queens", "board": "boards/a.json", "title": 'A "heart" \\ 心'}


@pytest.fixture
def host(tmp_path):
    config = tmp_path / "dayboard.toml"
    config.write_bytes(CONFIG.encode())
    with StudioHost(tmp_path / "site", 0) as server:
        settings = read_settings(config)
        # As under `serve --games queens`, which shows it on days when the config does not run it.
        narrowed = replace(settings, schedule=settings.schedule.with_only(("queens",)))
        server.studio = Studio(narrowed, config, lambda: datetime(2027, 1, 1, tzinfo=UTC))
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def post(host, action, body, **changed):
    own = f"127.0.0.1:{host.server_port}"
    headers = {"Host": own, "Origin": f"http://{own}", **changed}
    connection = HTTPConnection(*host.server_address)
    sent = {name: value for name, value in headers.items() if value}
    connection.request("POST", f"/__dayboard/studio/{action}", json.dumps(body), sent)
    reply = connection.getresponse()
    return reply.status, json.loads(reply.read())


def pinning(rows=STAIRS, **fields):
    return {"board": json.loads(queens_json(rows)), "date": str(DAY), **fields}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "https://example.com"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://example.com", "Host": "example.com"},
    ],
)
def test_no_other_page_can_write(host, tmp_path, headers):
    before = tree(tmp_path)
    assert post(host, "pin", pinning(), **headers)[0] == 403
    assert tree(tmp_path) == before


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        (pinning(date="2028-01-05"), "does not run on 2028-01-05"),
        (pinning(date="../../x"), "date"),
        (pinning(title="x" * 300), "200"),
        (pinning(title=7), "must be text"),
        (pinning(["AAAA", "BBBB", "CCCC", "DDDD"]), "several solutions"),
        ([], "must be an object"),
    ],
    ids=range(6),
)
def test_a_refused_pin_writes_nothing(host, tmp_path, body, complaint):
    before = tree(tmp_path)
    status, answer = post(host, "pin", body)
    assert (status, tree(tmp_path)) == (400, before)
    assert complaint in answer["problem"]


def test_a_pin_is_added_and_is_replaced_only_when_confirmed(host, tmp_path):
    config = tmp_path / "dayboard.toml"

    def pinned():
        return read_settings(config).schedule.board(DAY, "queens")

    assert "pinned it to 2027-02-14" in post(host, "pin", pinning(title="Be mine\ud83d"))[1]["done"]
    assert config.read_bytes().startswith(CONFIG.encode() + b"\r\n[[pins]]\r\n")
    assert "has a pin already" in post(host, "pin", pinning(OTHER))[1]["question"]
    assert (pinned().rows, pinned().title) == (5, "Be mine")
    post(host, "pin", pinning(OTHER, confirmed=True))
    assert (pinned().rows, pinned().title) == (4, None)
    assert len(list(tmp_path.glob("boards/*"))) == 2
    assert "has begun" in post(host, "pin", pinning(date="2027-01-01"))[1]["question"]


def test_the_date_offered_is_the_games_next_by_the_sites_clock(tmp_path):
    config = tmp_path / "dayboard.toml"
    config.write_text(
        'timezone = "America/Chicago"\ngames = ["zip"]\n'
        '[[schedule]]\nfrom = 2027-01-01\ngames = { sun = ["queens"] }'
    )
    now = datetime(2027, 2, 14, 5, 59, tzinfo=UTC)
    studio = Studio(read_settings(config), config, lambda: now)
    assert b'value="2027-02-14"' in studio.page("studio/")
    now = datetime(2027, 2, 14, 6, tzinfo=UTC)
    assert b'value="2027-02-21"' in studio.page("studio/")
    assert "has begun" in studio.pin(Field(pinning()))["question"]


def test_a_refusal_gives_the_cells_to_blame_and_a_drawing_that_works(host):
    def compose(rows):
        size = {"rows": len(rows), "cols": len(rows)}
        return post(
            host, "compose", {"game": "queens", **size, "clues": {"regions": rows}, "seed": 0}
        )[1]

    refused = compose(CANDLE.split())
    assert refused["blamed"] == [3, 38, 45]
    assert compose(refused["mended"])["picture"].startswith("<")


OLD = '[[pins]]  # first\ndate = 2027-02-14\ngame = "Queens"  # why\nseed = 7  # lucky\n'
ANOTHER = '[[pins]]\ndate = 2027-02-15\ngame = "zip"\nseed = 1\n'
THEME = '\n# Our brand\n[theme]\nname = "paper"  # calm\n\n'


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("", 1),
        ("# Only a comment", 1),
        (ANOTHER + THEME, 2),
        (OLD + THEME + ANOTHER, 2),
        (ANOTHER + THEME + OLD + "# The end\n", 2),
        (OLD.replace("2027-02-14", "14 Feb 2027  # typed") + THEME, 1),
        (OLD + '[pins.colours]\nA = "red"\n' + THEME, 1),
    ],
    ids=range(7),
)
def test_every_line_and_other_setting_is_kept(text, count):
    after = with_pin(text, PIN)
    old, new = (validate_config(parse_toml(each)) for each in (text, after))
    assert new.pins[-1] == PinTable(**PIN)
    assert new.pins[:-1] == [pin for pin in old.pins if pin.game == "zip"]
    assert (len(new.pins), new.theme) == (count, old.theme)
    for was, now in zip(text.strip().splitlines(), after.splitlines(), strict=False):
        assert now in (was, f"# {was}")


def test_pins_in_one_array_are_left_alone():
    with pytest.raises(InputError, match=r"write each as a \[\[pins\]\] table"):
        with_pin('pins = [{ date = 2027-02-15, game = "zip", seed = 1 }]\n', PIN)
