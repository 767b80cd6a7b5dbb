"""The studio's addresses. Only pages from this very host may ask it to work or to write."""

import json
from http import HTTPStatus
from pathlib import Path
from urllib.parse import parse_qs

from builder.core.errors import DayboardError
from builder.core.text import json_or_none
from builder.games.fields import Field
from builder.serve.live import FOLDER, LiveHandler, LiveHost
from builder.serve.studio.pages_and_actions import Studio

LARGEST_REQUEST = 100_000

_STUDIO, _CANDIDATE = f"{FOLDER}studio/", f"{FOLDER}candidate/"
_FILES = ("studio.js", "canvas.js", "studio.css", "gallery_link.js")
_ACTIONS = {"compose": Studio.compose, "pin": Studio.pin}


class StudioHost(LiveHost):
    # Replaced after each build, and set by the first.
    studio: Studio

    def __init__(self, root: Path, port: int) -> None:
        super().__init__(root, port, _StudioHandler)


class _StudioHandler(LiveHandler):
    server: StudioHost

    def answer(self, path: str, query: str) -> None:
        studio, asked = self.server.studio, parse_qs(query[1:], keep_blank_values=True)
        try:
            if path == _STUDIO:
                self.reply(HTTPStatus.OK, "index.html", studio.page(path))
            # Without `preview`, the page would record a result for the day.
            elif path == _CANDIDATE and {"board", "preview"} <= asked.keys():
                page = studio.candidate_page(path, asked["board"][0])
                self.reply(HTTPStatus.OK, "index.html", page)
            elif path.startswith(_STUDIO) and (name := path.removeprefix(_STUDIO)) in _FILES:
                self.reply(HTTPStatus.OK, path, Path(__file__).with_name(name).read_bytes())
            else:
                super().answer(path, query)
        except DayboardError as error:
            self.reply(HTTPStatus.BAD_REQUEST, "error.txt", f"{error}\n".encode())

    def added_scripts(self, page: bytes) -> list[str]:
        is_offered = b'data-page="gallery"' in page and self.server.studio.games
        return super().added_scripts(page) + ([f"{_STUDIO}gallery_link.js"] if is_offered else [])

    def do_POST(self) -> None:
        # A refused request's body is left unread, and must not pass for the next request.
        self.close_connection = True
        action = _ACTIONS.get(self.path.removeprefix(self.server.prefix + _STUDIO))
        length = self.headers.get("Content-Length", "")
        if not self._is_from_own_page():
            self._refuse(HTTPStatus.FORBIDDEN, "Only the pages of `dayboard serve` may do that.")
        elif action is None:
            self._refuse(HTTPStatus.NOT_FOUND, "The studio has moved: reload this page.")
        elif not (length.isdecimal() and len(length) < 10 and int(length) <= LARGEST_REQUEST):
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That request is too large.")
        else:
            request = Field(json_or_none(self.rfile.read(int(length))))
            try:
                answer = action(self.server.studio, request)
            except (DayboardError, OSError) as error:
                self._refuse(HTTPStatus.BAD_REQUEST, str(error))
            else:
                self.reply(HTTPStatus.OK, "answer.json", json.dumps(answer).encode())

    def _is_from_own_page(self) -> bool:
        """Any site can send a form here, but none can choose the form's `Origin`.

        The port may differ from ours, where a container forwards it.
        """
        own_origin = f"http://{self.headers.get('Host')}"
        return self.is_addressed_to_loopback() and self.headers.get("Origin") == own_origin

    def _refuse(self, status: HTTPStatus, problem: str) -> None:
        self.reply(status, "answer.json", json.dumps({"problem": problem}).encode())
