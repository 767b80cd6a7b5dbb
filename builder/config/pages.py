"""The config's `[[pages]]`: Markdown to set in the site's frame, and other files to copy."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Annotated
from urllib.parse import unquote, urlsplit, urlunsplit

from pydantic import AfterValidator, BeforeValidator

from builder.config.field_types import ConfigTable, by_language, project_path, wrap_in_list
from builder.config.own_content import (
    MAX_COPY_BYTES,
    PATH_PATTERN,
    CopiedFile,
    OwnContent,
    OwnPage,
    PageText,
)
from builder.core.errors import InputError, errors_in, quoted
from builder.core.files import read_file
from builder.core.text import decode_text
from builder.incremental.digests import content_digest
from builder.language.tags import nearest_tag

MAX_PAGES = 200
MAX_MARKDOWN_BYTES = 1_000_000

_MARKDOWN = (".md", ".markdown", ".mdown")
_HTML = (".html", ".htm")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")
_LONGEST_PATH = 200
# Dayboard's own addresses that name no day, and that every language has.
_IN_EACH_LANGUAGE = re.compile(r"archive|gallery|play|today(?:/[a-z0-9-]+)?|feed\.xml")


def _parse_path(typed: str) -> str:
    path = re.sub(r"^\.?/(?!/)", "", typed.strip().replace("\\", "/"))
    if not path:
        raise InputError("that is the home page: to change it, use a slot or templates/home.html.")
    if len(path) > _LONGEST_PATH or not re.fullmatch(PATH_PATTERN, path):
        raise InputError(
            f"{quoted(typed)} is not a path inside the site: write one like about/ or ads.txt, "
            "with only a to z, digits, dots, hyphens and underscores between its slashes."
        )
    return path


def _as_folder(path: str) -> str:
    return path.removesuffix("/index.html").rstrip("/") + "/"


_SitePath = Annotated[str, AfterValidator(_parse_path)]


class PageTable(ConfigTable):
    path: _SitePath
    file: Annotated[dict[str, str], by_language(str.strip)]
    former_paths: Annotated[list[_SitePath], BeforeValidator(wrap_in_list)] = []

    @property
    def is_prose(self) -> bool:
        """Markdown at a path such as `llms.txt` is only copied."""
        suffix = PurePosixPath(self.path).suffix.lower()
        is_page = self.path.endswith("/") or suffix in ("", *_HTML)
        return is_page and any(name.lower().endswith(_MARKDOWN) for name in self.file.values())

    @property
    def address(self) -> str:
        """Where links to it lead, from a language's folder."""
        return _as_folder(self.path) if self.is_prose else self.path

    @property
    def is_in_each_language(self) -> bool:
        return self.is_prose or "" not in self.file


def link_in_language(url: str, tables: Sequence[PageTable], home: str) -> str:
    """A link that names one of these pages, or one of ours, leads to the visitor's language."""
    parts = urlsplit(url)
    path = "" if parts.scheme else parts.path.removeprefix("./").rstrip("/")
    if home and _IN_EACH_LANGUAGE.fullmatch(path):
        return home + url.removeprefix("./")
    for table in tables:
        if table.is_in_each_language and path == table.address.rstrip("/"):
            return urlunsplit(parts._replace(path=home + table.address))
    return url


def read_pages(tables: Sequence[PageTable], tags: Sequence[str], project: Path) -> OwnContent:
    """`tags` are the site's languages, the root's first."""
    if len(tables) > MAX_PAGES:
        raise InputError(f"pages: there are {len(tables)}: list at most {MAX_PAGES}.")
    reader = _Reader(tables, tags, project)
    pages = []
    for number, table in enumerate(tables, 1):
        with errors_in(f"pages[{number}]"):
            if table.is_prose:
                pages.append(reader.read_page(table))
            else:
                reader.copies += reader.read_copies(table)
    return OwnContent(tuple(pages), (*reader.copies, *reader.pictures.values()))


