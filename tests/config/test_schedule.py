"""`[[schedule]]` and `[[pins]]`: what they give, on every day and in both languages."""

import json
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from builder.catalogue.reading import parse_site
from builder.catalogue.site import Site
from builder.catalogue.site_json import site_to_json
from builder.config.file import read_settings
from builder.core.board import LEVELS
from builder.core.errors import InputError
from builder.core.seeds import base36
from builder.games.registry import BUILT_IN
from builder.incremental.digests import json_bytes
from builder.links import board_from_id, board_from_link
from builder.schedule import Schedule, days_between
from builder.site.lint.schedule import schedule_warnings
from tests.support.editing import LOOSE, OTHER, SCHEDULE, written_pin
from tests.support.node import run_js

TUESDAY, WEDNESDAY, THURSDAY, FRIDAY = (date(2026, 10, day) for day in (13, 14, 15, 16))
WEEK = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


@pytest.fixture
def read(tmp_path):
    def settings(text):
        (tmp_path / "dayboard.toml").write_text(text, encoding="utf-8")
        return read_settings(tmp_path / "dayboard.toml")

    return settings


def test_an_entry_holds_from_its_day_and_leaves_the_past_alone(read):
    schedule, plain = read(SCHEDULE).schedule, Schedule(games=("queens", "tally"))
    assert schedule.lineup(TUESDAY) == plain.lineup(TUESDAY)
    assert schedule.recipe(TUESDAY, "queens") == plain.recipe(TUESDAY, "queens")
    assert schedule.lineup(WEDNESDAY) == ["queens", "zip", "sudoku"]
    assert schedule.recipe(WEDNESDAY, "zip") == replace(
        plain.recipe(WEDNESDAY, "zip"), level="easy"
    )
    assert schedule.recipe(THURSDAY, "zip") == plain.recipe(THURSDAY, "zip")
    assert schedule.recipe(WEDNESDAY, "quarc").level is None


def test_an_entrys_games_take_turns_to_be_featured(read):
    schedule = read('[[schedule]]\nfrom = 13 Oct 2026\ngames = "zip, sudoku, quarc"').schedule
    featured = list(map(schedule.featured, days_between(TUESDAY, FRIDAY)))
    assert featured == ["zip", "sudoku", "quarc", "zip"]


def test_an_entry_ends_where_the_next_starts_and_a_silent_return_is_warned_of(read):
    schedule = read(SCHEDULE + '[[schedule]]\nfrom = 2026-10-16\nlevels = "Hard"').schedule
    assert (schedule.games_on(FRIDAY), schedule.level_on(FRIDAY, "tally")) == (
        ("queens", "tally"),
        "hard",
    )
    assert "goes back to queens, tally" in "".join(schedule_warnings(schedule))


WEEKEND = """
games = ["queens", "tally"]
[[schedule]]
from = 2026-10-12
games = { sat = ["sudoku"], sun = ["sudoku", "queens"] }
levels = { mon = "easy", sat = "hard" }
game_levels = { Sudoku = "easy", queens = { mon = "medium" } }
"""
SATURDAY, SUNDAY, MONDAY = (date(2026, 10, day) for day in (17, 18, 19))


def test_a_game_can_run_only_at_weekends_and_other_days_stay_as_they_were(read):
    settings, plain = read(WEEKEND), Schedule(games=("queens", "tally"))
    schedule = settings.schedule
    assert settings.games == ("queens", "tally", "sudoku")
    assert schedule.lineup(FRIDAY) == plain.lineup(FRIDAY)
    assert schedule.lineup(SATURDAY) == ["sudoku"]
    sundays = [schedule.lineup(SUNDAY + timedelta(weeks=weeks)) for weeks in (0, 1)]
    assert sundays == [["sudoku", "queens"], ["queens", "sudoku"]]
    assert schedule.with_only(("queens",)).games_from() == ("queens",)


def test_a_games_own_level_wins_over_the_weekdays(read):
    schedule = read(WEEKEND).schedule
    assert [schedule.level_on(MONDAY, game) for game in ("queens", "tally")] == ["medium", "easy"]
    assert [schedule.level_on(SATURDAY, game) for game in ("sudoku", "queens")] == ["easy", "hard"]
    assert schedule.recipe(FRIDAY, "queens") == Schedule().recipe(FRIDAY, "queens")


def test_one_featured_game_leads_on_the_days_that_it_runs(read):
    schedule = read(WEEKEND + 'featured = "queens"').schedule
    assert list(map(schedule.featured, (SATURDAY, SUNDAY, MONDAY))) == [
        "sudoku",
        "queens",
        "queens",
    ]


