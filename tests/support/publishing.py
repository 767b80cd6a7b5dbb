"""Tiny builds, and the command run in this process, which spares each run Python's start-up."""

import io
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple
from unittest.mock import patch

from builder.cli import main
from tests.support.sites import BASE_URL, tree

TODAY = "2026-10-31"
SEPTEMBER = ("2026-09-30", "2026-09-30")
OCTOBER = ("2026-10-30", "2026-10-31")
NOVEMBER = ("2026-11-01", "2026-11-02")
BOTH = (OCTOBER[0], NOVEMBER[1])

_BUILDS = TemporaryDirectory(prefix="dayboard-builds-")


class Done(NamedTuple):
    status: int
    out: str
    err: str


def run(*args, cwd=".", expect=0):
    """Fails the test on any other exit status, and on a traceback."""
    out, err = io.StringIO(), io.StringIO()
    argv = patch.object(sys, "argv", ["dayboard", *map(str, args)])
    with chdir(cwd), argv, redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as ended:
            done = Done(ended.code or 0, out.getvalue(), err.getvalue())
    assert done.status == expect, done.out + done.err
    return done


def build(project, days, *flags, games="quarc,tally", base_url=BASE_URL, expect=0):
    where = ("--base-url", base_url) if base_url else ()
    what = ("--from", days[0], "--to", days[1], "--games", games, "--today", TODAY, "--jobs", 1)
    return run("build", *what, *where, *flags, cwd=project, expect=expect)


@cache
def built(days, config="", **options):
    """A fresh runner's build, made once. Tests must not change it."""
    project = Path(mkdtemp(dir=_BUILDS.name))
    (project / "dayboard.toml").write_text(config, encoding="utf-8")
    build(project, days, **options)
    return project / "site"


def publish(site, dest, *flags, **options):
    return run("publish", site, dest, "--today", TODAY, *flags, **options)


def pin(day, game="tally"):
    return f'[[pins]]\ndate = {day}\ngame = "{game}"\nseed = 7\n'


def public(root):
    """The files that a visitor can get."""
    return {path: data for path, data in tree(root).items() if not path.startswith(".dayboard/")}
