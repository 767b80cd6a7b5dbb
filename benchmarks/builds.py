"""How builds scale with workers and years, and how little a rebuild does."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measuring import build, dayboard, report

YEAR = ("2026-01-01", "2026-12-31")
DECADE = ("2026-01-01", "2035-12-31")


def quick(scratch: Path) -> None:
    seconds = median(dayboard("--help", cwd=scratch).seconds for _ in range(11))
    report("dayboard --help", f"{seconds:.2f} s", "under 0.3 s", seconds < 0.3)

    edits = []
    command = [sys.executable, "-m", "builder", "serve", "--month", "2026-10", "--port", "0"]
    with subprocess.Popen(command, cwd=scratch, stderr=subprocess.PIPE, text=True) as server:
        assert server.stderr
        next(line for line in server.stderr if line.startswith("Serving"))
        for theme in ("harbour", "arcade", "paper", "harbour", "arcade"):
            time.sleep(0.5)
            started = time.perf_counter()
            (scratch / "dayboard.toml").write_text(f'theme.name = "{theme}"')
            next(line for line in server.stderr if line.startswith("Built"))
            edits.append(time.perf_counter() - started)
        server.terminate()
    seconds = median(edits)
    report("A theme edit under serve, one month", f"{seconds:.1f} s", "about 2 s", seconds < 2.5)


def long(scratch: Path) -> None:
    alone, year = build(*YEAR, 1, scratch / "alone"), build(*YEAR, 2, scratch / "year")
    gain = alone.seconds / year.seconds
    figure = f"{gain:.2f}x ({alone.seconds:.1f} s, {year.seconds:.1f} s)"
    report("Two workers against one, cold year", figure, "1.7x", gain >= 1.7)

    again = median(build(*YEAR, 2, scratch / "year").seconds for _ in range(5))
    share = again / year.seconds
    report("An unchanged rebuild of a year", f"{share:.1%} ({again:.2f} s)", "3%", share <= 0.03)

    decade = build(*DECADE, 2, scratch / "decade")
    slower, larger = decade.seconds / year.seconds, decade.peak_megabytes / year.peak_megabytes
    report(
        "Ten years against one, time",
        f"{slower:.1f}x ({decade.seconds:.0f} s)",
        "11x",
        slower <= 11,
    )
    figure = f"{larger:.2f}x ({decade.peak_megabytes:.0f} MB, {year.peak_megabytes:.0f} MB)"
    report("Ten years against one, peak memory", figure, "1.5x", larger <= 1.5)


if __name__ == "__main__":
    for part in (quick, long):
        with TemporaryDirectory() as folder:
            part(Path(folder))