def test_an_entry_that_forgets_the_weeks_games_or_levels_is_warned_of(read):
    said = "".join(schedule_warnings(read(WEEKEND + "[[schedule]]\nfrom = 2027-01-04").schedule))
    assert "goes back to queens, tally" in said
    assert "sets no levels" in said


def test_the_games_flag_narrows_an_entry(read):
    schedule = read(SCHEDULE).schedule
    assert schedule.with_only(("zip", "tally")).lineup(WEDNESDAY) == ["zip"]
    assert schedule.with_only(("quarc",)).lineup(WEDNESDAY) == ["quarc"]


def test_a_pins_level_wins_with_or_without_a_seed(read):
    pins = '[[pins]]\ndate = 2026-10-14\ngame = "{}"\nlevel = "hard"\n'
    schedule = read(SCHEDULE + pins.format("zip") + "seed = 0\n" + pins.format("queens")).schedule
    assert [schedule.recipe(WEDNESDAY, game).level for game in ("zip", "queens")] == ["hard"] * 2
    assert schedule.recipe(WEDNESDAY, "zip").seed == 0
    assert schedule.recipe(WEDNESDAY, "queens").seed == Schedule().seed_on(WEDNESDAY, "queens")


ENTRY, PIN = "[[schedule]]\nfrom = 2027-01-04\n", '[[pins]]\ndate = 2027-01-04\ngame = "queens"\n'


@pytest.mark.parametrize(
    ("text", "key", "mend"),
    [
        ("[schedule]\nfrom = 2027-01-04", "schedule", "[[schedule]]"),
        ('[[schedule]]\nlevels = "easy"', "schedule[1].from", "add it"),
        ("[[schedule]]\nform = 2027-01-04", "schedule[1].form", "did you mean 'from'"),
        (ENTRY + ENTRY, "schedule[2].from", "Join the two"),
        (ENTRY + "games = []", "schedule[1].games", "choose from"),
        (ENTRY + "games = [1]", "schedule[1].games", "in quotes"),
        (ENTRY + 'games = ["zpi"]', "schedule[1].games", "did you mean 'zip'"),
        (ENTRY + 'featured = "sudoku"', "schedule[1].featured", "Add it to that entry's games"),
        (ENTRY + 'levels = { mun = "easy" }', "schedule[1].levels", "did you mean"),
        (ENTRY + 'levels = { mon = "esy" }', "schedule[1].levels", "did you mean 'easy'"),
        (ENTRY + 'levels = { mon = "easy", Monday = "hard" }', "schedule[1].levels", "remove one"),
        (ENTRY + 'levels = ["easy"]', "schedule[1].levels", '{ mon = "easy" }'),
        (ENTRY + 'levels.zip = "easy"', "schedule[1].levels", "go in game_levels"),
        (ENTRY + 'games.weekend = "zip"', "schedule[1].games", "such as sat and sun"),
        ('games = { sat = ["zip"] }', "games", "goes in a [[schedule]] entry"),
        (ENTRY + "games = { sat = [] }", "schedule[1].games", "choose from"),
        (ENTRY + 'games = { zip = ["sat"] }', "schedule[1].games", "Unknown game"),
        (ENTRY + 'games.sat = "zip"\nfeatured.sat = "tally"', "schedule[1].featured", "Saturdays"),
        (ENTRY + 'game_levels = "easy"', "schedule[1].game_levels", "a table by game"),
        (ENTRY + 'game_levels.zpi = "easy"', "schedule[1].game_levels", "did you mean 'zip'"),
        (ENTRY + 'game_levels.quarc = "easy"', "schedule[1].game_levels", "has no levels"),
        (ENTRY + 'game_levels.zip.sat = "esy"', "schedule[1].game_levels.zip", "did you mean"),
        (ENTRY + 'timezone = "UTC"', "schedule[1].timezone", "above the first [table]"),
        ('timezone = "Chicago"', "timezone", "America/Chicago"),
        ('numbered_from = "soon"', "numbered_from", "YYYY-MM-DD"),
        (PIN, "pins[1].seed", "add it"),
        (PIN + 'seed = 1\nboard = "a.txt"', "pins[1]", "remove one"),
        (PIN + 'seed = 1\ntitle = "Hi"', "pins[1].title", "add board"),
        (PIN + 'board = "a.txt"\nlevel = "easy"', "pins[1].level", "graded by the build"),
        (PIN + 'board = "a.txt"', "pins[1].board", "Check the path"),
        (PIN.replace("queens", "quarc") + 'level = "easy"', "pins[1].level", "Remove it"),
        (PIN.replace("queens", "sudoku") + 'board = "a.txt"', "pins[1].game", "another date"),
    ],
)
def test_a_mistake_names_its_key_and_the_mend(read, text, key, mend):
    with pytest.raises(InputError) as raised:
        read(text)
    assert key in str(raised.value)
    assert mend in str(raised.value)


