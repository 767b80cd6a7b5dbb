"""Builds the site's style sheet: the theme's variables and fonts, then all of `css/`."""

import posixpath
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import tinycss2
from tinycss2.ast import LiteralToken, Node, WhitespaceToken
from tinycss2.serializer import serialize_string_value

from builder.games.record import Game
from builder.render.theme import Theme
from builder.site.assets.branding import brand_styles
from builder.site.css import children_of, is_import, is_relative_url, parse_rules, url_of
from builder.site.sources import Static, mount_of

SITE_SHEET, GAME_SHEETS = "css/site.css", "css/games.css"
# A project's copy of `site.css` from release 1.1.0 cannot know of these.
_NEWER_SHEETS = "css/header_tools.css", "css/home.css", "css/prose.css"
# The site's sheet without those that say `_NOT_FOR_BOARDS`, so that a board's first load is light.
BOARD_SHEET = "css/board_page.css"
_NOT_FOR_BOARDS = b"Left out of board.css."
# Of those, the ones that a board's script fetches once it needs them.
_FETCHED_BY_BOARDS = ("css/friends.css",)
# Marks where a URL was cut out. No parsed sheet holds this character, since CSS replaces it.
_GAP = "\0"


class _Rule(NamedTuple):
    css: str
    is_import: bool
    # The path of the sheet in `css/` that it imports without conditions, or else "".
    sibling: str


def build_style_sheet(
    static: Static, theme: Theme, games: Sequence[Game], text: str = ""
) -> Static:
    """`static`, with the sheets that `site.css` imports joined into it, and with fonts and logos.

    The fonts keep only the characters of `text`.
    """
    files, brand = dict(static), brand_styles(theme, games, text)

    def inline_sheet(path: str) -> Iterator[tuple[str, _Rule]]:
        """Its rules and its imports', each with its sheet's path. A second call yields nothing."""
        if path == GAME_SHEETS:
            for game in games:
                yield from inline_sheet(f"{mount_of(game)}/style.css")
        for rule in _rules_of(path, files.pop(path, b"")):
            is_ours = rule.sibling in static or rule.sibling == GAME_SHEETS
            yield from inline_sheet(rule.sibling) if is_ours else [(path, rule)]

    # The games' sheets come last if a project's own `site.css` gives them no place.
    rules = [*inline_sheet(SITE_SHEET), *inline_sheet(GAME_SHEETS)]
    # Those that it omits because it is older go first, so that its own rules still win.
    rules[:0] = (rule for path in _NEWER_SHEETS for rule in inline_sheet(path))
    # Browsers obey an import only at the top of a sheet.
    head = "".join(rule.css for _, rule in rules if rule.is_import) + brand.css
    texts = [(at, rule.css) for at, rule in rules if not rule.is_import]
    left_out = {path for path, _ in texts if _NOT_FOR_BOARDS in static[path]}
    files |= {path: static[path] for path in _FETCHED_BY_BOARDS if path in static}
    files[SITE_SHEET] = (head + "".join(css for _, css in texts)).encode()
    files[BOARD_SHEET] = (head + "".join(css for at, css in texts if at not in left_out)).encode()
    return files | brand.files


def rebase_urls(sheet: bytes, assets: str) -> bytes | None:
    """The site's sheet for use at the site's root, with its relative URLs led into `assets`.

    None if it has an `@import` or an `image-set()`, where a plain string may be a URL too.
    """
    if (parts := _split_at_relative_urls(sheet)) is None:
        return None
    (first, *texts), urls = parts
    folder = posixpath.join(assets, posixpath.dirname(SITE_SHEET))
    paths = (serialize_string_value(posixpath.normpath(posixpath.join(folder, at))) for at in urls)
    rest = (f'url("{path}"){text}' for path, text in zip(paths, texts, strict=True))
    return "".join((first, *rest)).encode()


# Reading CSS is most of the cost of a shell, and `serve` builds one after each edit.
@lru_cache(maxsize=128)
def _rules_of(path: str, sheet: bytes) -> tuple[_Rule, ...]:
    return tuple(
        _Rule(rule.serialize(), True, _imported_sibling(rule))
        if is_import(rule)
        else _Rule(tinycss2.serialize(_compact([rule])), False, "")
        for rule in parse_rules(path, sheet)
    )


@lru_cache(maxsize=32)
def _split_at_relative_urls(sheet: bytes) -> tuple[list[str], list[str]] | None:
    """The texts around the URLs, and the URLs."""
    tokens, urls = tinycss2.parse_component_value_list(sheet.decode()), []

    def cut_out_urls(block: list[Node]) -> bool:
        for index, token in enumerate(block):
            if token.type == "at-keyword" and token.lower_value == "import":
                return False
            if token.type == "function" and token.lower_name.endswith("image-set"):
                return False
            if token.type != "string" and is_relative_url(url := url_of(token)):
                urls.append(url)
                block[index] = LiteralToken(0, 0, _GAP)
            elif not all(map(cut_out_urls, children_of(token))):
                return False
        return True

    return (tinycss2.serialize(tokens).split(_GAP), urls) if cut_out_urls(tokens) else None


def _imported_sibling(rule: Node) -> str:
    tokens = [each for each in rule.prelude if each.type != "whitespace"]
    name = url_of(tokens[0]).removeprefix("./") if len(tokens) == 1 else ""
    return f"css/{name}" if name.endswith(".css") and "/" not in name else ""


def _compact(nodes: Iterable[Node]) -> list[Node]:
    """Shortens all white space to one space, and drops it where it means nothing."""
    kept: list[Node] = []
    for node in nodes:
        if node.type != "whitespace":
            for block in children_of(node):
                # An at-rule's name must stay apart from what follows it.
                lead = block[:1] if node.type == "at-rule" and block is node.prelude else []
                block[:] = lead + _compact(block[len(lead) :])
            if node.type in ("qualified-rule", "at-rule") and len(node.prelude) > 1:
                _drop_last_space(node.prelude)
            elif node.type == "{} block":
                _drop_last_space(kept)
            kept.append(node)
        elif (
            kept and kept[-1] not in (";", ",") and kept[-1].type not in ("whitespace", "{} block")
        ):
            kept.append(WhitespaceToken(0, 0, " "))
    return kept


def _drop_last_space(nodes: list[Node]) -> None:
    if nodes and nodes[-1].type == "whitespace":
        nodes.pop()
