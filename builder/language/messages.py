"""Parses and formats messages. static/js/engine/core/messages.js does the same in browsers.

The syntax is a part of ICU MessageFormat: `{name}`, `{name, select, a {…} other {…}}` and
`{name, plural, =0 {…} one {# …} other {# …}}`. As in ICU, a doubled apostrophe prints as one.
Unlike in ICU, a single one never quotes, so that French can write `l'{name}`.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from builder.core.errors import InputError, excerpt, quoted
from builder.language import formats

# In a message's key, this separates the context, if any, from the English text.
CONTEXT = "::"

_PLACEHOLDER = re.compile(r"\s*(\w+)\s*(?:,\s*(plural|select)\s*,(.*))?", re.S | re.A)
_MAX_DEPTH = 12


class Placeholder(NamedTuple):
    name: str
    # "plural", "select", or "" for a plain `{name}`.
    kind: str
    cases: Mapping[str, "Message"]

    def case_for(self, *labels: str) -> "Message":
        """That of the first label that it has, or else `other`."""
        return next(self.cases[label] for label in (*labels, "other") if label in self.cases)


Message = tuple[str | Placeholder, ...]


def source_of(key: str) -> str:
    """A message's English text: its key without the context."""
    return key.rpartition(CONTEXT)[2]


def unescape(text: str) -> str:
    """Plain text as it prints. Translators and their tools double apostrophes, as ICU asks."""
    return text.replace("''", "'")


def format_message(
    pattern: str, arguments: Mapping[str, object], locale: str, *, isolate: bool
) -> Iterator[object]:
    """Yields the message's text and its arguments, in order.

    `isolate` wraps each argument in Unicode's direction isolates, so that a left-to-right name
    cannot reorder the right-to-left words around it.
    """

    def format_argument(value: object) -> Iterator[object]:
        if isinstance(value, int):
            yield formats.format_number(value, locale)
        else:
            yield from ("\u2068", value, "\u2069") if isolate and value else (value,)

    def fill(message: Message, count: str) -> Iterator[object]:
        """`count` is what `#` prints as: the number of the plural around it, if there is one."""
        for part in message:
            if isinstance(part, str):
                yield part.replace("#", count)
            elif not part.kind:
                yield from format_argument(arguments[part.name])
            elif part.kind == "plural" and isinstance(value := arguments[part.name], int):
                case = part.case_for(f"={value}", formats.plural_form(value, locale))
                yield from fill(case, formats.format_number(value, locale))
            else:
                yield from fill(part.case_for(str(arguments[part.name])), count)

    return fill(parse_message(pattern), "#")


@cache
def parse_message(pattern: str) -> Message:
    pieces = _split_at_braces(pattern)
    return tuple(
        _parse_placeholder(each) if n % 2 else unescape(each)
        for n, each in enumerate(pieces)
        if each or n % 2
    )


def find_placeholders(message: Message) -> Iterator[Placeholder]:
    for part in message:
        if isinstance(part, Placeholder):
            yield part
            for case in part.cases.values():
                yield from find_placeholders(case)


def check_translation(key: str, translation: str) -> None:
    """Refuses a placeholder or a case that the English lacks. Leaving one out is allowed."""
    theirs = list(find_placeholders(parse_message(translation)))
    ours = list(find_placeholders(parse_message(source_of(key))))
    names = list(dict.fromkeys(each.name for each in ours))
    for each in theirs:
        if each.name not in names:
            known = ", ".join(f"{{{name}}}" for name in names)
            mend = f"use {known}" if names else "remove it, since the message has none"
            raise InputError(f"{{{each.name}}} is not one of its placeholders: {mend}.")
        choices = {label for our in ours if our.name == each.name for label in our.cases}
        if each.kind == "select" and choices and (odd := sorted(each.cases.keys() - choices)):
            raise InputError(
                f"{{{each.name}}} is never {quoted(odd[0])}: use {', '.join(sorted(choices))}."
            )


def _split_at_braces(text: str) -> list[str]:
    """Splits at the outermost braces: even items are plain text, odd ones stood in braces."""
    pieces, depth, start = [], 0, 0
    for brace in re.finditer("[{}]", text):
        depth += 1 if brace[0] == "{" else -1
        if not 0 <= depth <= _MAX_DEPTH:
            break
        if depth == (brace[0] == "{"):
            pieces.append(text[start : brace.start()])
            start = brace.end()
    if depth:
        raise InputError(f"its braces do not pair up, in {quoted(text[max(start - 1, 0) :])}.")
    return [*pieces, text[start:]]


def _parse_placeholder(text: str) -> Placeholder:
    if not (found := _PLACEHOLDER.fullmatch(text)):
        raise InputError(
            f"{{{excerpt(text)}}} is not a placeholder: write {{name}}, {{name, plural, …}} or "
            "{name, select, …}, and translate none of those words."
        )
    name, kind, rest = found.groups("")
    *pieces, tail = _split_at_braces(rest)
    cases: dict[str, Message] = {}
    for label, case in zip(pieces[::2], pieces[1::2], strict=True):
        # Of two cases with one label the first counts, as in ICU and in the browser.
        cases.setdefault(label.strip(), parse_message(case))
    if kind and (tail.strip() or "other" not in cases):
        raise InputError(f"{{{name}}} needs its cases in braces, with `other {{…}}` among them.")
    for label in cases if kind == "plural" else ():
        if label not in formats.PLURALS and not re.fullmatch("=[0-9]+", label):
            forms = ", ".join(formats.PLURALS)
            raise InputError(f"{{{name}}} has no plural form {quoted(label)}: use {forms} or =0.")
    return Placeholder(name, kind, cases)
