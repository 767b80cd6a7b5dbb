"""Reads translations from gettext PO files, whose messages are in ICU's syntax."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from builder.core.errors import InputError, excerpt, quoted
from builder.core.files import read_file
from builder.core.text import decode_text
from builder.games.registry import BUILT_IN, game_named, game_names
from builder.language import Language
from builder.language.messages import CONTEXT, check_translation
from builder.language.tags import (
    SOURCE,
    base_language,
    is_english,
    nearest_tag,
    parse_tag,
    script_of_tag,
    serving_tags,
)
from builder.language.writing_systems import script_of_text

if TYPE_CHECKING:
    from polib import POEntry, POFile

FOLDER = "locales"
# Dayboard's PO files for the messages that are not particular to one game.
SHARED = Path(__file__).with_name(FOLDER)
MAX_PO_BYTES = 2_000_000
MAX_MESSAGE = 2000

# What a well-formed line of a PO file looks like.
_LINE = re.compile(
    r'\s*+(?:#.*|(?:msg(?:ctxt|id|id_plural|str(?:\[\d+])?)\s++)?"(?:[^"\\]|\\.)*+"\s*+)?'
)
# polib would end a line at each of these.
_BREAKS = re.compile("[\v\f\x1c-\x1e\x85\u2028\u2029]")


def language_of(
    tag: str, games: Iterable[str], names: Mapping[str, str], own_words: Mapping[str, str]
) -> Language:
    """The language, with the translations of every built-in game and of plugins in `games`."""
    added = [name for name in games if name not in BUILT_IN and name in game_names()]
    words: dict[str, str] = {}
    if tag != SOURCE:
        for folder in (*(game_named(name).folder / FOLDER for name in (*added, *BUILT_IN)), SHARED):
            words |= _shipped_translations(folder, tag)
    return Language(tag, {**words, **own_words}, names, own_words)


def find_po_files(folder: Path) -> dict[str, Path]:
    """The folder's PO files, by language tag. Those not named after a tag are left out."""
    found: dict[str, Path] = {}
    for path in sorted(folder.glob("[!.]*.[pP][oO]")):
        try:
            tag = parse_tag(path.stem)
        except InputError:
            continue
        if tag in found:
            raise InputError(
                f"{quoted(found[tag])} and {quoted(path)} are both for {tag}: keep one."
            )
        found[tag] = path
    return found


def select_po_files(tag: str, po_files: Mapping[str, Path]) -> list[Path]:
    """The files that apply to a language: `es.po`, then `es-MX.po`, whose translations win.

    A file that is named for the language alone also serves the script that it is written in, so
    a `sr.po` in Latin letters serves `sr-Latn`.
    """
    files = [po_files[each] for each in serving_tags(tag, po_files)]
    plain = po_files.get(base_language(tag))
    if plain and plain not in files:
        words = read_po_files([plain])
        if words and script_of_text(" ".join(words.values())) == script_of_tag(tag):
            files.insert(0, plain)
    return files


@cache
def _shipped_translations(folder: Path, tag: str) -> dict[str, str]:
    po_files = find_po_files(folder)
    # `pt-PT` is better served by `pt-BR` than by English, but `en-GB` must not get `en-US`.
    closest = tag if is_english(tag) else nearest_tag(tag, po_files) or tag
    return read_po_files(select_po_files(closest, po_files))


def read_po_files(paths: Iterable[Path]) -> dict[str, str]:
    """Their translations, by key. A later file's win."""
    words: dict[str, str] = {}
    for path in paths:
        words |= read_translations(path, read_file(path, MAX_PO_BYTES, "PO file"))
    return words


def read_translations(path: Path, data: bytes) -> dict[str, str]:
    """A PO file's translations, by key. As in gettext, empty and fuzzy entries are left out."""
    words = {}
    for entry in parse_po_file(path, data).translated_entries():
        try:
            if entry.msgid_plural:
                raise InputError("write its plural in the message itself, as the template has it.")
            if entry.msgstr.strip():
                words[key_of(entry)] = _clean_translation(key_of(entry), entry.msgstr)
        except InputError as error:
            place = f"{path}, line {entry.linenum}"
            raise InputError(f"{place}, in the message {quoted(entry.msgid)}: {error}") from error
    return words


def parse_po_file(path: Path, data: bytes) -> "POFile":
    import polib  # A site in English needs none.

    try:
        text = _BREAKS.sub(" ", decode_text(data))
        # polib would take any first and last character for quotes, and drop them.
        for number, line in enumerate(text.split("\n"), 1):
            if not _LINE.fullmatch(line):
                raise ValueError(f"line {number} is `{excerpt(line.strip())}`")
        # The added lines keep polib from taking a short text for a file's name.
        po_file = polib.pofile(f"{text}\n\n", encoding="utf-8", wrapwidth=0)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    except (OSError, ValueError, LookupError) as error:
        raise InputError(
            f"{path} is not a PO file: {error}. Put each text in straight quotes, after "
            'msgid or msgstr, and write a quote inside it as \\".'
        ) from error
    # With no header entry, polib gives the first entry no line, and makes its comment the header.
    if po_file and not po_file[0].linenum:
        po_file[0].linenum = text.partition("msgid")[0].count("\n") + 1
        po_file[0].tcomment, po_file.header = po_file.header, ""
    return po_file


def key_of(entry: "POEntry") -> str:
    return f"{entry.msgctxt}{CONTEXT}{entry.msgid}" if entry.msgctxt else entry.msgid


def _clean_translation(key: str, translation: str) -> str:
    if max(len(key), len(translation)) > MAX_MESSAGE:
        raise InputError(f"it is over {MAX_MESSAGE:,} characters long.")
    text = translation.replace("\n", " ").replace("\t", " ")
    # A feed is XML, which has no way to write these at all.
    if odd := [char for char in text if char < " " or char in "\ufffe\uffff"]:
        raise InputError(f"it holds the control character U+{ord(odd[0]):04X}: remove it.")
    check_translation(key, text)
    return text
