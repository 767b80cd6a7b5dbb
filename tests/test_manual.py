"""The manual's examples work, and its links lead somewhere."""

import re
import shutil
from functools import cache
from itertools import pairwise
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt

from builder.config.file import read_settings
from tests.support.editing import STAIRS
from tests.support.logos import FIGMA
from tests.support.made_fonts import block_font
from tests.support.manual import blocks
from tests.support.node import ROOT
from tests.support.publishing import run
from tools.pictures.__main__ import PICTURES

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SETTINGS = ("config", "themes", "gallery", "editing", "reach", "languages", "pages")


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (example,) = blocks(ROOT / "docs/api.md", "python")
    exec(example, {"__name__": "__main__"})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*  # (.*)", example)
    assert (tmp_path / "site/2026-10-14/queens/card.png").exists()


@pytest.mark.parametrize(
    "example", [each for page in SETTINGS for each in blocks(ROOT / f"docs/{page}.md", "toml")]
)
def test_config_examples_change_the_settings(tmp_path, example):
    (tmp_path / "brand").mkdir()
    for font in ("Acme-Regular", "Acme-Bold", "NotoSansArabic", "NotoSansJP"):
        (tmp_path / f"brand/{font}.ttf").write_bytes(block_font())
    shutil.copy(ROOT / "tests/frozen/samples/logo.png", tmp_path / "brand")
    (tmp_path / "brand/crown.svg").write_text(FIGMA)
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards/heart.txt").write_text("\n".join(STAIRS))
    (tmp_path / "static/js").mkdir(parents=True)
    (tmp_path / "static/js/stats.js").touch()
    for name in ("about.md", "acerca.md", "ads.txt"):
        (tmp_path / name).touch()
    settings = []
    for text in ("", example):
        (tmp_path / "dayboard.toml").write_text(text, encoding="utf-8")
        settings.append(read_settings(tmp_path / "dayboard.toml"))
    assert settings[0] != settings[1]


def test_the_po_file_example_changes_two_messages(tmp_path):
    (example,) = blocks(ROOT / "docs/languages.md", "po")
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales/en.po").write_text(example, encoding="utf-8")
    (tmp_path / "dayboard.toml").touch()
    language = read_settings(tmp_path / "dayboard.toml").language
    assert (language.say("Archive"), language.level_name("hard")) == ("Back issues", "Fiendish")


@pytest.mark.parametrize("line", "".join(blocks(ROOT / "docs/print.md", "sh")).splitlines())
def test_print_examples_make_their_files(tmp_path, line):
    run(*line.split()[1:], "--today", "2026-10-16", cwd=tmp_path)
    assert (tmp_path / line.split()[-1]).read_bytes()[1:4].upper() == line[-3:].upper().encode()


def inline_tokens(page):
    """Each run of text, with the type of the token that opens it."""
    tokens = MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
    return [(before.type, token) for before, token in pairwise(tokens) if token.type == "inline"]


@cache
def anchors(page):
    """As GitHub makes them from headings."""
    headings = (token.content for opener, token in inline_tokens(page) if opener == "heading_open")
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@cache
def links(page):
    """The file and the anchor of each link and picture that stays within the project."""
    spans = (span for _, token in inline_tokens(page) for span in token.children)
    targets = filter(None, (span.attrGet("href") or span.attrGet("src") for span in spans))
    local = (url for url in map(urlsplit, targets) if not url.scheme)
    return [((page.parent / (url.path or page.name)).resolve(), url.fragment) for url in local]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_a_file_and_a_heading(page):
    dead = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert dead == []


def test_the_design_names_only_files_and_classes_that_exist():
    folders = ("builder", "static", "templates", "tests")
    paths = [path for name in folders for path in (ROOT / name, *(ROOT / name).rglob("*"))]
    ends = [path.as_posix() + "/" * path.is_dir() for path in paths if "samples" not in path.parts]
    code = "".join(path.read_text("utf-8") for path in paths if path.suffix in (".py", ".js"))
    text = (ROOT / "docs/design.md").read_text("utf-8")
    only_in_a_site = {"app.js", "facts.js", "es/", ".dayboard/", "dayboard.toml"}
    files = set(re.findall(r"`([\w./]+(?:/|\.py|\.js|\.toml))`", text)) - only_in_a_site
    classes = set(re.findall(r"`([A-Z][a-z]\w+)`", text))
    assert files
    assert [name for name in files if not any(end.endswith(f"/{name}") for end in ends)] == []
    assert classes - set(re.findall(r"\bclass (\w+)", code)) == set()


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    assert {file for file, _ in links(index)} == set(ROOT.glob("docs/*.md")) - {index}


def test_every_picture_is_shown_is_light_and_can_be_redrawn():
    shown = {file for page in PAGES for file, _ in links(page) if file.suffix == ".png"}
    assert shown == set(ROOT.glob("docs/pictures/*"))
    assert {file.stem for file in shown} == PICTURES.keys()
    assert max(file.stat().st_size for file in shown) < 100_000
