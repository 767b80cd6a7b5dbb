"""The keys of `dayboard.toml`, and messages for the ways they can be wrong."""

from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

from builder.config.csp import Policy
from builder.config.dates import MAX_YEARS
from builder.config.field_types import ConfigDate, ConfigTable, Number, TextByLanguage
from builder.config.games import GameTables
from builder.config.languages import Tags
from builder.config.links import LinkTable
from builder.config.pages import PageTable
from builder.config.pins import PinTable
from builder.config.schedule import PeriodTable, VersionTable
from builder.config.scripts import ScriptTables
from builder.config.theme import ThemeTable
from builder.config.values import parse_base_url, parse_feed_id, parse_games
from builder.config.zones import parse_zone
from builder.core.errors import InputError, excerpt, quoted, suggest
from builder.language.tags import SOURCE

_LISTS_OF_TABLES = ("pages", "links", "schedule", "pins", "versions")
# By the type of Pydantic's error, what the value should have been.
_EXPECTED = {
    **dict.fromkeys(("model_type", "dict_type"), "a table of keys"),
    **dict.fromkeys(("int_parsing", "int_from_float", "int_type"), "a whole number, such as 4"),
    **dict.fromkeys(("bool_parsing", "bool_type"), "true or false"),
    "string_type": "text in quotes",
    "list_type": "a list, in square brackets",
}


def _split_games(games: object) -> object:
    return parse_games(games) if isinstance(games, str) else games


def _expand_theme_name(theme: object) -> object:
    return {"name": theme} if isinstance(theme, str) else theme


class ConfigFile(ConfigTable):
    title: TextByLanguage = {}
    description: TextByLanguage = {}
    languages: Tags = [SOURCE]
    game: GameTables = {}
    base_url: Annotated[str, AfterValidator(parse_base_url)] | None = None
    # Never trimmed or normalised, since every seed is a hash of it.
    namespace: str | None = Field(default=None, min_length=1, max_length=200)
    first_day: ConfigDate | None = None
    keep_days: Number | None = Field(default=None, ge=1, le=MAX_YEARS * 366)
    feed_id: Annotated[str, AfterValidator(parse_feed_id)] | None = None
    games: (
        Annotated[list[str], BeforeValidator(_split_games), AfterValidator(parse_games)] | None
    ) = None
    timezone: Annotated[str, AfterValidator(parse_zone)] | None = None
    numbered_from: ConfigDate | None = None
    gallery: bool | None = None
    catch_up: bool | None = None
    scripts: ScriptTables = []
    pages: list[PageTable] = []
    links: list[LinkTable] = []
    csp: Policy = {}
    theme: Annotated[ThemeTable, BeforeValidator(_expand_theme_name)] = ThemeTable()
    schedule: list[PeriodTable] = []
    pins: list[PinTable] = []
    versions: list[VersionTable] = []


def validate_config(table: dict[str, Any]) -> ConfigFile:
    try:
        return ConfigFile.model_validate(table)
    except ValidationError as error:
        # A misspelt key also leaves the right one missing. Report the misspelling.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        raise InputError(_explain_error(dict(first))) from error


def _explain_error(error: dict[str, Any]) -> str:
    path = tuple(part for part in error["loc"] if part != "[key]")
    steps = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path)
    key = excerpt("".join(steps).lstrip("."))
    move_up = f"move {quoted(path[-1])} above the first [table] line."
    match error["type"]:
        case "extra_forbidden" if len(path) == 1 and key in ThemeTable.model_fields:
            return f"unknown key {quoted(key)}: put it under a [theme] line."
        case "extra_forbidden":
            fields = _table_at(path[:-1]).model_fields
            mend = suggest(path[-1], (field.alias or name for name, field in fields.items()))
            if path[-1] in ConfigFile.model_fields:
                mend = f"if it is the whole site's, {move_up} If not, {mend}"
            return f"unknown key {quoted(key)}: {mend}"
        case "missing":
            return f"{key} is missing: add it."
        case "value_error" if path[0] == "csp" and path[-1] in ConfigFile.model_fields:
            return f"unknown key {quoted(key)}: {move_up}"
        case "value_error":
            return f"{key}: {error['ctx']['error']}"
        case "list_type" if key in _LISTS_OF_TABLES:
            return f"{key}: start each entry with a [[{key}]] line."
        case "list_type" if key == "games" and isinstance(error["input"], dict):
            return "games: a table by weekday goes in a [[schedule]] entry. Here, write one list."
        case "dict_type" if key == "theme.games" and isinstance(error["input"], list | str):
            return f"{key}: to choose the site's games, {move_up}"
        case "dict_type" if key == "game":
            return "game: to choose the site's games, write 'games'; to rename one, [game.<name>]."
    value = excerpt(repr(error["input"]))
    if expected := _EXPECTED.get(error["type"]):
        return f"{key}: {value} should be {expected}."
    # Pydantic's own words, such as "Input should be greater than 0", with the value for "Input".
    return f"{key}: {value} {error['msg'].partition(' ')[2]}."


def _table_at(path: tuple[str | int, ...]) -> type[BaseModel]:
    """The model of the table that a path of keys and list indexes leads to."""
    table: Any = ConfigFile
    for part in path:
        # For `list[X]` or `dict[str, X]`, step into X.
        within = get_args(table)
        table = within[-1] if within else table.model_fields[part].annotation
    found: type[BaseModel] = table
    return found
