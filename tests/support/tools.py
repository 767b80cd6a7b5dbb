"""Programs that some tests need, and what happens on a machine without them."""

import os
import shutil

import pytest


def lacking(what, how):
    """Skip the test and say how to get it running; in CI, fail it."""
    message = f"needs {what}: {how}"
    if os.environ.get("DAYBOARD_TESTS_NEED_TOOLS"):
        pytest.fail(message)
    pytest.skip(message)


def program(*names, how):
    """The path of the first of these programs that is installed."""
    return next(filter(None, map(shutil.which, names)), None) or lacking(names[0], how)
