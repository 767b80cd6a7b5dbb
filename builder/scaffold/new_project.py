"""Writes a new project's files. It never replaces one."""

import json
import secrets
import shlex
import sys
from dataclasses import dataclass
from datetime import date, timedelta
from importlib.metadata import version
from math import ceil
from pathlib import Path
from uuid import uuid4

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from builder.catalogue.public_settings import PublicSettings
from builder.check import limits
from builder.clock import DEFAULT_ZONE, Clock
from builder.config.dates import month_of
from builder.config.settings import Settings
from builder.core.errors import InputError, quoted
from builder.core.shell_quoting import command_line
from builder.games.registry import BUILT_IN, game_named
from builder.render.libraries import DRAWING_LIBRARIES
from builder.render.theme import SCHEMES, THEME_NAMES, builtin_theme
from builder.scaffold.hosts import HOSTS
from builder.scaffold.install_source import InstallSource
from builder.scaffold.starting_week import starting_week
from builder.schedule import FIRST_DAY
from builder.site.outputs import day_files


@dataclass(frozen=True)
class NewProject:
    config: Path
    host: str
    source: InstallSource
    today: date
    title: str | None = None
    base_url: str | None = None
    timezone: str | None = None


def config_text(project: NewProject) -> str:
    theme, defaults = builtin_theme(), Settings()
    newest = {name: max(game_named(name).versions) for name in BUILT_IN}
    return _render(
        "dayboard.toml",
        title=project.title or defaults.title,
        description=defaults.description,
        base_url=project.base_url,
        timezone=project.timezone,
        today=project.today,
        namespace=f"dayboard-{secrets.token_hex(8)}",
        # Where a plain `build` starts, so that `--all` never has fewer days than that.
        first_day=month_of(project.today)[0],
        example_day=month_of(project.today, later=1)[1],
        keep_days=_kept_days(project.host),
        feed_id=uuid4().urn,
        games=BUILT_IN,
        week=starting_week(BUILT_IN),
        inline_table=_inline_table,
        newest=newest,
        earliest_day=FIRST_DAY,
        game_colours={name: theme.colour_of(game_named(name)) for name in BUILT_IN},
        theme_names=THEME_NAMES,
        theme=theme,
        schemes={scheme: getattr(theme, scheme) for scheme in SCHEMES},
    )


def _inline_table(names: dict[str, str]) -> str:
    return "{ " + ", ".join(f'{key} = "{name}"' for key, name in names.items()) + " }"


def job_text(project: NewProject) -> str:
    """The workflow or script that publishes every day."""
    host, config = HOSTS[project.host], project.config.as_posix()
    requirement = project.source.requirement(host.extra)
    for text in (config, requirement):
        # GitHub expands these wherever they stand, whatever the quoting.
        if "${{" in text or not text.isprintable():
            raise InputError(f"A workflow cannot hold {quoted(text)}: use a plainer name.")
    command = ["dayboard"] + ([] if config == "dayboard.toml" else ["--config", config])
    return _render(
        host.workflow or host.job_path.name,
        host=project.host,
        config=config,
        requirement=requirement,
        pinned_libraries=" ".join(f"{name}=={version(name)}" for name in DRAWING_LIBRARIES),
        python=f"{sys.version_info.major}.{sys.version_info.minor}",
        # A workflow runs on Linux, and a script where it was written.
        dayboard=shlex.join(command) if host.workflow else command_line(command),
        hour=_hour_after_midnight(project),
        minute=7 + secrets.randbelow(46),
    )


def gitignore_text() -> str:
    return _render("gitignore")


def _hour_after_midnight(project: NewProject) -> int:
    """In UTC, and in whichever season has the later midnight."""
    clock = Clock(project.timezone or DEFAULT_ZONE)
    days = (date(project.today.year, month, 15) for month in (1, 7))
    latest = max(clock.opening(day) - Clock().opening(day) for day in days)
    return ceil(latest / timedelta(hours=1)) % 24


def _kept_days(host: str) -> int | None:
    """The most that `check` will pass on a host that limits files."""
    if not HOSTS[host].counts_files:
        return None
    layout = PublicSettings.of(Settings()).layout(FIRST_DAY, BUILT_IN)
    return limits.days_kept(limits.HOSTS[host], len(day_files(layout)))


def write_new(path: Path, text: str) -> bool:
    """Writes the file unless it exists, and returns whether it did."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("x", encoding="utf-8", newline="\n")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(text)
        if text.startswith("#!"):
            path.chmod(path.stat().st_mode | 0o111)
    except OSError:
        # A later run would keep the half-written file.
        path.unlink()
        raise
    return True


def _render(name: str, **context: object) -> str:
    jinja = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("files")),
        # Workflows have their own use for {{ }}.
        variable_start_string="<<",
        variable_end_string=">>",
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    # Printable text in JSON is also a string in TOML and in YAML.
    jinja.filters["quoted"] = lambda value: json.dumps(value, ensure_ascii=False)
    return jinja.get_template(f"{name}.jinja").render(context)
