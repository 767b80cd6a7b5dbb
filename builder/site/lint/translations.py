"""Compares a site's PO files with the messages that it uses."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches

from builder.config.settings import Settings
from builder.core.errors import InputError, quoted, suggest
from builder.games.registry import game_named
from builder.language.formats import has_dates
from builder.language.messages import CONTEXT, source_of
from builder.language.po_reader import FOLDER, SHARED, find_po_files, select_po_files
from builder.language.tags import SOURCE, base_language, is_english
from builder.site.sources import Static, Templates, shipped_games

_MAX_QUOTED = 3
# Where people and their tools put PO files. Notepad adds `.txt` to a name.
_PO_PLACES = [
    f"{folder}[!.]*.[pP][oO]{ending}"
    for folder in ("", f"{FOLDER}/**/", "locale/**/", "po/")
    for ending in ("", ".txt")
]


def check_po_files_exist(settings: Settings) -> None:
    """Refuses a language with no PO file at all, since its tag is probably mistyped."""
    own = find_po_files(settings.project / FOLDER) if settings.project else {}
    for language, *_ in settings.editions:
        if not (is_english(language.tag) or language.words or select_po_files(language.tag, own)):
            mend = suggest(language.tag, [SOURCE, *find_po_files(SHARED)])
            for tag in (tag for tag in own if base_language(tag) == base_language(language.tag)):
                mend = (
                    f"{quoted(own[tag])} is for another script or region, so name it "
                    f"{language.tag}.po if its words are right."
                )
            raise InputError(
                f"languages: Dayboard has no PO file for {quoted(language.tag)}: {mend} To add "
                f"one, run `dayboard translate {language.tag}` and fill in the file that it writes."
            )


def translation_warnings(settings: Settings, static: Static, templates: Templates) -> Iterator[str]:
    """Warns of missing and unused translations. Slow, since it parses every source."""
    languages = [each.language for each in settings.editions]
    if all(is_english(language.tag) and not language.own_words for language in languages):
        return
    from builder.site.extract_messages import find_messages  # It loads Jinja.

    used = find_messages(static, templates, map(game_named, settings.schedule.games_from()))
    known = find_messages(static, templates, shipped_games(settings))
    for language in languages:
        tag, missing = language.tag, [key for key in used if key not in language.words]
        if missing and not is_english(tag):
            yield (
                f"In {tag}, these messages are missing and fall back to English: "
                f"{_quote_first_few(missing)}. "
                f"`dayboard translate {tag}` adds them to {FOLDER}/{tag}.po."
            )
        if not (is_english(tag) or has_dates(tag)):
            yield f"CLDR has no names for months in {tag}, so its dates will not be translated."
        if stale := [key for key in language.own_words if key not in known]:
            yield (
                f"{FOLDER}/ has {tag} words for messages that the site never says: "
                f"{_quote_first_few(stale)}." + _suggest_message(stale[0], known)
            )


def unread_po_warnings(settings: Settings) -> Iterator[str]:
    """Warns of every PO file that serves none of the site's languages, and says what would."""
    if settings.project is None:
        return
    folder, tags = settings.project / FOLDER, [each.language.tag for each in settings.editions]
    named = find_po_files(folder)
    if not settings.files:
        if select_po_files(SOURCE, named):
            yield f"{quoted(folder)} is read only beside a config file: add an empty dayboard.toml."
        return
    read = {path for tag in tags for path in select_po_files(tag, named)}
    for tag, path in named.items():
        if path not in read:
            yield f"{quoted(path)} serves none of the site's languages: {_ways_to_use(tag, tags)}"
    strays = {path for pattern in _PO_PLACES for path in settings.project.glob(pattern)}
    for path in sorted(strays - {*named.values()}):
        yield f"{quoted(path)} is not read: name it by its language, as in {FOLDER}/{tags[0]}.po."


def _ways_to_use(tag: str, site_tags: list[str]) -> str:
    kin = [each for each in site_tags if base_language(each) == base_language(tag)]
    renaming = f", or name it {kin[0]}.po if its words are for {kin[0]}" if kin else ""
    return f'add "{tag}" to `languages`{renaming}.'


def _suggest_message(key: str, known: Collection[str]) -> str:
    same = [each for each in known if source_of(each) == source_of(key)]
    for each in same[:1] or get_close_matches(key, known, n=1):
        context, _, source = each.rpartition(CONTEXT)
        return f" Did you mean {quoted(source)}" + (
            f', with msgctxt "{context}"?' if context else "?"
        )
    return ""


def _quote_first_few(keys: list[str]) -> str:
    more = f" and {len(keys) - _MAX_QUOTED} more" if len(keys) > _MAX_QUOTED else ""
    return ", ".join(map(quoted, keys[:_MAX_QUOTED])) + more