class _Reader:
    def __init__(self, tables: Sequence[PageTable], tags: Sequence[str], project: Path) -> None:
        self._project = project
        self._homes = {tag: f"{tag}/" if place else "" for place, tag in enumerate(tags)}
        self._root_tag = tags[0]
        self._by_address = {table.address.rstrip("/"): table for table in tables}
        self._by_source = {
            _normalised(project_path(project, name)): table
            for table in tables
            for name in table.file.values()
        }
        self.copies: list[CopiedFile] = []
        # Those that the Markdown shows, by their paths in the site.
        self.pictures: dict[str, CopiedFile] = {}

    def read_page(self, table: PageTable) -> OwnPage:
        if table.address.lower().removesuffix("/").endswith(_HTML):
            folder = table.path.rpartition(".")[0]
            raise InputError(f'a page of Markdown is a folder: write path = "{folder}/".')
        if other := [name for name in table.file.values() if not name.lower().endswith(_MARKDOWN)]:
            raise InputError(
                f"{quoted(other[0])} is not Markdown, as the other languages' files are."
            )
        texts = {home: self._read_text(table, tag) for tag, home in self._homes.items()}
        return OwnPage(table.address, texts, tuple(map(_as_folder, table.former_paths)))

    def read_copies(self, table: PageTable) -> Iterator[CopiedFile]:
        if table.former_paths:
            raise InputError("only Markdown has former_paths: list a copied file at each path.")
        for tag, home in self._homes.items():
            if home and not table.is_in_each_language:
                return
            source, path = self._choose_source(table, tag)[1], home + table.path
            if path.endswith("/") and source.suffix.lower() not in _HTML:
                raise InputError(
                    f"{quoted(table.path)} is a folder, and {quoted(source.name)} is not Markdown "
                    "or HTML: end the path in the file's name."
                )
            digest = content_digest(read_file(source, MAX_COPY_BYTES, "file"))
            yield CopiedFile(f"{path}index.html" if path.endswith("/") else path, source, digest)

    def _choose_source(self, table: PageTable, tag: str) -> tuple[str, Path]:
        """The language of the file that serves `tag`, and the file."""
        key = nearest_tag(tag, table.file) or next(iter(table.file))
        return key or self._root_tag, project_path(self._project, table.file[key])

    def _read_text(self, table: PageTable, tag: str) -> PageText:
        from builder.config.prose import render_prose  # Most sites have no Markdown.

        written_in, source = self._choose_source(table, tag)
        data = read_file(source, MAX_MARKDOWN_BYTES, "Markdown file")
        with errors_in(quoted(source)):
            prose = render_prose(
                decode_text(data),
                lambda url, is_picture: self._resolve(url, is_picture, table, tag),
            )
        name = PurePosixPath(table.address).name.replace("-", " ").capitalize()
        return PageText(
            written_in, source, prose.title or name, prose.summary, prose.html, prose.raw_html
        )

    def _resolve(self, url: str, is_picture: bool, page: PageTable, tag: str) -> str:
        """A relative address may name a file beside the Markdown, or start at the page itself."""
        # One that is empty, absolute or only a fragment or query stays as it is.
        if re.match(r"$|[/#?]|[A-Za-z][\w+.-]*:", url):
            return url
        parts, home = urlsplit(url), self._homes[tag]
        typed = unquote(parts.path)
        source = _normalised(project_path(self._choose_source(page, tag)[1].parent, typed))
        from_root = posixpath.normpath(page.address + typed)
        if table := self._by_source.get(source) or self._by_address.get(from_root):
            target = home + table.address if table.is_in_each_language else table.address
        elif is_picture and (source.is_file() or not typed.startswith("../")):
            target = self._copy_picture(source, page)
        elif is_picture and (in_project := self._project / from_root).is_file():
            target = self._copy_picture(in_project, page)
        else:
            return url
        relative = posixpath.relpath(f"/{target}", f"/{home}{page.address}")
        return urlunsplit(parts._replace(path=f"{relative}/" if target.endswith("/") else relative))

    def _copy_picture(self, source: Path, page: PageTable) -> str:
        """It is named by its content, so that no two pictures or languages collide."""
        if (suffix := source.suffix.lower()) not in _PICTURES:
            raise InputError(f"{quoted(source)} is not a picture: use {', '.join(_PICTURES)}.")
        digest = content_digest(read_file(source, MAX_COPY_BYTES, "picture"))
        path = f"{page.address}{digest[:8]}{suffix}"
        self.pictures[path] = CopiedFile(path, source, digest)
        return path


def _normalised(path: Path) -> Path:
    return Path(posixpath.normpath(path.as_posix()))
