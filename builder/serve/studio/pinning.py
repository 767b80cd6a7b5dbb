"""Saves a board in the project and pins it in the config, of which no line is lost or moved.

A TOML library that keeps comments is of no use here: it takes those above a table for part of the
table before, and so moves or drops them. The text is edited instead, and then read back as a check.
"""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import Lock

from builder.config.file import MAX_CONFIG_BYTES, unpinned_schedule
from builder.config.pins import check_pin
from builder.config.schema import validate_config
from builder.config.toml import parse_toml
from builder.core.board import Board
from builder.core.errors import InputError, errors_in
from builder.core.files import read_file, replace_file
from builder.core.seeds import base36
from builder.core.text import decode_text

FOLDER = "boards"

_HEADER = re.compile(r"\s*\[")
_PIN_HEADER = re.compile(r"""\s*\[\[\s*["']?pins["']?\s*\]\]""")
_WITHIN_PIN_HEADER = re.compile(r"""\s*\[\s*["']?pins["']?\s*\.""")
# Two tabs may pin at once, and each must see the other's change.
_WRITING = Lock()

Pin = dict[str, str | date | None]


def has_pin(config: Path, day: date, game: str) -> bool:
    """As the file is now, which may be newer than the last build."""
    with errors_in(config.name):
        pins = validate_config(parse_toml(decode_text(_read(config)))).pins
    return any((pin.date, pin.game) == (day, game) for pin in pins)


def _read(config: Path) -> bytes:
    return read_file(config, MAX_CONFIG_BYTES, "config file") if config.exists() else b""


def pin_board(config: Path, board: Board) -> str:
    """Returns the board's file, as the config names it. A pin that is refused writes nothing."""
    # With the board's hash in its name, a file never takes another board's place.
    file = f"{FOLDER}/{board.day}-{board.game}-{base36(board.seed)}.json"
    pin: Pin = {"date": board.day, "game": board.game, "board": file}
    pin |= {key: text for key in ("title", "author") if (text := getattr(board, key))}
    document = {"game": board.game, "rows": board.rows, "cols": board.cols, "clues": board.clues}
    with _WRITING:
        before = _read(config)
        text = with_pin(decode_text(before), pin)
        after = text.replace("\n", "\r\n" if b"\r" in before else "\n").encode()
        if len(after) > MAX_CONFIG_BYTES:
            raise InputError(f"{config.name} would be over its limit of 1 MB: remove old pins.")
        (config.parent / FOLDER).mkdir(exist_ok=True)
        replace_file(config.parent / file, f"{json.dumps(document)}\n".encode())
        replace_file(config, after)
    return file


def with_pin(text: str, pin: Pin) -> str:
    """The config with this pin at its end. Any for the same day and game become comments."""
    config = validate_config(parse_toml(text))
    (added,) = validate_config({"pins": [pin]}).pins
    # By the config's own schedule, since `serve --games` shows games on days when they do not run.
    check_pin(added, "pin", unpinned_schedule(config))
    rivals = [(each.date, each.game) == (added.date, added.game) for each in config.pins]
    kept = [each for each, is_rival in zip(config.pins, rivals, strict=True) if not is_rival]
    numbers = [number for number, is_rival in enumerate(rivals, 1) if is_rival]
    old = "\n".join(_commented_out(text, numbers)).rstrip()
    # A JSON string is a TOML string too.
    values = (v if isinstance(v, date) else json.dumps(v, ensure_ascii=False) for v in pin.values())
    lines = "".join(f"{key} = {value}\n" for key, value in zip(pin, values, strict=True))
    edited = f"{old}\n\n[[pins]]\n{lines}".lstrip("\n")
    with suppress(InputError):
        meant = config.model_copy(update={"pins": [*kept, added]})
        if dict(validate_config(parse_toml(edited))) == dict(meant):
            return edited
    raise InputError("The config's pins cannot be added to: write each as a [[pins]] table.")


def _commented_out(text: str, numbers: Collection[int]) -> Iterator[str]:
    """The config's lines, with those of these pins as comments. Pins count from 1."""
    count, is_inside = 0, False
    for line in text.split("\n"):
        if _PIN_HEADER.match(line):
            count += 1
        if _HEADER.match(line):
            is_pins = _PIN_HEADER.match(line) or _WITHIN_PIN_HEADER.match(line)
            is_inside = bool(is_pins) and count in numbers
        is_setting = line.strip() and not line.lstrip().startswith("#")
        yield f"# {line}" if is_inside and is_setting else line
