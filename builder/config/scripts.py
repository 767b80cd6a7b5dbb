"""The config's `scripts`: an owner's own JavaScript, which every page loads."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from builder.config.links import parse_link
from builder.config.settings import ScriptAttributes
from builder.config.values import MAX_URL, strip_within_limit
from builder.core.errors import InputError, errors_in, excerpt, quoted

_ATTRIBUTE = re.compile(r"[a-z][a-z0-9_.:-]{0,99}")
_LONGEST_VALUE = 2000


def _as_table(typed: object) -> object:
    return {"src": typed} if isinstance(typed, str) else typed


def _as_list(typed: object) -> object:
    return [typed] if isinstance(typed, str | dict) else typed


ScriptTables = Annotated[
    list[Annotated[dict[str, object], BeforeValidator(_as_table)]], BeforeValidator(_as_list)
]


def read_scripts(
    tables: Sequence[Mapping[str, object]], project: Path
) -> dict[str, ScriptAttributes]:
    """Each script's attributes, by its URL or its path under the project's `static/`."""
    scripts: dict[str, ScriptAttributes] = {}
    for number, table in enumerate(tables, 1):
        with errors_in(f"scripts[{number}]"):
            typed = {name.lower(): value for name, value in table.items()}
            if not isinstance(source := typed.pop("src", None), str):
                raise InputError('it needs an address: add src = "https://…".')
            attributes = {name: _parse_attribute(name, value) for name, value in typed.items()}
            script = _parse_script(source, project / "static")
            if scripts.setdefault(script, attributes) != attributes:
                raise InputError(f"{quoted(script)} is listed twice: keep one.")
    return scripts


def _parse_attribute(name: str, value: object) -> str | bool:
    if not _ATTRIBUTE.fullmatch(name):
        raise InputError(f"{quoted(name)} is not an attribute's name: use one like data-domain.")
    if name.startswith("on"):
        raise InputError(
            f"{quoted(name)} would be blocked by the Content-Security-Policy: put its code in a "
            "script of your own."
        )
    # HTML's own attributes are on or off, but vendors read "true" and "false" from theirs.
    if isinstance(value, bool) and not name.startswith("data-"):
        return value
    if not isinstance(value, str | int | float | dict):
        raise InputError(f"{name}: {excerpt(repr(value))} should be text in quotes.")
    text = value if isinstance(value, str) else json.dumps(value, default=str)
    if len(text) > _LONGEST_VALUE:
        raise InputError(f"{name} is over {_LONGEST_VALUE:,} characters long.")
    return text


def _parse_script(typed: str, static: Path) -> str:
    text = strip_within_limit(typed, MAX_URL, "a script")
    if re.match("https?:", text, re.I):
        return parse_link(text)
    if text.startswith(("<", "//")):
        raise InputError(
            f"{quoted(typed)} is not an address: give the script's whole address, with any other "
            'attributes beside it, as in { src = "https://example.com/s.js", data-site = "abc" }.'
        )
    parts = [part for part in text.replace("\\", "/").split("/") if part not in ("", ".")]
    # People often start the path with `static/`, so try it without that too.
    for path in ("/".join(parts), "/".join(parts[1:]) if parts[:1] == ["static"] else ""):
        is_plain = re.fullmatch(r"(?:\w[\w.-]{0,200}/){0,16}\w[\w.-]{0,200}\.m?js", path, re.A)
        if is_plain and (static / path).is_file():
            return path
    raise InputError(
        f"{quoted(typed)} is not an https:// address, or a .js file in {quoted(static)} whose path "
        "has only letters, digits, dots and dashes. Put the file there."
    )
