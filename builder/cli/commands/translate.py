"""The `translate` command."""

from pathlib import Path
from typing import Annotated

import typer

from builder.cli import options
from builder.cli.streams import say
from builder.core.errors import quoted

_NOTE = """\
Fill in each msgstr. One that is left empty keeps Dayboard's own words, or else English.
Keep each {{name}} as it is. In {{count, plural, ...}}, # is the number.
This language's plural forms are: {forms}.
In {{name, select, ...}}, translate only what stands inside each case's braces."""


def translate(
    language: Annotated[str, typer.Argument(metavar="LANGUAGE", help="A tag, such as it or en.")],
    config: options.Config = None,
) -> None:
    """Write every message of the site to locales/LANGUAGE.po, to translate or reword.

    What that file already says is kept.
    """
    from builder.core.files import read_file, replace_file
    from builder.language import Language
    from builder.language.po_reader import (
        FOLDER,
        MAX_PO_BYTES,
        find_po_files,
        key_of,
        language_of,
        parse_po_file,
        read_po_files,
        select_po_files,
    )
    from builder.language.po_writer import format_po_file, plural_forms
    from builder.language.tags import is_english, parse_tag
    from builder.site.extract_messages import site_messages

    tag, settings = parse_tag(language), options.settings_from(config)
    folder = (settings.project or Path()) / FOLDER
    path = find_po_files(folder).get(tag, folder / f"{tag}.po")
    data = read_file(path, MAX_PO_BYTES, "PO file") if path.exists() else b""
    kept, messages = parse_po_file(path, data), site_messages(settings)
    wider = read_po_files(
        each for each in select_po_files(tag, find_po_files(folder)) if each != path
    )
    shipped = language_of(tag, settings.schedule.games_from(), {}, wider).words
    note = _NOTE.format(forms=", ".join(plural_forms(Language(tag).locale)))
    folder.mkdir(exist_ok=True)
    replace_file(path, format_po_file(tag, messages, kept, note=note, shipped=shipped).encode())
    worded = {*shipped, *(key_of(entry) for entry in kept if entry.translated())}
    left = "" if is_english(tag) else f", {len(messages.keys() - worded)} still in English"
    say(f"Wrote {quoted(path)}: {len(messages)} messages{left}.")
    if tag not in (edition.language.tag for edition in settings.editions):
        say(f'To use it, add "{tag}" to `languages` in the config.')
