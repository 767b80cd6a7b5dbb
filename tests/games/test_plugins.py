"""Games from other packages: faulty ones. tests/browser/test_plugin.py plays a sound one."""

import json

import pytest

from tests.support.plugins import install, recipe_files
from tests.support.sites import TODAY, dayboard, succeeded

ONE_DAY = ("--from", TODAY, "--to", TODAY, "--today", TODAY)
INIT = "dayboard_lamps/__init__.py"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("from pathlib", "from nowhere", "failed to load: ModuleNotFoundError"),
        ("SIZES = {", "raise SystemExit(3)\nSIZES = {", "failed to load: SystemExit"),
        ("GAME = ", "GAME = 7\nOTHER = ", "not int"),
        ('name="lamps"', 'name="zip"', "its record is named 'zip'"),
        ('"#ff9ec4"', '"red;}"', "its colour must be"),
        ("constants=", "icon=kit.icon_tile(ground='red'), constants=", "its icon must be"),
        ("versions={1:", "versions={2:", "must map 1"),
        ("text=text", "text=text, scripts=kit.Scripts(hints='h.js')", "h.js"),
        ("constants=", "ranking=('presses',), constants=", "its ranking must list"),
        ("constants=", "score=kit.Score(name='moves', messages=0), constants=", "none of"),
        ('{"sizes": SIZES}', '{"sizes": {1}}', "not JSON serializable"),
    ],
)
def test_a_faulty_game_gets_a_clear_error(tmp_path, old, new, said):
    files = recipe_files()
    assert old in files[INIT]
    env = install(tmp_path, files, {INIT: files[INIT].replace(old, new)})
    done = dayboard("build", *ONE_DAY, "--games", "lamps", cwd=tmp_path, env=env)
    assert done.returncode == 2
    assert done.stderr.startswith("Error: The game 'lamps' from the package dayboard-lamps")
    assert said in done.stderr
    assert not (tmp_path / "site").exists()


def test_a_site_without_the_game_never_imports_it_so_no_fault_can_stop_that_site(tmp_path):
    env = install(tmp_path, recipe_files(), {INIT: "import os; os._exit(3)"})
    other = succeeded("build", *ONE_DAY, "--games", "tally", cwd=tmp_path, env=env)
    assert "lamps" not in other.stderr
    assert dayboard("board", "lamps", cwd=tmp_path, env=env).returncode == 3


PRESSES = "kit.Score(name='presses', messages=kit.ScoreMessages(**dict.fromkeys({}, 'Pressed')))"


@pytest.mark.parametrize(
    ("name", "score", "said"),
    [
        ("pieces", "", "{count, plural, one {# piece} other {# pieces}}"),
        ("presses", f"score={PRESSES.format('kit.ScoreMessages.__annotations__')},", "Pressed"),
    ],
    ids=["as written for 1.1.0", "declared"],
)
def test_a_game_ranks_by_a_score(tmp_path, name, score, said):
    files = recipe_files()
    record = files[INIT].replace("constants=", f"ranking=('{name}',), {score} constants=")
    env = install(tmp_path, files, {INIT: record})
    succeeded("build", *ONE_DAY, "--games", "lamps", cwd=tmp_path, env=env)
    (facts,) = tmp_path.glob("site/assets/*/js/facts.js")
    games = json.loads(facts.read_text().partition("GAMES = ")[2].partition(";\n")[0])
    ranking, score = games["lamps"]["ranking"], games["lamps"]["score"]
    assert (ranking, score["name"], score["messages"]["count"]) == ([name], name, said)


def test_a_name_of_ours_stays_ours_and_one_that_two_packages_take_goes_to_neither(tmp_path):
    files = recipe_files()
    install(tmp_path, files)
    project = files["pyproject.toml"].replace("dayboard-lamps", "more-lamps")
    project = project.replace("\nlamps =", '\ntally = "dayboard_lamps:GAME"\nlamps =')
    project += '[tool.hatch.build.targets.wheel]\npackages = ["more"]'
    env = install(tmp_path, {"pyproject.toml": project, "more/__init__.py": ""})
    contested = "dayboard-lamps and more-lamps each offer a game named 'lamps'"
    refused = dayboard("board", "lamps", cwd=tmp_path, env=env)
    assert (refused.returncode, contested in refused.stderr) == (2, True)

    said = succeeded("build", *ONE_DAY, "--games", "tally", cwd=tmp_path, env=env).stderr
    assert contested in said
    assert "more-lamps offers a game named 'tally', which Dayboard already has" in said
    assert b"row_sums" in (tmp_path / f"site/{TODAY}/tally/board.json").read_bytes()


def test_a_new_release_of_the_package_redoes_only_its_boards_and_old_days_outlive_it(tmp_path):
    env = install(tmp_path, recipe_files())
    build = ("build", *ONE_DAY, "--games", "lamps,tally")
    succeeded(*build, cwd=tmp_path, env=env)
    assert "0 files written" in succeeded(*build, cwd=tmp_path, env=env).stderr
    source = tmp_path / "installed" / INIT
    source.write_text(source.read_text().replace("#ff9ec4", "#ffd0e0"))
    assert "1 board generated" in succeeded(*build, cwd=tmp_path, env=env).stderr

    # Without `env`, the package is gone.
    later = ("--from", "2026-10-15", "--to", "2026-10-15", "--today", "2026-10-15")
    succeeded("build", *later, "--games", "tally", cwd=tmp_path)
    assert "Lamps" in (tmp_path / "site/feed.xml").read_text(encoding="utf-8")
    assert "must be installed first" in dayboard("board", "lamps", cwd=tmp_path).stderr
