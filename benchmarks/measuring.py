"""Runs the real command, and reports a figure against its target."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    # Of the largest process.
    peak_megabytes: float


def dayboard(*args: object, cwd: Path) -> Cost:
    command = [sys.executable, "-m", "builder", *map(str, args)]
    started = time.perf_counter()
    process = subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    assert process.stderr
    messages = process.stderr.read().decode()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status:
        sys.exit(messages)
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)


def build(first: str, last: str, jobs: int, project: Path) -> Cost:
    project.mkdir(exist_ok=True)
    days = ("--from", first, "--to", last, "--today", last)
    return dayboard(
        "build", *days, "--jobs", jobs, "--base-url", "https://example.com/", cwd=project
    )


def report(measure: str, figure: str, target: str, met: bool) -> None:
    print(f"{'met   ' if met else 'MISSED'} {measure}: {figure} (target: {target})", flush=True)
