"""What a template refers to, by Jinja's own parser. Jinja is slow to load: import this late."""

from functools import lru_cache
from typing import NamedTuple

from jinja2 import Environment, TemplateSyntaxError, meta, nodes


class TemplateOutline(NamedTuple):
    # The variables that it reads, and their attributes, such as `site.links`.
    names: frozenset[str]
    # The templates that it extends, includes or imports. None if that cannot be told.
    loaded: frozenset[str] | None
    # The keys that it passes to `_()`.
    messages: tuple[str, ...]

    def may_load(self, template: str) -> bool:
        return self.loaded is None or template in self.loaded


@lru_cache(maxsize=256)
def outline_of(text: str) -> TemplateOutline:
    try:
        tree = Environment().parse(text)
    except TemplateSyntaxError:
        # Rendering will report it, with its file and line.
        return TemplateOutline(frozenset(), None, ())
    names = {node.name for node in tree.find_all(nodes.Name)}
    for node in tree.find_all(nodes.Getattr):
        if isinstance(node.node, nodes.Name):
            names.add(f"{node.node.name}.{node.attr}")
    messages = []
    for call in tree.find_all(nodes.Call):
        match call:
            case nodes.Call(node=nodes.Name(name="_"), args=[nodes.Const(value=str(key)), *_]):
                messages.append(key)
    # A name that is computed comes as None.
    loaded = list(meta.find_referenced_templates(tree))
    known = None if None in loaded else frozenset(filter(None, loaded))
    return TemplateOutline(frozenset(names), known, tuple(messages))
