"""The forms in which `board` shows or saves a board."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from builder.cli.options import edition_from
from builder.cli.streams import json_line, say
from builder.core.errors import InputError, known_name

if TYPE_CHECKING:
    from builder.config.settings import Edition, Settings
    from builder.core.board import Board
    from builder.printing.single_board import Caption

FORMATS = ("text", "json", "svg", "png", "card", "pdf", "puzzlink", "tatham")
DEFAULT_WIDTH = "100mm"

# By flag, the formats that take it.
_TAKEN_BY = {
    "size": ("svg", "png", "card"),
    "shape": ("card",),
    "width": ("pdf",),
    "caption": ("pdf",),
    "mono": ("pdf", "svg", "png"),
    "language": ("card", "pdf", "svg"),
}
# Chosen by the ending of `-o`.
_VECTOR_CARD = "card as svg"
# By format, the endings that suit it. Any other picture's would name a file that does not open.
_ENDINGS = {"svg": ("svg",), "png": ("png",), "card": ("png", "svg"), "pdf": ("pdf",)}
_PICTURE_ENDINGS = ("svg", "png", "pdf", "jpg", "jpeg", "webp", "gif", "eps")


class FormatFlags(NamedTuple):
    """The flags of `board` that bear on how it is drawn."""

    size: int | None
    shape: str | None
    width: str | None
    mono: bool
    solution: bool
    language: str | None
    caption: bool
    # For the caption: a column that prints one level every day needs that level's last solution.
    level: str | None


def chosen_format(typed: str | None, output: Path | None, flags: FormatFlags) -> str:
    ending = output.suffix[1:].lower() if output else ""
    if not typed and flags.shape is not None and ending in ("png", "svg"):
        typed = "card"
    kind = known_name(typed or ("text" if ending in ("", "txt") else ending), FORMATS, "format")
    for flag, kinds in _TAKEN_BY.items():
        value = getattr(flags, flag)
        if value is not None and value is not False and kind not in kinds:
            other = {("size", "pdf"): "--width 46mm, or ", ("width", "png"): "--size, or "}
            mend = f"{other.get((flag, kind), '')}--format {' or '.join(kinds)}"
            raise InputError(f"--{flag} does not apply to {kind}: use {mend}.")
    suitable = _ENDINGS.get(kind, ("json" if kind == "json" else "txt",))
    if ending in _PICTURE_ENDINGS and ending not in suitable:
        mend = f"end its name in .{' or .'.join(suitable)}"
        raise InputError(f"--format {kind} cannot be a .{ending} file: {mend}.")
    return _VECTOR_CARD if (kind, ending) == ("card", "svg") else kind


def formatted(found: "Board", settings: "Settings", kind: str, flags: FormatFlags) -> bytes:
    from builder.games.registry import version_of

    solution = flags.solution
    if kind == "json":
        return json_line(found.to_json(solution=solution))
    if kind in ("puzzlink", "tatham"):
        from builder.solve.one_line_formats import write_line

        return f"{write_line(found, kind, solution=solution)}\n".encode()
    if kind == "text":
        from builder.render.board_export import board_text

        return board_text(found, solution=solution).encode()
    edition = edition_from(flags.language, settings)
    language = edition.language
    found = found.in_language(language.tag)
    is_card = kind in ("card", _VECTOR_CARD)
    if solution and (is_card or version_of(found).marks is None):
        raise InputError("That picture cannot show a solution: use --format json or text.")
    if is_card:
        return _card(found, settings, edition, flags, as_vectors=kind == _VECTOR_CARD)
    if kind == "pdf":
        return _pdf(found, settings, edition, flags)
    from builder.render.board_export import board_png, board_svg

    paint = partial(board_svg, language=language) if kind == "svg" else board_png
    return paint(found, settings.theme, width=flags.size, solution=solution, mono=flags.mono)


def _card(
    found: "Board",
    settings: "Settings",
    edition: "Edition",
    flags: FormatFlags,
    *,
    as_vectors: bool,
) -> bytes:
    from builder.render.board_export import check_width
    from builder.render.cards.assembly import Cards
    from builder.render.cards.layouts import BOARD
    from builder.render.cards.png import card_png
    from builder.render.cards.svg import card_svg
    from builder.render.text.font_coverage import note_missing_characters
    from builder.render.text.typeface import typeface

    shape = "wide" if flags.shape is None else known_name(flags.shape, BOARD, "shape")
    width = check_width(flags.size)
    for note in note_missing_characters(typeface(settings.theme.fonts), found.title, found.author):
        say(f"Note: {note}")
    language, title, *_ = edition
    home_url = settings.home_url(settings.home_of(language))
    if shape != "wide" and not home_url:
        say("Note: The card has no address to play at: set base_url in the config.")
    cards = Cards(title, settings.theme, settings.schedule.numbered_from, language, home_url)
    return (card_svg if as_vectors else card_png)(cards.assemble_board(found, shape), width)


def _pdf(found: "Board", settings: "Settings", edition: "Edition", flags: FormatFlags) -> bytes:
    from builder.printing.single_board import board_pdf
    from builder.printing.width_units import parse_width

    width = parse_width(DEFAULT_WIDTH if flags.width is None else flags.width)
    printed = board_pdf(
        found,
        settings.theme,
        width,
        mono=flags.mono,
        solution=flags.solution,
        language=edition.language,
        caption=_caption(found, settings, flags) if flags.caption else None,
    )
    for note in printed.notes:
        say(f"Note: {note}")
    return printed.pdf


def _caption(found: "Board", settings: "Settings", flags: FormatFlags) -> "Caption":
    from builder.games.registry import version_of
    from builder.links import varied_board
    from builder.printing.single_board import Caption

    schedule, first = settings.schedule, settings.schedule.numbered_from
    if flags.solution or not version_of(found).marks:
        return Caption(first)
    if not found.day:
        say("Note: That board has no date, so the caption has no earlier solution.")
        return Caption(first)
    before = schedule.previous_day(found.day, found.game)
    if not before or before < first <= found.day:
        say("Note: That is the game's first board, so the caption has no earlier solution.")
        return Caption(first)
    level = None if flags.level is None else found.level
    return Caption(first, varied_board(schedule, found.game, before, level=level))
