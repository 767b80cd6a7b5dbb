"""Compiles each template once, for all the languages and sites that a process renders.

Compiling the templates takes far longer than rendering a page, and each language of each step of
a build or a publish has a Jinja environment of its own.
"""

from collections.abc import Callable
from types import CodeType
from typing import Any

from jinja2 import BytecodeCache, pass_context
from jinja2.bccache import Bucket

Filter = Callable[..., Any]


class _MemoryCache(BytecodeCache):
    """Code is kept with its source's checksum, so an edited template is compiled again."""

    def __init__(self) -> None:
        self._saved: dict[str, tuple[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._saved.get(bucket.key, ("", None))
        if checksum == bucket.checksum:
            bucket.code = code

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._saved[bucket.key] = bucket.checksum, bucket.code


COMPILED_TEMPLATES = _MemoryCache()


def at_render_time(**filters: Filter) -> dict[str, Filter]:
    """The same filters, marked so that Jinja never runs them while it compiles.

    It would otherwise write one language's result of `"easy" | level_name` into the shared code.
    """

    def deferred(apply: Filter) -> Filter:
        return pass_context(lambda _context, *args, **kwargs: apply(*args, **kwargs))

    return {name: deferred(apply) for name, apply in filters.items()}
