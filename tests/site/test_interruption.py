"""Builds that are stopped, starved or run twice at once."""

import errno
import os
import signal
import subprocess
import time
from datetime import date
from pathlib import Path

import pytest

from builder.config.settings import Settings
from builder.incremental.folder import lock_folder
from builder.schedule import Schedule
from builder.site.build import build
from tests.support.sites import COMMAND, TODAY, succeeded, tree

pytestmark = pytest.mark.usefixtures("remembered")

FLAGS = ["--from", "2026-10-01", "--to", "2026-11-30", "--today", "2026-10-14"]
FLAGS += ["--games", "quarc"]

needs_signals = pytest.mark.skipif(not Path("/proc/self").exists(), reason="reads Linux's /proc")


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    project = tmp_path_factory.mktemp("clean")
    succeeded("build", *FLAGS, cwd=project)
    return tree(project / "site")


def started(project, flags=(*FLAGS, "--jobs", "2")):
    return subprocess.Popen(
        [*COMMAND, "build", *flags],
        cwd=project,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        # A test run that was started in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )


def kill_a_worker(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    worker = next(
        pid for pid in children if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()
    )
    os.kill(int(worker), signal.SIGKILL)


@needs_signals
@pytest.mark.parametrize(
    ("stop", "status", "told"),
    [
        (lambda process: os.killpg(process.pid, signal.SIGINT), 130, ""),
        (lambda process: process.kill(), -signal.SIGKILL, ""),
        (kill_a_worker, 1, "A worker process died"),
    ],
    ids=["Ctrl-C", "kill -9", "dead worker"],
)
def test_the_next_build_gives_clean_bytes(tmp_path, clean, stop, status, told):
    with started(tmp_path) as process:
        while not (tmp_path / "site/2026-10-03").exists() and process.poll() is None:
            time.sleep(0.005)
        stop(process)
        # This returns only once the workers, which share the pipe, have gone too.
        errors = process.communicate(timeout=120)[1]
    assert (process.returncode, told in errors, "Traceback" in errors) == (status, True, False)
    succeeded("build", *FLAGS, cwd=tmp_path)
    assert tree(tmp_path / "site") == clean


@pytest.mark.parametrize("writes_left", [0, 5, -12, -2])
def test_a_full_disk_tears_no_file_and_leaves_no_orphan(tmp_path, monkeypatch, writes_left):
    day, write_bytes, writes = date(2026, 10, 14), Path.write_bytes, []
    ours = Settings(schedule=Schedule(games=("quarc",)))
    other = Settings(title="Other", schedule=Schedule(games=("tally", "quarc")))

    def limited(path, data):
        writes.append(path)
        if len(writes) > limit:
            write_bytes(path, data[:10])
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", limited)
    limit = 10**6
    build(other, day, day, out=tmp_path / "other", today=day)
    limit = len(writes) + writes_left % len(writes)
    with pytest.raises(OSError, match="No space"):
        build(other, day, day, out=tmp_path / "site", today=day)
    public = {p: data for p, data in tree(tmp_path / "site").items() if not p.startswith(".day")}
    assert public.items() <= tree(tmp_path / "other").items()

    limit = 10**6
    for name in ("site", "fresh"):
        build(ours, day, day, out=tmp_path / name, today=day)
    assert tree(tmp_path / "site") == tree(tmp_path / "fresh")


@needs_signals
def test_a_second_build_waits_for_the_first(tmp_path):
    one_day = ["--from", TODAY, "--to", TODAY, "--today", TODAY, "--games", "quarc"]
    with lock_folder(tmp_path / "site", print):
        process = started(tmp_path, one_day)
        assert "Waiting for another build" in process.stderr.readline()
        assert [path.name for path in (tmp_path / "site").iterdir()] == [".dayboard"]
    process.communicate(timeout=120)
    succeeded("build", *one_day, "--out", "alone", cwd=tmp_path)
    assert tree(tmp_path / "site") == tree(tmp_path / "alone")
