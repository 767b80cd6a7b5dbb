"""The config's `languages`, its texts by language, and the project's `locales/`."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from builder.config.field_types import wrap_in_list
from builder.core.errors import InputError, quoted, suggest
from builder.language import Language
from builder.language.po_reader import (
    FOLDER,
    SHARED,
    find_po_files,
    language_of,
    read_po_files,
    select_po_files,
)
from builder.language.tags import SOURCE, base_language, nearest_tag, parse_tag

# Each language adds two rules to `_headers`, and Cloudflare reads only a hundred rules.
MAX_LANGUAGES = 40


def _parse_tags(typed: list[str]) -> list[str]:
    tags = list(dict.fromkeys(parse_tag(each) for line in typed for each in line.split(",")))
    if not 1 <= len(tags) <= MAX_LANGUAGES:
        raise InputError(f"it lists {len(tags)} languages: list 1 to {MAX_LANGUAGES}.")
    return tags


Tags = Annotated[list[str], BeforeValidator(wrap_in_list), AfterValidator(_parse_tags)]


def pick_translation(texts: Mapping[str, str], tag: str, default: str | None = None) -> str:
    """The text for the nearest language, or else `default`, or else the table's first text."""
    found = texts.get(nearest_tag(tag, texts) or "")
    return found or default or next(iter(texts.values()))


def read_language(tag: str, games: Iterable[str], names: dict[str, str], project: Path) -> Language:
    """`names` are the owner's, for the games that have one."""
    own_files = select_po_files(tag, find_po_files(project / FOLDER))
    return language_of(tag, games, names, read_po_files(own_files))


def check_tags(texts: Mapping[str, Iterable[str]], languages: list[str], project: Path) -> None:
    """Refuses a mistyped tag, such as `jp`. One that has a PO file is fine, even if unlisted."""
    known = [*languages, SOURCE, *find_po_files(SHARED), *find_po_files(project / FOLDER)]
    bases = set(map(base_language, known))
    for key, tags in texts.items():
        for tag in tags:
            if tag and base_language(tag) not in bases:
                raise InputError(
                    f"{key}: {quoted(tag)} is not one of `languages`: {suggest(tag, languages)}"
                )
