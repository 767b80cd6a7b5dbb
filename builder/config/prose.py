"""Turns an owner's Markdown into HTML that is safe in the site's frame, and passes its policy."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import pairwise
from textwrap import shorten
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

# About what a search engine or a chat shows.
_SUMMARY_LENGTH = 200

# Other site generators' settings. Only the title and the description mean anything here.
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(\w[\w-]*:.*?)\n---[ \t]*(?:\n|\Z)", re.S)
# As in YAML, a value may go on in indented lines, and `>` or `|` may announce them.
_SETTING = re.compile(r"^(title|description):(?: *[>|][+-]?(?=\s))?(.*(?:\n[ \t].*)*)", re.M)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_LINE_BREAK = re.compile(r"<br\s*/?>", re.I)


class Prose(NamedTuple):
    # Plain text, and empty if the Markdown gives none.
    title: str
    summary: str
    # Without the title.
    html: str
    # The HTML that the Markdown held. It is shown as text.
    raw_html: tuple[str, ...]


# Gives the address to publish for one that was typed. The flag is whether it is a picture's.
Resolve = Callable[[str, bool], str]


def render_prose(markdown: str, resolve: Resolve) -> Prose:
    front = _FRONT_MATTER.match(markdown)
    settings = {key: _unquoted(text) for key, text in _SETTING.findall(front[1] if front else "")}
    parser = MarkdownIt("commonmark", {"xhtmlOut": False}).enable(["table", "strikethrough"])
    tokens = parser.parse(markdown[front.end() if front else 0 :])
    raw_html = tuple(_make_html_text(tokens))
    _name_headings(tokens)
    for token in _all_tokens(tokens):
        _adapt(token, resolve)

    title = settings.get("title", "")
    first = next((place for place, token in enumerate(tokens) if token.tag == "h1"), None)
    if first is not None:
        title = _plain_text(tokens[first + 1]) or title
        del tokens[first : first + 3]
    paragraphs = (_plain_text(text) for tag, text in pairwise(tokens) if tag.tag == "p")
    summary = settings.get("description") or next(filter(None, paragraphs), "")
    # Text with no spaces, such as Japanese, has no word to stop at.
    short = shorten(summary, _SUMMARY_LENGTH, placeholder="…")
    short = summary[:_SUMMARY_LENGTH] + "…" if short == "…" else short
    html: str = parser.renderer.render(tokens, parser.options, {})
    # A wide table scrolls by itself, and a keyboard must be able to reach it for that.
    html = html.replace("<table>", '<div class="scrolls" tabindex="0"><table>')
    return Prose(title, short, html.replace("</table>", "</table></div>"), raw_html)


def _unquoted(value: str) -> str:
    line = " ".join(value.split())
    return line[1:-1] if line.startswith(("'", '"')) and line.endswith(line[0]) else line


def _all_tokens(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from _all_tokens(token.children or ())


def _plain_text(inline: Token) -> str:
    words = (
        " " if each.type.endswith("break") else each.content
        for each in inline.children or ()
        if each.type != "image"
    )
    return " ".join("".join(words).split())


def _make_html_text(tokens: Sequence[Token]) -> Iterator[str]:
    """Drops comments and keeps `<br>`, which a table's cells need. Yields all other HTML."""
    for token in _all_tokens(tokens):
        if token.type not in ("html_block", "html_inline"):
            continue
        text = _COMMENT.sub("", token.content).strip()
        if _LINE_BREAK.fullmatch(text):
            token.type, token.content = "hardbreak", ""
            continue
        if token.type == "html_inline":
            token.type, token.content = "text", text
        else:
            token.content = text and f"<p>{escape(text)}</p>\n"
        if text:
            yield text


def _name_headings(tokens: Sequence[Token]) -> None:
    """Gives each the id that GitHub would, so that links such as `#your-rights` work."""
    uses = Counter[str]()
    for tag, text in pairwise(tokens):
        if tag.type == "heading_open":
            name = re.sub(r"[^\w -]", "", _plain_text(text).lower()).replace(" ", "-") or "section"
            tag.attrSet("id", f"{name}-{uses[name]}" if uses[name] else name)
            uses[name] += 1


def _adapt(token: Token, resolve: Resolve) -> None:
    for name in {"href", "src"} & token.attrs.keys():
        token.attrSet(name, resolve(str(token.attrs[name]), name == "src"))
    # The Content-Security-Policy forbids the `style` by which a column is aligned.
    if style := token.attrs.pop("style", None):
        token.attrSet("class", str(style).replace("text-align:", "align-"))
