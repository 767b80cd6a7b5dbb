"""Boards and hints computed on the device."""

from dataclasses import replace
from datetime import date

import pytest
from playwright.sync_api import expect

from builder.config.file import read_settings
from builder.config.settings import Settings
from builder.core.board import Recipe
from builder.core.seeds import base36
from builder.games.first_release import DEFAULT_GAMES
from builder.games.record import Scripts
from builder.games.registry import game_named, make_board
from builder.schedule import Schedule
from builder.site.build import build
from builder.site.sources import load_static
from tests.support.browser import playing
from tests.support.browser.errands import installed
from tests.support.games.registered import GAMES, HINTED
from tests.support.sites import TODAY


def test_play_takes_any_date_seed_and_level(visitor):
    visitor.begin("play/?game=Queens&date=9999-12-31")
    assert visitor.board() == Schedule().board(date(9999, 12, 31), "queens").to_json()
    visitor.begin("play/?game=streak&s=1z141z3&v=1&level=hard")
    assert visitor.board() == make_board(Recipe("streak", 1, 2**32 - 1, "hard")).to_json()


@pytest.mark.every_game
def test_an_unbuilt_day_has_pythons_boards(visitor):
    for game in GAMES:
        visitor.open(f"2026-03-03/{game}/")
        visitor.expect_state("playing")
        assert visitor.board() == Schedule().board(date(2026, 3, 3), game).to_json(), game


def test_the_practice_form_starts_a_game(visitor):
    page = visitor.open("play/")
    page.get_by_label("Game").select_option("tally")
    page.get_by_label("Date").fill("2031-05-04")
    expect(page.locator("[name=date]:out-of-range")).to_be_visible()
    page.get_by_label("Date").fill("2021-05-04")
    visitor.press_button("Play")
    visitor.expect_state("playing")
    assert visitor.board()["id"] == Schedule().board(date(2021, 5, 4), "tally").id


def test_when_the_published_days_run_out_the_daily_goes_on(visit, host):
    visitor = visit(now="2029-07-04T09:00:00Z")
    page = visitor.open()
    expect(page.locator(".thumb svg")).to_have_count(len(DEFAULT_GAMES))
    page.get_by_role("link", name="Zip").click()
    playing.solve(visitor, visitor.play(page.url))
    visitor.open()
    expect(visitor.figure("streak")).to_have_text("1")
    visitor.open("2029-07-05/zip/")
    visitor.expect_state("locked")
    visitor.open("a/deep/missing/page")
    assert [path for path in host.requests if not path.startswith("/daily/")] == []


@pytest.mark.every_game
@pytest.mark.parametrize("game", HINTED)
def test_hints_alone_finish_the_board_and_are_counted(visitor, game):
    board = visitor.play(f"{TODAY}/{game}/")
    taken = visitor.page.evaluate(
        """async () => {
          const [player, button] = [".player", ".toolbar :last-child:is(button)"]
            .map((selector) => document.querySelector(selector));
          const said = [];
          while (player.dataset.state === "playing" && said.length < 400) {
            button.click();
            while (button.textContent === "Hint") await new Promise((go) => setTimeout(go, 2));
            const sentence = player.querySelector(".message").textContent;
            said.push([sentence, !!player.querySelector(".target")]);
            const before = player.querySelector(".scene").innerHTML;
            button.click();
            said.at(-1).push(player.querySelector(".scene").innerHTML !== before);
          }
          return said;
        }"""
    )
    visitor.expect_state("solved")
    assert all(sentence.endswith(".") and outlined and drawn for sentence, outlined, drawn in taken)
    assert visitor.stored("result")[board.id]["hints"] == len(taken)


def test_a_hint_points_out_a_mistake_first(visitor):
    board = visitor.play(f"{TODAY}/queens/")
    wrong = (0, (board.solution["columns"][0] + 2) % board.cols)
    playing.by_pointer(visitor, [("tap", wrong, 2)])
    visitor.press_button("Hint")
    expect(visitor.cell(*wrong)).to_contain_class("target")
    visitor.press_button("Apply hint")
    assert not any("queen" in label for label in visitor.labels())


def test_a_hint_stays_while_it_is_followed_and_counts_once(visitor):
    board = visitor.play(f"{TODAY}/queens/")
    for _ in range(2):
        visitor.play(f"{TODAY}/queens/")
        visitor.press_button("Hint")
        expect(visitor.button("Apply hint")).to_be_visible()
    targets = visitor.page.locator(".target").all()
    assert len(targets) > 1
    for target in [target.element_handle() for target in targets]:
        expect(visitor.button("Apply hint")).to_be_visible()
        target.tap()
    expect(visitor.button("Hint")).to_be_visible()
    assert visitor.stored("progress")[f"daily:{board.id}"]["hints"] == 1


