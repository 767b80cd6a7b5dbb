"""The command line's contract: output, exit status and messages."""

import json
import os
import subprocess
import sys
from datetime import date

import pytest
from PIL import Image

from builder.core.seeds import base36
from builder.games.first_release import DEFAULT_GAMES
from builder.render.board_export import board_text
from builder.schedule import Schedule
from tests.support.sites import COMMAND, TODAY, dayboard, succeeded, tree

pytestmark = pytest.mark.usefixtures("remembered")

DAY = date.fromisoformat(TODAY)
QUEENS = Schedule().board(DAY, "queens")


@pytest.mark.parametrize(
    ("args", "told"),
    [
        ("build --from 2027-02-30 --to 2027-03-01", "February 2027 has days 1 to 28"),
        ("build --from 03/04/2027 --to 2027-05-01", "ambiguous"),
        ("build --from 2027-02-02 --to 2027-02-01", "reversed"),
        ("build --from 2026-01-01 --to 2126-01-01", "over 100 years"),
        ("build --from 2026-01-01", "give both"),
        ("build --month 2027-13", "not a month"),
        ("build --month next --all", "one way only"),
        ("build --today 9999-12-31", "no month after"),
        ("build --games zip,chess", "Unknown game 'chess'"),
        ("build --jobs 0", "--jobs 0"),
        ("build --config gone.toml", "gone.toml"),
        ("build --out theirs", "such as 'notes.txt'"),
        ("build --out theirs/notes.txt/site", "is a file"),
        ("board zip --today 9999-12-31 --date tomorrow", "no day after 9999-12-31"),
        ("print --title caf\udce9 -o a.pdf", "--title: it is not UTF-8"),
        ("init --source a.whl --config theirs", "'theirs' is a folder"),
        ("board zap", "did you mean 'zip'"),
        ("board zip --level brutal", "easy, medium, hard"),
        ("board zip --seed 4294967296", "0 to 4294967295"),
        ("board zip --format gif", "Unknown format 'gif'"),
        ("board zip --size 9 -o a.png", "64 to 8000"),
        ("board zip -o a.jpg", "Unknown format 'jpg'"),
        ("board zip --format png -o a.svg", "end its name in .png."),
        ("board zip --format svg -o a.PDF", "end its name in .svg."),
        ("board zip --format card -o a.jpg", "end its name in .png or .svg."),
        ("board zip --format json -o a.png", "end its name in .json."),
        ("board zip -o gone/a.png", "folder that exists"),
        ("board zip-v9-6x6-1-0", "no generator version 9"),
        ("board zip-v1-9x9-1-0", "never 9x9"),
        ("board https://example.com/archive/", "names no board"),
        ("board https://example.com/2026-10-14/zip/?s=!", "s=! is damaged"),
        ("solve gone.json", "Cannot read 'gone.json'"),
    ],
)
def test_bad_input_gets_one_message_and_changes_nothing(tmp_path, args, told):
    (tmp_path / "theirs").mkdir()
    (tmp_path / "theirs/notes.txt").write_text("mine")
    done = dayboard(*args.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert told in done.stderr
    assert [path.name for path in sorted(tmp_path.rglob("*"))] == ["theirs", "notes.txt"]


def test_a_process_of_its_own_adds_nothing_to_the_message(tmp_path):
    done = dayboard("build", "--games", "chess", cwd=tmp_path, env={})
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)


@pytest.mark.parametrize(
    ("flags", "days", "env"),
    [
        ([], ["2026-12-01", "2027-01-31"], None),
        # In a process of its own, with workers, which must print nothing either.
        (["--month", "next"], ["2027-01-01", "2027-01-31"], {}),
        (["--all"], ["2026-12-30", "2027-01-31"], None),
    ],
)
def test_the_days_built(tmp_path, flags, days, env):
    (tmp_path / "dayboard.toml").write_text('first_day = 2026-12-30\ngames = ["zip"]')
    (tmp_path / "site/.git").mkdir(parents=True)
    done = succeeded(
        "build", *flags, "--today", "2026-12-31", "--games", "Quarc", cwd=tmp_path, env=env
    )
    catalogue = json.loads((tmp_path / "site/site.json").read_bytes())
    assert (catalogue["days"], catalogue["games"], done.stdout) == ([days], ["quarc"], "")
    assert "2027-01 done" in done.stderr
    assert "previews need a base URL" in done.stderr
    assert not {"\x1b", "\r"} & set(done.stderr)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar(tmp_path):
    ours, theirs = os.openpty()
    flags = ["--from", TODAY, "--to", TODAY, "--games", "quarc"]
    env = {"TERM": "xterm", "PATH": os.environ["PATH"]}
    subprocess.run([*COMMAND, "build", *flags], cwd=tmp_path, stderr=theirs, env=env, check=True)
    shown = b""
    while b"Built 1 day" not in shown:
        shown += os.read(ours, 4096)
    assert b"100%" in shown