def test_a_written_board_with_two_solutions_is_refused_with_the_cells_that_differ(read, tmp_path):
    with pytest.raises(InputError, match=r"pins\[1]\.board: .*2026-10-14\.json.*[Rr]ow 1"):
        read(written_pin(tmp_path, WEDNESDAY, LOOSE))


def test_a_written_board_is_found_by_its_id_and_link_until_it_is_replaced(read, tmp_path):
    schedule = read(written_pin(tmp_path, WEDNESDAY)).schedule
    board = schedule.board(WEDNESDAY, "queens")
    link = f"https://example.com/{WEDNESDAY}/queens/?s={base36(board.seed)}&v=0&t=9"
    assert (board.title, board.author, board.day) == ("Be mine", "The desk", WEDNESDAY)
    assert board_from_id(board.id, schedule) == board_from_link(link, schedule) == board

    moved = read(written_pin(tmp_path, FRIDAY, extra="")).schedule
    assert moved.board(FRIDAY, "queens").id == board_from_link(link, moved).id == board.id
    for other in (Schedule(), read(written_pin(tmp_path, WEDNESDAY, OTHER)).schedule):
        with pytest.raises(InputError, match="no pin in the config has it"):
            board_from_link(link, other)


def test_a_link_gives_its_own_board_after_the_days_level_or_board_has_changed(read, tmp_path):
    old = Schedule().board(WEDNESDAY, "queens")
    link = f"https://example.com/{WEDNESDAY}/queens/?s={base36(old.seed)}&v=1"
    hard = read('[[schedule]]\nfrom = 2026-10-14\nlevels = "hard"').schedule
    assert hard.level_on(WEDNESDAY, "queens") != old.level
    assert board_from_link(f"{link}&l={old.level[0]}", hard) == old
    assert board_from_link(link, read(written_pin(tmp_path, WEDNESDAY)).schedule) == old


def random_config(rng, project):
    text = f"games = {json.dumps([*rng.sample(BUILT_IN, 3), 'queens'])}\n"
    for offset in rng.sample(range(40), 4):
        games = [*rng.sample(BUILT_IN, rng.randint(0, 4)), "queens"]
        rng.shuffle(games)
        text += f"[[schedule]]\nfrom = {TUESDAY + timedelta(offset)}\n"
        listed = rng.random() < 0.7
        keys = [f"games.{day}" for day in rng.sample(WEEK, rng.randint(0, 6))]
        is_weekly = listed and keys and rng.random() < 0.5
        for key in (keys if is_weekly else ["games"]) if listed else ():
            text += f"{key} = {json.dumps(rng.sample(games, len(games)))}\n"
        listed = listed and not is_weekly
        for day in rng.sample(WEEK, 3):
            text += f'game_levels.{rng.choice(["zip", "queens"])}.{day} = "{rng.choice(LEVELS)}"\n'
        for key, names in (("featured", games if listed else ["queens"]), ("levels", LEVELS)):
            days = (f'{day} = "{rng.choice(names)}"' for day in rng.sample(WEEK, rng.randint(0, 7)))
            text += f"{key} = {{ {', '.join(days)} }}\n"
    text += f'[[pins]]\ndate = {FRIDAY}\ngame = "zip"\nseed = 0\nlevel = "{rng.choice(LEVELS)}"\n'
    return text + written_pin(project, THURSDAY)


def test_the_catalogue_gives_python_and_the_device_the_same_days(read, tmp_path):
    days = [date(1970, 1, 1), *days_between(date(2026, 10, 10), date(2026, 12, 5)), date.max]
    configs = [read(random_config(Random(seed), tmp_path)) for seed in range(12)]
    sites = [json.loads(json_bytes(site_to_json(Site.of(each)))) for each in configs]

    def plan(schedule):
        return [
            [schedule.lineup(day), [vars(schedule.recipe(day, game)) for game in BUILT_IN]]
            for day in days
        ]

    theirs = run_js(
        """
        const { Schedule } = await load("engine/schedule.js");
        return data.sites.map((site) => new Schedule(site)).map((schedule) => data.days.map(
          (day) => [schedule.lineup(day), data.games.map((game) => schedule.recipe(day, game))]));
        """,
        {"sites": sites, "days": list(map(str, days)), "games": BUILT_IN},
    )
    assert theirs == [plan(each.schedule) for each in configs]
    assert theirs == [plan(parse_site(json_bytes(site))[0].schedule) for site in sites]
