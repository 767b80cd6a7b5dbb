"""What programs and configs may rely on: flags, config keys, and Python names with arguments."""

from inspect import signature
from typing import get_args

from pydantic import BaseModel
from typer.main import get_command

from builder import api, kit
from builder.cli.app import app
from builder.config.schema import ConfigFile


def config_keys(model=ConfigFile, prefix=""):
    for name, field in model.model_fields.items():
        yield prefix + (field.alias or name)
        for kind in (field.annotation, *get_args(field.annotation)):
            if isinstance(kind, type) and not get_args(kind) and issubclass(kind, BaseModel):
                yield from config_keys(kind, f"{prefix}{name}.")


def _arguments(value):
    """Each with its place, or with `*` if it is given only by name."""
    is_function = callable(value) and not get_args(value)
    if not is_function or (isinstance(value, type) and issubclass(value, Exception)):
        return []
    return [
        f"{'*' if each.kind == each.KEYWORD_ONLY else place}:{each.name}"
        for place, each in enumerate(signature(value).parameters.values())
    ]


def interface():
    """By command, config file or Python name, the words that it takes."""
    taken = {"dayboard.toml": list(config_keys())}
    for name, command in get_command(app).commands.items():
        words = (word for each in command.params for word in (*each.opts, *each.secondary_opts))
        taken[f"dayboard {name}"] = [word for word in words if word.startswith("-")]
    for module in (api, kit):
        for name in module.__all__:
            taken[f"{module.__name__}.{name}"] = _arguments(getattr(module, name))
    return taken
