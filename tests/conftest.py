import pytest

from tests.support.sites import BASE_URL, TODAY, succeeded


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Every game for yesterday, today and tomorrow, under a sub-path. Tests must not change it."""
    project = tmp_path_factory.mktemp("project")
    days = ("--from", "2026-10-13", "--to", "2026-10-15", "--today", TODAY)
    succeeded("build", *days, "--base-url", BASE_URL, cwd=project)
    return project / "site"
