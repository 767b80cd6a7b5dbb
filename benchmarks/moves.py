"""From a touch to the frame that shows it, in Chromium with the CPU slowed four times."""

import json
import shutil
import sys
from bisect import bisect
from collections.abc import Callable
from datetime import date, timedelta
from itertools import cycle
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measuring import dayboard, report
from builder.games.registry import BUILT_IN
from builder.serve.host import SiteHost
from tests.support.browser import playing
from tests.support.browser.visitor import MOVING, Visitor

# Three days running give each game each of its levels.
DAYS = [date(2026, 1, 1) + timedelta(days) for days in range(3)]
FEWEST_MOVES, TARGET_MS = 200, 50
# A task that is posted from a frame's callback runs once that frame has been painted. The first of
# two counts: a message waits behind other work, and Chromium holds urgent tasks as a finger lands.
# A touch that changes nothing, such as most of those that lift a finger, is no move.
TIME_MOVES = """() => {
  let changes = 0;
  const everything = { subtree: true, childList: true, attributes: true };
  new MutationObserver(() => changes++).observe(document.querySelector(".stage"), everything);
  window.afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
    scheduler.postTask(resolve, { priority: "user-blocking" });
  }));
  for (const type of ["pointerdown", "pointermove", "pointerup", "click"]) {
    addEventListener(type, async () => {
      const [before, start] = [changes, performance.now()];
      await afterPaint();
      if (changes > before) performance.measure("move", { start });
    }, true);
  }
}"""
# DevTools stamps a touch and then holds it back until the next frame, which no finger waits for.
# So a move is timed from this event of the trace, where the browser sends the touch to the page.
TOUCH_SENT = "RenderInputRouter::ForwardTouchEvent"
EMPTY_PAGE = """<div class="stage" style="height: 100vh"
  onpointerdown="this.toggleAttribute('lang')" onpointerup="this.toggleAttribute('lang')"></div>"""


class PatientVisitor(Visitor):
    """Sees each touch drawn before making the next, as a person does."""

    def begin(self, path: str) -> None:
        """A phone has no Escape key, so the first-time lesson is closed by its button."""
        self.open(path).locator("dialog .primary").tap()
        self.page.locator("dialog").wait_for(state="detached")
        # Buttons then ignore what may be the second half of a double tap.
        self.page.locator("[aria-disabled]").first.wait_for(state="detached")

    def touch(self, kind: str, *spots: tuple[float, float]) -> None:
        super().touch(kind, *spots)
        # Playwright's own `evaluate` would add its work to the move's.
        self._devtools.send(
            "Runtime.evaluate", {"expression": "afterPaint()", "awaitPromise": True}
        )

    def time_moves(self, browser: Browser, play: Callable[[], object]) -> list[float]:
        """In milliseconds. The visit ends with it."""
        self.page.evaluate(TIME_MOVES)
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        browser.start_tracing(page=self.page, categories=["input.scrolling", "blink.user_timing"])
        play()
        self.page.evaluate("afterPaint()")
        events = json.loads(browser.stop_tracing())["traceEvents"]
        self.context.close()
        touches = sorted(event["ts"] for event in events if event["name"] == TOUCH_SENT)
        heard, painted = (
            sorted(each["ts"] for each in events if (each["name"], each["ph"]) == ("move", phase))
            for phase in "be"
        )
        # Lifting a finger is both a `pointerup` and a `click`. The later frame counts.
        frames = {
            touches[bisect(touches, start) - 1]: end
            for start, end in zip(heard, painted, strict=True)
        }
        return [(end - touch) / 1000 for touch, end in frames.items()]


def times_of_a_solve(browser: Browser, url: str, game: str, day: date) -> list[float]:
    visitor = PatientVisitor(browser, url, now=None, device_scale_factor=3, **MOVING)
    board = visitor.play(f"{day}/{game}/")
    return visitor.time_moves(browser, lambda: playing.win(visitor, board))


def times_of_an_empty_page(browser: Browser, url: str) -> list[float]:
    """The least that this method can show: a page whose only work is to flip an attribute."""
    visitor = PatientVisitor(browser, url, now=None, device_scale_factor=3)
    visitor.page.set_content(EMPTY_PAGE)
    taps = range(FEWEST_MOVES // 2)
    return visitor.time_moves(browser, lambda: [visitor.gesture([(50, 50)]) for _ in taps])


def summary(times: list[float]) -> tuple[str, float]:
    """The figures in words, and the time that 99% are within."""
    times = sorted(times)
    middle, most = times[len(times) // 2], times[ceil(len(times) * 0.99) - 1]
    return f"median {middle:.0f} ms, 99% of {len(times)} within {most:.0f} ms", most


def main(project: Path, games: list[str]) -> None:
    dayboard("build", "--from", DAYS[0], "--to", DAYS[-1], "--games", ",".join(games), cwd=project)
    with SiteHost(project / "site", 0) as host, sync_playwright() as playwright:
        Thread(target=host.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print(f"       An empty page: {summary(times_of_an_empty_page(browser, host.url))[0]}")
        for game in games:
            times: list[float] = []
            for solves, day in enumerate(cycle(DAYS), 1):
                times += times_of_a_solve(browser, host.url, game, day)
                if solves >= len(DAYS) and len(times) >= FEWEST_MOVES:
                    break
            figure, most = summary(times)
            report(f"A move in {game}", figure, f"99% under {TARGET_MS} ms", most < TARGET_MS)
        host.shutdown()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1:] or list(BUILT_IN))
