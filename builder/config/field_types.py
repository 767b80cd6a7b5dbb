"""The Pydantic field types that several of the config's tables share."""

from collections.abc import Callable, Collection
from datetime import date
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from builder.config.dates import parse_day
from builder.config.values import parse_colour, parse_line
from builder.core.errors import InputError, excerpt, known_name
from builder.games.registry import game_named
from builder.language.tags import parse_tag


def _refuse_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise InputError(f"{str(value).lower()} is not a number: use a whole number.")
    return value


def wrap_in_list(typed: object) -> object:
    """Lets a list of one string be written as the string alone."""
    return [typed] if isinstance(typed, str) else typed


def one_of(known: Collection[str], kind: str) -> AfterValidator:
    return AfterValidator(lambda typed: known_name(typed, known, kind))


def by_language(parse: Callable[[str], str]) -> BeforeValidator:
    """Accepts a table of strings by language tag, or one string, which gets the tag ""."""

    def table(typed: object) -> dict[str, str]:
        if isinstance(typed, str):
            return {"": parse(typed)}
        if isinstance(typed, dict) and typed and all(isinstance(v, str) for v in typed.values()):
            return {parse_tag(tag): parse(text) for tag, text in typed.items()}
        raise InputError(
            f"{excerpt(repr(typed))} should be text in quotes, or a table such as "
            '{ es = "…", en = "…" }.'
        )

    return BeforeValidator(table)


ConfigDate = Annotated[date, BeforeValidator(parse_day)]
GameName = Annotated[str, AfterValidator(lambda typed: game_named(typed).name)]
OneLineText = Annotated[str, AfterValidator(parse_line)]
TextByLanguage = Annotated[dict[str, str], by_language(parse_line)]
Colour = Annotated[str, AfterValidator(parse_colour)]
Number = Annotated[int, BeforeValidator(_refuse_boolean)]


class ConfigTable(BaseModel):
    """A table of the config, in which an unknown key is an error."""

    model_config = ConfigDict(extra="forbid")


def project_path(project: Path, name: str) -> Path:
    """The file that the config names. Backslashes, as written on Windows, work everywhere."""
    return project / name.replace("\\", "/")
