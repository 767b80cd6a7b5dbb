"""The `serve` command."""

from functools import partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Annotated

import typer

from builder.cli import options
from builder.cli.commands.build import build_and_report
from builder.cli.streams import say
from builder.core.errors import DayboardError

if TYPE_CHECKING:
    from builder.config.settings import Settings

DEFAULT_PORT = 8000


def serve(
    first: options.From = None,
    last: options.To = None,
    month: options.Month = None,
    out: options.Out = Path("site"),
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT_PORT,
    base_url: options.BaseUrl = None,
    games: options.Games = None,
    jobs: options.Jobs = None,
    today: options.Today = None,
    config: options.Config = None,
) -> None:
    """Build, serve on this machine, and reload on each change.

    Watches the config, the files that it names, and the project's templates/, static/ and
    locales/.
    """
    from builder.serve.studio.pages_and_actions import Studio
    from builder.serve.studio.routes import StudioHost
    from builder.serve.unpublished import unpublished_pages
    from builder.serve.watch import Watcher
    from builder.site.month_builder import Refresh

    def load() -> "Settings":
        return options.settings_from(config, base_url=base_url, games=games)

    def build(settings: "Settings") -> None:
        # Asked each time, since midnight may pass and the zone may change while this runs.
        now = partial(options.now_from, today, settings.clock)
        day = settings.clock.today(now())
        build_and_report(settings, days, out, day, workers, Refresh.CONFLICTING)
        host.unpublished = unpublished_pages(settings, out, day)
        host.studio = Studio(settings, config_file, now)

    config_file = config or options.DEFAULT_CONFIG
    days = options.range_from(first, last, month, options.today_from(today, load().clock))
    workers = options.jobs_from(jobs)
    try:
        host = StudioHost(out, port)
    except OSError as error:
        raise DayboardError(
            f"Cannot serve on port {port}: {error.strerror}. Choose another with --port."
        ) from error
    with host:
        watcher = Watcher(host, config_file, load, build)
        Thread(target=host.serve_forever, daemon=True).start()
        say(f"Serving {host.url} until Ctrl-C. The days to come: {host.url}gallery/?preview")
        try:
            watcher.run(say)
        except KeyboardInterrupt:
            host.shutdown()
