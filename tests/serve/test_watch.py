"""One change is one rebuild."""

from datetime import UTC, date, datetime

import pytest

from builder.config.file import read_settings
from builder.serve.live import LiveHost
from builder.serve.watch import Watcher
from tests.support.logos import png
from tests.support.sites import succeeded


class FinishedError(Exception):
    pass


def test_each_change_of_logo_builds_once_and_says_so_meanwhile(tmp_path, monkeypatch):
    config, statuses = tmp_path / "dayboard.toml", []
    for name in ("red", "blue"):
        (tmp_path / f"{name}.png").write_bytes(png(name))
    config.write_text('theme.logo = "red.png"')
    edits = [
        lambda: config.write_text('theme.logo = "blue.png"'),
        lambda: (tmp_path / "blue.png").write_bytes(png("navy", (40, 40))),
        # No longer named.
        (tmp_path / "red.png").unlink,
        lambda: config.write_text('theme.logo = "later.png"'),
        lambda: (tmp_path / "later.png").write_bytes(png("green")),
        lambda: config.write_text(""),
    ]
    # Each pause of the watcher takes one step, and it has several to settle in after each edit.
    steps = [step for edit in edits for step in (edit, *[lambda: None] * 5)]

    def pause(_seconds):
        if not steps:
            raise FinishedError
        steps.pop(0)()

    monkeypatch.setattr("builder.serve.watch.time", type("time", (), {"sleep": pause}))
    errors = []
    with LiveHost(tmp_path / "site", 0) as host:
        watcher = Watcher(
            host, config, lambda: read_settings(config), lambda _: statuses.append(host.status)
        )
        with pytest.raises(FinishedError):
            watcher.run(errors.append)
    assert [status.is_building for status in statuses] == [True] * 5
    assert (len(errors), host.status.error, host.status.is_building) == (1, "", False)


def test_each_build_takes_today_from_the_clock_and_the_zone_as_they_are_then(tmp_path, monkeypatch):
    config, todays = tmp_path / "dayboard.toml", []
    config.write_text('timezone = "America/Chicago"')
    now = [datetime(2027, 1, 1, 3, tzinfo=UTC)]
    edits = [(now[0], "Asia/Tokyo"), (datetime(2027, 1, 2, 3, tzinfo=UTC), "UTC")]

    def pause(_seconds):
        if len(todays) == 3:
            raise KeyboardInterrupt
        if len(todays) + len(edits) == 3:
            now[0], zone = edits.pop(0)
            config.write_text(f'timezone = "{zone}"')

    monkeypatch.setattr("builder.serve.watch.time", type("time", (), {"sleep": pause}))
    monkeypatch.setattr("builder.cli.options.now_from", lambda *_: now[0])
    monkeypatch.setattr(
        "builder.cli.commands.serve.build_and_report", lambda *args: todays.append(args[3])
    )
    succeeded("serve", "--port", "0", cwd=tmp_path)
    assert todays == [date(2026, 12, 31), date(2027, 1, 1), date(2027, 1, 2)]
