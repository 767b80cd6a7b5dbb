"""The `board` command."""

from pathlib import Path
from typing import Annotated

import typer

from builder.cli import board_argument, board_formats, options
from builder.cli.output_file import check_output, deliver


def board(
    named: Annotated[
        str, typer.Argument(metavar="GAME|FILE", help="A game, board id, link or written board.")
    ],
    day: Annotated[
        str | None, typer.Option("--date", metavar="DAY", help="Default: today.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Another seed, in decimal.")] = None,
    level: Annotated[str | None, typer.Option(metavar="L", help="easy, medium or hard.")] = None,
    kind: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="|".join(board_formats.FORMATS),
            help="Default: by -o's ending, or text.",
        ),
    ] = None,
    size: Annotated[
        int | None, typer.Option(metavar="PIXELS", help="A picture's or a card's width.")
    ] = None,
    shape: Annotated[
        str | None,
        typer.Option(metavar="wide|square|portrait|story", help="A card's. Default: wide."),
    ] = None,
    width: Annotated[
        str | None,
        typer.Option(
            metavar="46mm",
            help=f"A PDF's, in mm, cm, in, pt or picas. Default: {board_formats.DEFAULT_WIDTH}.",
        ),
    ] = None,
    caption: Annotated[
        bool,
        typer.Option("--caption", help="Add a PDF's name, level, rules and the last solution."),
    ] = False,
    mono: options.Mono = False,
    language: options.LanguageTag = None,
    solution: options.Solution = False,
    game: board_argument.Game = None,
    colours: board_argument.Colours = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to a file.")
    ] = None,
    today: options.Today = None,
    config: options.Config = None,
) -> None:
    """Show one board, or save it as artwork."""
    settings = options.settings_from(config)
    flags = board_formats.FormatFlags(size, shape, width, mono, solution, language, caption, level)
    now = options.today_from(today, settings.clock)
    kind = board_formats.chosen_format(kind, output, flags)
    check_output(output, kind)
    choices = board_argument.BoardFlags(day, seed, level, game, colours, solution)
    found = board_argument.named_board(named, settings, now, choices)
    deliver(output, board_formats.formatted(found, settings, kind, flags))
