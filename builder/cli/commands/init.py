"""The `init` command."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from builder.cli import options
from builder.cli.streams import say
from builder.clock import DEFAULT_ZONE, Clock
from builder.core.errors import InputError, known_name, quoted
from builder.core.paths import resolve_links
from builder.core.shell_quoting import command_line


def init(
    host: Annotated[
        str,
        typer.Option(
            metavar="pages|cloudflare|s3|folder",
            help="GitHub Pages, Cloudflare Pages, a bucket, or your own server's folder.",
        ),
    ] = "pages",
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The site's name.")] = None,
    base_url: options.BaseUrl = None,
    timezone: Annotated[
        str | None,
        typer.Option(metavar="ZONE", help="Whose midnight brings new boards. Default: UTC."),
    ] = None,
    source: Annotated[
        str | None,
        typer.Option(
            metavar="URL|WHEEL", help="Where CI installs Dayboard from. Default: where you got it."
        ),
    ] = None,
    today: options.Today = None,
    config: options.Config = None,
) -> None:
    """Start a project: write a commented config, and a workflow or script that publishes.

    A file that already exists is kept.
    """
    from builder.config.values import parse_base_url
    from builder.config.zones import parse_zone
    from builder.scaffold import new_project as scaffold
    from builder.scaffold.hosts import HOSTS
    from builder.scaffold.install_source import find_installed_source, open_to_runners, parse_source

    host = known_name(host, HOSTS, "host")
    zone = None if timezone is None else parse_zone(timezone)
    project = scaffold.NewProject(
        config=_within_here(config or options.DEFAULT_CONFIG),
        host=host,
        source=find_installed_source() if source is None else parse_source(source),
        today=options.today_from(today, Clock(zone or DEFAULT_ZONE)),
        timezone=zone,
        title=options.title_from(title),
        base_url=None if base_url is None else parse_base_url(base_url),
    )
    setup, job = HOSTS[host], HOSTS[host].job_path
    is_new_workflow = setup.workflow and not job.exists()
    if source is None and is_new_workflow:
        project = replace(project, source=open_to_runners(project.source))
    texts = {project.config: scaffold.config_text(project), job: scaffold.job_text(project)}
    if is_new_workflow:
        # Otherwise the first `git add .` commits thousands of built files.
        texts[Path(".gitignore")] = scaffold.gitignore_text()
    written = [path for path, text in texts.items() if scaffold.write_new(path, text)]
    if not written:
        raise InputError(
            f"{quoted(project.config)} and {quoted(job)} already exist, and are kept. "
            f"For a new {quoted(job.name)}, remove that one first."
        )
    for path in texts:
        name = quoted(path)
        say(f"Wrote {name}." if path in written else f"Kept {name}, which already exists.")

    if job in written and setup.workflow:
        say("The workflow's first lines say what to set on GitHub.")
        if project.source.caveat:
            say(project.source.caveat)
    elif job in written:
        say("The script's first lines say how to run it every day.")
    if project.config in written:
        flags = [] if config is None else ["--config", str(project.config)]
        say(f"To see the site, run `{command_line(['dayboard', *flags, 'serve'])}`.")
        return
    kept = quoted(project.config)
    if title or base_url or timezone:
        say(f"--title, --base-url and --timezone were not applied: set them in {kept}.")
    if setup.counts_files:
        say(f"This host limits a site's files: set keep_days in {kept}.")


def _within_here(path: Path) -> Path:
    whole, here = resolve_links(path), resolve_links(Path.cwd())
    if not whole.is_relative_to(here):
        raise InputError(f"A CI runner cannot reach {quoted(path)}: use a path inside this folder.")
    if whole.is_dir():
        raise InputError(f"{quoted(path)} is a folder: give --config the name of a file.")
    return whole.relative_to(here)
