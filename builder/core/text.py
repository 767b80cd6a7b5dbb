"""Text files as editors really save them."""

import codecs
import json

from builder.core.errors import InputError


def decoded(data: bytes) -> str:
    """UTF-8 whatever the locale, or the UTF-16 that Windows tools write; any BOM is dropped."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line} is not UTF-8 text: save the file as UTF-8.") from error


def json_or_none(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