@pytest.mark.parametrize(
    "args",
    [
        ["QUEENS", "--date", "14 Oct 2026"],
        ["queens", "--today", TODAY],
        ["queens", "--seed", QUEENS.seed, "--level", "Medium"],
        [QUEENS.id],
        [f"https://example.com/p/{TODAY}/queens/?s={base36(QUEENS.seed)}&amp;v=1&level=easy"],
        [f"https://example.com/play/?game=queens&level=medium&s={base36(QUEENS.seed)}&v=1"],
    ],
)
def test_a_board_is_found_by_date_seed_id_or_link(tmp_path, args):
    shown = json.loads(succeeded("board", *args, "--format", "json", cwd=tmp_path).stdout)
    assert shown | {"date": TODAY} == QUEENS.to_json()


def test_the_last_day_has_a_yesterday(tmp_path):
    flags = "--today", "9999-12-31", "--date", "yesterday"
    assert "9999-12-30" in succeeded("board", "tally", *flags, cwd=tmp_path).stdout


def test_artwork_takes_its_format_from_the_file_name(tmp_path):
    succeeded("board", QUEENS.id, "--size", 500, "--solution", "-o", "un café.PNG", cwd=tmp_path)
    succeeded("board", "quarc", "--format", "card", "-o", "card.png", cwd=tmp_path)
    assert [Image.open(tmp_path / name).size for name in sorted(tree(tmp_path))] == [
        (1200, 630),
        (500, 500),
    ]


@pytest.mark.parametrize("game", DEFAULT_GAMES)
def test_text_shows_the_solution_only_when_asked(game):
    board = Schedule().board(DAY, game)
    plain, solved = board_text(board), board_text(board, solution=True)
    assert (board.id in plain, plain != solved) == (True, True)


def test_a_pin_reaches_board_and_export_and_solve_agrees(tmp_path):
    (tmp_path / "dayboard.toml").write_text(f'[[pins]]\ndate = {TODAY}\ngame = "zip"\nseed = 9')
    days = ("--from", TODAY, "--to", "2026-10-15", "--games", "zip,tally")
    exported = succeeded("export", *days, "--solution", cwd=tmp_path).stdout
    boards = [json.loads(line) for line in exported.splitlines()]
    assert [board["game"] for board in boards] == ["zip", "tally"] * 2
    assert boards[0]["seed"] == 9
    assert boards[0]["id"] in succeeded("board", "zip", "--date", TODAY, cwd=tmp_path).stdout

    verdicts = map(
        json.loads, succeeded("solve", "-", cwd=tmp_path, stdin=exported).stdout.splitlines()
    )
    assert [(v["solutions"], v["solution"], v["level"]) for v in verdicts] == [
        (1, board["solution"], board["level"]) for board in boards
    ]


def test_export_streams_and_a_closed_pipe_is_no_error(tmp_path):
    century = ["export", "--from", "2026-01-01", "--to", "2125-12-31"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *century], cwd=tmp_path, **pipes) as process:
        assert "solution" not in json.loads(process.stdout.readline())
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_build_finishes_though_nobody_reads_its_messages(tmp_path):
    flags = ["--from", TODAY, "--to", TODAY, "--games", "quarc"]
    with subprocess.Popen([*COMMAND, "build", *flags], cwd=tmp_path, stderr=subprocess.PIPE) as run:
        run.stderr.close()
    assert (run.returncode, (tmp_path / "site/site.json").exists()) == (0, True)


def test_help_loads_none_of_the_heavy_libraries(tmp_path):
    imports = succeeded("--help", cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"PIL", "jinja2", "pydantic", "boto3", "uharfbuzz", "builder.games"}
