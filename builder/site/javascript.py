"""Finds a script's imports, exports, calls and comments, with tree-sitter's JavaScript parser."""

import re
import sys
from collections.abc import Collection, Iterator
from functools import cache, lru_cache

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_ESCAPES = dict(zip("bfnrtv0", "\b\f\n\r\t\v\0", strict=True)) | {"\n": "", "\r": ""}

# In these queries, `_` is any node, `[]` a choice, and `.` allows no node in between.
_IMPORTS = """
(_ source: (string) @path)
(call_expression (import) (arguments . [(string) (template_string)] @path))
(import_statement (_ (_ (import_specifier name: (_) @name))) source: (_) @path)
(export_statement (_ (export_specifier name: (_) @name)) source: (_) @path)
"""
_EXPORTS = """
(export_statement ["default" "*"] @name)
(export_statement declaration: [(_ name: (_) @name) (_ (variable_declarator name: (_) @name))])
(export_specifier (_) @name .)
(namespace_export (_) @name)
"""
_CALLS = "(call_expression (identifier) @function (arguments . [(string) (template_string)] @text))"


def find_imports(script: bytes) -> list[tuple[str, str]]:
    """Each imported path with "", and again with each export that the script asks of it."""
    return [(each["path"], each.get("name", "")) for each in _search(script, _IMPORTS)]


def may_export(script: bytes, name: str) -> bool:
    """False only if certain: `export *` and `export const { a } = b` might give any name."""
    exports = (each["name"] for each in _search(script, _EXPORTS))
    return any(export == name or export.startswith(("*", "{", "[")) for export in exports)


def find_string_arguments(script: bytes, functions: Collection[str]) -> Iterator[str]:
    """The first argument of each call to one of `functions`, where that is a plain string."""
    calls = (each for each in _search(script, _CALLS) if each["function"] in functions)
    return (each["text"] for each in calls if "${}" not in each["text"])


def without_comments(script: bytes) -> str:
    tree = Parser(_JAVASCRIPT).parse(script)
    found = QueryCursor(_compile("(comment) @comment")).captures(tree.root_node)
    for start, end in sorted((node.byte_range for node in found.get("comment", ())), reverse=True):
        script = script[:start] + script[end:]
    return script.decode()


@lru_cache(maxsize=512)
def _search(script: bytes, query: str) -> list[dict[str, str]]:
    """For each match of the query, the text of the nodes that it marks, by their `@` names."""
    tree = Parser(_JAVASCRIPT).parse(script)
    matches = QueryCursor(_compile(query)).matches(tree.root_node)
    return [{name: _text(nodes[0]) for name, nodes in found.items()} for _, found in matches]


@cache
def _compile(query: str) -> Query:
    return Query(_JAVASCRIPT, query)


def _text(node: Node) -> str:
    """A node's source or, for a string, its value, with `${}` in place of each substitution."""
    source = (node.text or b"").decode()
    if node.type in ("string", "template_string"):
        text = "".join(map(_text, node.named_children))
        # JavaScript escapes a character such as an emoji as a pair of surrogates.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if node.type == "escape_sequence":
        if code := re.fullmatch(r"\\[ux]{?([0-9a-fA-F]+)}?", source):
            return chr(min(int(code[1], 16), sys.maxunicode))
        return _ESCAPES.get(source[1], source[1:])
    return "${}" if node.type == "template_substitution" else source
