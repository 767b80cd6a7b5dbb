"""Turns paths as people type them into real ones, with a clear error where that fails."""

import errno
import os
from pathlib import Path

from builder.core.errors import InputError, quoted


def expand_home(typed: str) -> Path:
    try:
        return Path(typed).expanduser()
    except RuntimeError as error:
        raise InputError(
            f"{quoted(typed)} starts with the home folder of no known user: write the path in full."
        ) from error


def resolve_links(path: Path) -> Path:
    """The absolute path, with symbolic links followed. It need not exist."""
    whole = Path(os.path.realpath(path))
    try:
        # `realpath` says nothing of a loop.
        whole.stat()
    except OSError as error:
        if error.errno == errno.ELOOP:
            raise InputError(
                f"{quoted(path)} leads into a loop of symbolic links: mend the link."
            ) from error
    return whole