CONFIG = """
namespace = "acme"
games = ["tally", "quarc"]
[[versions]]
game = "tally"
version = 2
date = 2026-10-14
[[pins]]
game = "tally"
date = 2026-02-02
seed = 77
"""
SECOND_VERSION = {
    "generator": """
        import { generate as first } from "../generator.js";
        export const generate = (seed, level) => first(seed >>> 1, level);""",
    "picture": """
        import { picture as first } from "../picture.js";
        export const picture = (board) => ({ ...first(board), clues: [] });""",
    "play": """
        export { create, EXAMPLE } from "../play.js";
        export const CONTROLS = { touch: "Played the second way.", keys: "" };""",
    "hints": """
        import { guideTo as first } from "../hints.js";
        const said = () => ({ sentences: [{ key: "Hinted the second way." }], because: 0n });
        export const guideTo = (...given) =>
          ({ ...first(...given), explain: new Proxy({}, { get: () => said }) });""",
}


def test_a_second_version_starts_on_its_date_and_old_links_keep_their_boards(
    visit, serve, tmp_path, monkeypatch
):
    first = game_named("tally").version(1)
    second = replace(
        first,
        generate=lambda seed, level: first.generate(seed >> 1, level),
        picture=lambda board: first.picture(board)._replace(clues=[]),
        scripts=Scripts(**{part: f"second/{part}.js" for part in SECOND_VERSION}),
    )
    monkeypatch.setitem(game_named("tally").versions, 2, second)
    folder = tmp_path / "static/js/games/tally/second"
    folder.mkdir(parents=True)
    for part, text in SECOND_VERSION.items():
        (folder / f"{part}.js").write_text(text)
    (tmp_path / "dayboard.toml").write_text(CONFIG)
    settings, today = read_settings(tmp_path / "dayboard.toml"), date.fromisoformat(TODAY)
    build(settings, date(2026, 10, 13), today, out=tmp_path / "site", today=today)
    visitor = visit(serve(tmp_path / "site", "/").url, now="2027-01-01T00:00:00Z")
    unversioned = Schedule("acme")

    for day, version in (("2026-10-13", 1), (TODAY, 2), ("2026-06-01", 1), ("2026-12-01", 2)):
        visitor.play(f"{day}/tally/")
        expected = settings.schedule.board(date.fromisoformat(day), "tally")
        assert (visitor.board(), expected.version) == (expected.to_json(), version)
        assert (expected == unversioned.board(expected.day, "tally")) == (version == 1)
        visitor.page.locator("h1").tap()
        assert (visitor.message.text_content() == "Played the second way.") == (version == 2)
        visitor.press_button("Hint")
        expect(visitor.button("Apply hint")).to_be_visible()
        assert (visitor.message.text_content() == "Hinted the second way.") == (version == 2)

    for day, lettered in (("2026-10-13", True), (TODAY, False)):
        assert (b"<use" in (tmp_path / f"site/{day}/tally/board.svg").read_bytes()) == lettered
    for day, lettered in (("2026-06-01", True), ("2026-12-01", False)):
        thumb = visitor.open(f"{day}/").locator(".game-tally .thumb svg")
        thumb.wait_for()
        assert bool(thumb.locator("text").count()) == lettered

    old = unversioned.board(today, "tally")
    visitor.play(f"{TODAY}/tally/?s={base36(old.seed)}&v=1")
    assert visitor.board() == old.to_json()
    assert visitor.play("2026-02-02/tally/").seed == 77
    expect(visitor.open("2026-02-02/zip/").locator(".problem")).to_contain_text(
        "There is no Zip on"
    )


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("js/games/queens/play.js", "A row may hold only one queen.", "One a row, please."),
        ("js/play/game.js", 'broken[0]?.[0] ?? ""', 'broken.length ? "One a row, please." : ""'),
    ],
    ids=["a game's", "the shell's"],
)
def test_a_projects_script_runs_in_place_of_the_bundled_one_offline_too(
    visit, serve, tmp_path, name, old, new
):
    (tmp_path / "static" / name).parent.mkdir(parents=True)
    (tmp_path / "static" / name).write_text(
        load_static(Settings())[name].decode().replace(old, new), encoding="utf-8"
    )
    (tmp_path / "dayboard.toml").write_text('games = ["queens"]')
    today = date.fromisoformat(TODAY)
    build(
        read_settings(tmp_path / "dayboard.toml"), today, today, out=tmp_path / "site", today=today
    )
    host = serve(tmp_path / "site", "/")
    visitor = installed(visit, host)
    host.stop()
    visitor.play("2026-03-03/queens/")
    playing.by_pointer(visitor, [("tap", (0, 0), 2), ("tap", (0, 4), 2)])
    expect(visitor.message).to_have_text("One a row, please.")
