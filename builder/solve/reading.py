"""Boards from a file, however it was saved."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NoReturn

from builder.core.board import Json
from builder.core.errors import InputError
from builder.solve.document import checked

LARGEST_FILE = 64_000_000
LARGEST_BOARD = 1_000_000
DEEPEST_NESTING = 20

_TOO_DEEP = f"the board nests lists and objects more than {DEEPEST_NESTING} deep."
# Between boards: space, the byte order marks of files joined end to end, DOS's closing Ctrl-Z,
# comments, and the fences of a Markdown block.
_BLANK = re.compile(r"(?:[\s\ufeff\x1a]++|(?:#|//|```).*)*+")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_BRACKET = re.compile(r"[\[\]{}]")


def read_boards(data: bytes) -> Iterator[Json]:
    """Each board in one JSON document or several, or in an array of them, checked as it comes.

    Raises InputError with the line and the field of the first fault.
    """
    if len(data) > LARGEST_FILE:
        raise InputError(f"The input is over {LARGEST_FILE // 10**6} MB: split it into parts.")
    scanner = _Scanner(_text_of(data))
    while scanner.peek():
        if not scanner.take("["):
            yield scanner.board()
        elif not scanner.take("]"):
            yield scanner.board()
            while not scanner.take("]"):
                if not scanner.take(","):
                    scanner.refuse("not valid JSON: expected ',' or ']' after a board.")
                yield scanner.board()
    if not scanner.boards:
        raise InputError("The input holds no board: expected JSON with game, rows, cols and clues.")


def _text_of(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # Saved as "ANSI". All that solving reads is ASCII, so at worst a title is garbled.
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    members = dict(pairs)
    if len(members) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise InputError(f"{key[:40]} is given twice: remove one.")
    return members


def _cause_of(error: json.JSONDecodeError) -> str:
    if (
        error.doc[error.pos :].startswith(("]", "}"))
        and error.doc[: error.pos].rstrip()[-1:] == ","
    ):
        return "remove the comma before the closing bracket"
    return error.msg.removesuffix(" at")


class _Scanner:
    def __init__(self, text: str) -> None:
        self.boards = 0
        self._text = text
        self._place = 0
        self._decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)

    def peek(self) -> str:
        """The next character that is not blank; empty at the end."""
        blank = _BLANK.match(self._text, self._place)
        assert blank
        self._place = blank.end()
        return self._text[self._place : self._place + 1]

    def take(self, character: str) -> bool:
        found = self.peek() == character
        self._place += found
        return found

    def refuse(self, problem: str) -> NoReturn:
        line = self._text.count("\n", 0, self._place) + 1
        raise InputError(f"Line {line}: {problem}") from None

    def board(self) -> Json:
        self.peek()
        try:
            document, end = self._decoder.raw_decode(self._text, self._place)
            _check_limits(self._text[self._place : end])
            checked(document)
        except json.JSONDecodeError as error:
            self._place = error.pos
            self.refuse(f"not valid JSON at column {error.colno}: {_cause_of(error)}.")
        except RecursionError:
            self.refuse(_TOO_DEEP)
        except InputError as error:
            self.refuse(str(error))
        except ValueError:
            self.refuse("a number has thousands of digits.")
        self._place = end
        self.boards += 1
        return dict(document)


def _check_limits(source: str) -> None:
    if len(source) > LARGEST_BOARD:
        raise InputError(f"the board is over {LARGEST_BOARD:,} characters long.")
    brackets = _BRACKET.findall(_STRING.sub("", source))
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    if max(depths, default=0) > DEEPEST_NESTING:
        raise InputError(_TOO_DEEP)
