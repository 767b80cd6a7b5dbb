"""Flags that several commands share, and the functions that read them."""

import os
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.clock import Clock
from builder.core.errors import InputError, errors_in, quoted

if TYPE_CHECKING:
    from builder.config.settings import Edition, Settings

DEFAULT_CONFIG = Path("dayboard.toml")

Config = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Settings. Default: dayboard.toml, if it exists."),
]
# Scripts pass --config to every command, so those with no use for it still take it.
UnusedConfig = Annotated[Path | None, typer.Option("--config", hidden=True)]
From = Annotated[str | None, typer.Option("--from", metavar="DAY", help="The first day.")]
To = Annotated[str | None, typer.Option("--to", metavar="DAY", help="The last day, included.")]
Month = Annotated[str | None, typer.Option(metavar="YYYY-MM|this|next", help="One month.")]
Games = Annotated[str | None, typer.Option(metavar="a,b", help="Only these games.")]
BaseUrl = Annotated[str | None, typer.Option(metavar="URL", help="Where the site will live.")]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", help="Worker processes. Default: one a core.")
]
Today = Annotated[
    str | None,
    typer.Option(metavar="DAY", help="Take this for today's date in the site's time zone."),
]
Solution = Annotated[bool, typer.Option("--solution", help="Include the solution.")]
Out = Annotated[Path, typer.Option(metavar="FOLDER", help="Where the site goes.")]
RewriteHistory = Annotated[
    bool,
    typer.Option("--rewrite-history", help="Allow changing live boards of days that have begun."),
]
Mono = Annotated[bool, typer.Option("--mono", help="Draw in black alone, for newsprint.")]
LanguageTag = Annotated[
    str | None,
    typer.Option("--language", metavar="TAG", help="One of the site's. Default: its first."),
]


def settings_from(
    config: Path | None, *, base_url: str | None = None, games: str | None = None
) -> "Settings":
    """The config file's settings, with the flags winning."""
    from builder.config.settings import Settings
    from builder.config.values import parse_base_url

    settings = Settings(project=Path())
    # A link that leads nowhere must not pass for no config, which has other boards.
    if config or os.path.lexists(DEFAULT_CONFIG):
        from builder.config.file import read_settings

        settings = read_settings(config or DEFAULT_CONFIG, _cache_folder())
    if base_url is not None:
        settings = replace(settings, base_url=parse_base_url(base_url))
    return replace(settings, schedule=settings.schedule.with_only(games_from(games, settings)))


def games_from(typed: str | None, settings: "Settings") -> tuple[str, ...]:
    """Empty without the flag. As after `board`, a game may be named by its slug."""
    from builder.config.values import NAME_SEPARATOR, parse_games

    if typed is None:
        return ()
    slugs = settings.games_by_slug
    return parse_games(slugs.get(name.lower(), name) for name in NAME_SEPARATOR.split(typed))


def edition_from(typed: str | None, settings: "Settings") -> "Edition":
    from builder.language.tags import parse_tag

    editions = {edition.language.tag: edition for edition in settings.editions}
    tag = settings.language.tag if typed is None else parse_tag(typed)
    if tag not in editions:
        raise InputError(
            f"The site is not in {quoted(typed)}: use --language {' or '.join(editions)}, or add "
            "it to the config's languages."
        )
    return editions[tag]


def title_from(typed: str | None) -> str | None:
    from builder.config.values import parse_line

    with errors_in("--title"):
        return None if typed is None else parse_line(typed)


def _cache_folder() -> Path | None:
    """The user's own and not the project's, so that no commit can bring a record of a proof."""
    try:
        return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "dayboard")
    except RuntimeError:  # A container's user may have no home.
        return None


def now_from(typed: str | None, clock: Clock) -> datetime:
    now = datetime.now(UTC)
    return now if typed is None else clock.closing(day_from(typed, clock.today(now)))


def today_from(typed: str | None, clock: Clock | None = None) -> date:
    clock = clock or Clock()
    return clock.today(now_from(typed, clock))


def day_from(typed: str, today: date) -> date:
    from builder.config.dates import parse_day

    offset = {"yesterday": -1, "today": 0, "tomorrow": 1}.get(typed.strip().lower())
    if offset is None:
        return parse_day(typed)
    if offset > 0 and today == date.max:
        raise InputError(f"There is no day after {today}: name an earlier one.")
    return parse_day(today + timedelta(offset))


def range_from(
    first: str | None, last: str | None, month: str | None, today: date, since: date | None = None
) -> tuple[date, date]:
    """`since` is the site's first day, given for `--all`. With no flag: this month and the next."""
    from builder.config.dates import checked_range, month_of, parse_month

    ranged = first is not None or last is not None
    if ranged + (month is not None) + (since is not None) > 1:
        raise InputError("Choose the days in one way only: --from with --to, --month, or --all.")
    if month is not None:
        return parse_month(month, today)
    if not ranged:
        # Before its launch, a site is its first month.
        end = max(month_of(today, later=1)[1], month_of(since or today)[1])
        return checked_range(since or month_of(today)[0], end)
    if first is None or last is None:
        raise InputError("--from and --to go together: give both. For one day, give it to both.")
    return checked_range(day_from(first, today), day_from(last, today))


def jobs_from(typed: int | None) -> int:
    if typed is not None and typed < 1:
        raise InputError(f"--jobs {typed} is too few: use 1 or more.")
    # A container may be allowed fewer cores than its machine has.
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return typed or allowed or 1
