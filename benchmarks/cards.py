"""A month's cards beside sharp and resvg, and a whole cold month beside resvg-py's cards alone."""

import json
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from io import BytesIO
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import resvg_py
from PIL import Image, ImageChops, ImageStat

from benchmarks.measuring import build, report
from builder.core.board import Board
from builder.render.cards.assembly import Cards
from builder.render.cards.svg import card_svg
from builder.render.theme import builtin_theme
from builder.schedule import Schedule, days_between

FIRST, LAST = date(2026, 10, 1), date(2026, 10, 31)
# Mean difference per channel, of 255. It allows for our lines being snapped to whole pixels.
SAME_PICTURE = 3


def main() -> None:
    schedule = Schedule()
    days = {
        day: [schedule.board(day, game) for game in schedule.lineup(day)]
        for day in days_between(FIRST, LAST)
    }
    assembler = Cards("Dayboard", builtin_theme())
    svgs = [
        card_svg(card).decode()
        for day, boards in days.items()
        for card in (*map(assembler.assemble_board, boards), assembler.assemble_day(day, boards))
    ]

    # In a fresh process, so that ours pays for filling its caches as a real build does.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        our_seconds, ours = pool.submit(_draw_ours, days).result()
    started = time.process_time()
    theirs = [bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)) for svg in svgs]
    costs = {"resvg-py": (time.process_time() - started, sum(map(len, theirs)))}
    script = Path(__file__).with_name("peers.js")
    costs |= json.loads(subprocess.check_output(["node", script], input=json.dumps(svgs).encode()))
    assert max(map(_difference, ours, theirs)) < SAME_PICTURE, "The peers drew other cards."

    our_bytes = sum(map(len, ours))
    for name, (seconds, size) in {"dayboard": (our_seconds, our_bytes), **costs}.items():
        milliseconds, kilobytes = 1000 * seconds / len(svgs), size / len(svgs) / 1000
        print(f"       {name}: {milliseconds:.1f} ms and {kilobytes:.1f} kB a card")
    fastest, smallest = (min(column) for column in zip(*costs.values(), strict=True))
    figure = f"{fastest / our_seconds:.1f}x faster, {our_bytes / smallest:.0%} of the bytes"
    report(
        "One card", figure, "2x, fewer bytes", fastest >= 2 * our_seconds and our_bytes < smallest
    )

    with TemporaryDirectory() as scratch:
        month = build(str(FIRST), str(LAST), 2, Path(scratch)).cpu_seconds
    rival = costs["resvg-py"][0]
    report(
        "A cold month", f"{month:.1f} s of CPU", f"under resvg-py's {rival:.1f} s", month < rival
    )


def _draw_ours(days: dict[date, list[Board]]) -> tuple[float, list[bytes]]:
    started = time.process_time()
    drawer, pngs = Cards("Dayboard", builtin_theme()), []
    for day, boards in days.items():
        pngs += [*map(drawer.board, boards), drawer.day(day, boards)]
    return time.process_time() - started, pngs


def _difference(one: bytes, other: bytes) -> float:
    first, second = (Image.open(BytesIO(png)).convert("RGB") for png in (one, other))
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


if __name__ == "__main__":
    main()
