import gc
import os
import sys

import pytest

from tests.support.games.registered import GAMES
from tests.support.once import lasting_folder, once_per_run
from tests.support.remembered import REMEMBERED
from tests.support.sites import BASE_URL, TODAY, succeeded

# Containers often set this. Every worker and every command would then compile all the code again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_collection_modifyitems(items):
    """The longest single tests go first, so that no core is left waiting for one at the end."""
    items.sort(key=lambda item: item.path.parent.name != "engines")


def pytest_collection_finish():
    """A worker holds every test and library, which each full collection would search again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="module")
def remembered():
    """Commands in this process reuse the boards, cards and parsed pages of earlier ones."""
    with pytest.MonkeyPatch.context() as patch:
        for name, function in REMEMBERED.items():
            patch.setattr(name, function)
        yield


@once_per_run
def _built(*flags):
    project = lasting_folder()
    days = ("--from", "2026-10-13", "--to", "2026-10-15", "--today", TODAY)
    succeeded("build", *days, "--base-url", BASE_URL, *flags, cwd=project)
    return project / "site"


@pytest.fixture(scope="session")
def site():
    """The default games for yesterday, today and tomorrow, under a sub-path. Do not change it."""
    return _built()


@pytest.fixture(scope="session")
def full_site():
    """Likewise, with every game."""
    return _built("--games", ",".join(GAMES))
