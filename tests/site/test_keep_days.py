"""With `keep_days`, a site that is built whole every day stops growing."""

import shutil

import pytest

from tests.support.hosts import static_host
from tests.support.publishing import built, public, run
from tests.support.sites import BASE_URL

pytestmark = pytest.mark.usefixtures("remembered")

CONFIG = f'first_day = 2026-12-01\nkeep_days = 2\ngames = ["tally"]\nbase_url = "{BASE_URL}"'
EARLIER = ("2026-12-30", "2027-01-31")
TODAY = "2027-01-31"


def build_all(project, *flags):
    (project / "dayboard.toml").write_text(CONFIG)
    return run("build", "--all", "--today", TODAY, "--jobs", 1, *flags, cwd=project).err


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    project = tmp_path_factory.mktemp("fresh")
    build_all(project)
    return project / "site"


def test_older_days_are_left_out_and_the_site_is_sound(fresh):
    assert min(path.name for path in fresh.glob("????-??-??")) == "2027-01-29"
    assert run("check", fresh, "--today", TODAY, "--days-ahead", 28, "--sample", 3).out == ""


@pytest.mark.parametrize("keeps_manifest", [True, False])
def test_a_cached_folder_loses_them_too_and_no_warning_misses_them(tmp_path, fresh, keeps_manifest):
    earlier = built(EARLIER, CONFIG, games="tally")
    shutil.copytree(earlier, tmp_path / "site")
    if not keeps_manifest:
        shutil.rmtree(tmp_path / "site/.dayboard")
    with static_host(earlier) as host:
        assert "Warning" not in build_all(tmp_path, "--against", host.url)
    assert public(tmp_path / "site") == public(fresh)


def test_only_a_build_of_all_days_drops_any(tmp_path):
    shutil.copytree(built(EARLIER, CONFIG, games="tally"), tmp_path / "site")
    (tmp_path / "dayboard.toml").write_text(CONFIG)
    run("build", "--from", TODAY, "--to", TODAY, "--today", TODAY, cwd=tmp_path)
    assert (tmp_path / "site" / EARLIER[0] / "index.html").exists()
