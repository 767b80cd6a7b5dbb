import pytest


@pytest.fixture(scope="module", autouse=True)
def _remembered(remembered):
    """These tests are about what becomes of a build, and most of them build the same days."""
