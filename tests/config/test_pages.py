"""`[[pages]]` and scripts' attributes: what Markdown becomes, and what is refused or warned of."""

import pytest

from builder.catalogue.public_settings import PublicSettings
from builder.catalogue.site import Site
from builder.config.file import read_settings
from builder.core.errors import InputError
from builder.site.lint.own_pages import check_own_paths, own_page_warnings
from builder.site.lint.templates import page_warnings
from builder.site.pages.jinja import page_renderers
from builder.site.sources import load_templates


def entry(path, file='"page.md"', more=""):
    return f'[[pages]]\npath = "{path}"\nfile = {file}\n{more}\n'


def settings_of(folder, config, files=None):
    every = {"page.md": "# Hello", "note.txt": "note", "dayboard.toml": config, **(files or {})}
    for name, data in every.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    settings = read_settings(folder / "dayboard.toml")
    check_own_paths(Site.of(settings))
    return settings


def text_of(folder, markdown):
    return settings_of(folder, entry("our-story"), {"page.md": markdown}).own.texts[0]


def warnings_of(settings):
    templates = load_templates(settings)
    return [*page_warnings(settings, templates), *own_page_warnings(settings, templates)]


@pytest.mark.parametrize(
    ("markdown", "title", "summary"),
    [
        ("# Tea & *cake*\n\nWe [bake](x)\ndaily.\n\nMore.", "Tea & cake", "We bake daily."),
        ("Café\r\n====\r\n\r\nOpen.\r\n".encode("utf-16"), "Café", "Open."),
        ("<!-- draft -->\n# Café\n\n![A cup](https://a.example/c.png)\n\nOpen.", "Café", "Open."),
        ('---\nlayout: x\ntitle: "Us: two"\ndescription: Who\n---\nText.', "Us: two", "Who"),
        ("---\ntitle: 'Us'\ndescription: >-\n  Who we\n  are\nlayout: x\n---", "Us", "Who we are"),
        ("", "Our story", ""),
        ("あ" * 300, "Our story", "あ" * 200 + "…"),
    ],
    ids=range(7),
)
def test_a_page_has_a_title_and_a_summary_however_it_was_written(
    tmp_path, markdown, title, summary
):
    text = text_of(tmp_path, markdown)
    assert (text.title, text.summary) == (title, summary)
    assert [each for each in ("<h1", "layout", "draft") if each in text.html] == []


def test_html_stays_text_and_nothing_needs_an_inline_style(tmp_path):
    markdown = "<script>go()</script>\n\n[a](javascript:go) <b>x</b>\n\n| n |\n| --: |\n| 1<br>2 |"
    html = text_of(tmp_path, markdown + "\n\n## Who, me?\n## Who, me?").html
    assert "<p>&lt;script&gt;go()&lt;/script&gt;</p>" in html
    assert "<p>[a](javascript:go) &lt;b&gt;x&lt;/b&gt;</p>" in html
    assert '<td class="align-right">1<br>\n2</td>' in html
    assert '<h2 id="who-me">Who, me?</h2>\n<h2 id="who-me-1">' in html


def test_links_and_pictures_lead_to_the_same_things_from_each_language(tmp_path):
    markdown = "[a](../page.md#top) [b](../../note.txt) [c](../../archive/) ![d](<my pic.PNG>)"
    config = 'languages = ["en", "fr"]\n[[links]]\nlabel = "Hi"\nurl = "hi"\n'
    config += entry("hi/") + entry("legal/terms/", '"docs/t.md"') + entry("note.txt", '"note.txt"')
    settings = settings_of(tmp_path, config, {"docs/t.md": markdown, "docs/my pic.PNG": b"png"})
    picture = settings.own.copies[-1].path
    english, french = (text.html for text in settings.own.pages[1].texts.values())
    assert picture.startswith("legal/terms/")
    for html, note, shown in (
        (english, "../../note.txt", picture.removeprefix("legal/terms/")),
        (french, "../../../note.txt", f"../../../{picture}"),
    ):
        assert html.split('"')[1::2] == ["../../hi/#top", note, "../../archive/", shown, "d"]
    assert [edition.links[0].url for edition in settings.editions] == ["hi/", "fr/hi/"]


def test_a_link_to_a_page_that_every_language_has_stays_in_the_visitors(tmp_path):
    following = ["today/zip/", "./archive/?year=1976", "play/?game=zip", "feed.xml"]
    fixed = ["/archive/", "fr/today/", "today/zip/card.png", "https://example.com/today/"]
    config = 'languages = ["en", "fr"]\n'
    config += "".join(f'[[links]]\nlabel = "Go"\nurl = "{url}"\n' for url in following + fixed)
    editions = settings_of(tmp_path, config, {}).editions
    english, french = ([link.url for link in edition.links] for edition in editions)
    assert english == following + fixed
    assert french == [f"fr/{url.removeprefix('./')}" for url in following] + fixed


def test_other_files_are_copied_once_or_for_each_language(tmp_path):
    config = 'languages = ["en", "fr"]\n' + entry("/llms.txt") + entry("raw/", '"raw.html"')
    config += entry("terms.txt", '{ en = "note.txt", fr = "raw.html" }')
    copies = settings_of(tmp_path, config, {"raw.html": ""}).own.copies
    assert {copy.path: copy.source.name for copy in copies} == {
        "llms.txt": "page.md",
        "raw/index.html": "raw.html",
        "terms.txt": "note.txt",
        "fr/terms.txt": "raw.html",
    }


OUTSIDE = ["../x/", "a/../../x", "//host/x", "https://a.example/", "C:/x", ".git/x", "a b/", "a//b"]
OURS = ["Archive/", "play/x/", "2031-05/", "2031-05-06/x/", "404", "faq/2031-05-06/", "static/x/"]
OUR_FILES = ["index.html", "robots.txt", "sitemap-2.xml", "_headers", "assets/x.txt", "site.json"]


@pytest.mark.parametrize(
    ("config", "said"),
    [
        *((entry(path), r"pages\[1\].path: .* is not a path inside the site") for path in OUTSIDE),
        *((entry(path), "collides with Dayboard's own") for path in OURS),
        *((entry(path, '"note.txt"'), "collides with Dayboard's own") for path in OUR_FILES),
        (entry("/"), "that is the home page"),
        (entry("a/", more='former_paths = ["today/"]'), "collides"),
        ('languages = ["en", "fr"]\n' + entry("fr/a/"), "is in a language's folder"),
        (entry("a/") + entry("A"), "two entries both need 'a/card.png'"),
        (entry("a/") + entry("a", '"note.txt"'), "two entries both need 'a'"),
        (entry("a.html"), 'write path = "a/"'),
        (entry("a/", '"note.txt"'), "end the path in the file's name"),
        (entry("a/", '"gone.md"'), r"pages\[1\]: Cannot read the Markdown file .*gone.md"),
        (entry("a/", '"shows.md"'), "shows.md': Cannot read the picture .*gone.png"),
        (entry("a/", '{ en = "page.md", fr = "note.txt" }'), "'note.txt' is not Markdown"),
        (entry("a/", '{ jp = "page.md" }'), r"pages\[1\].file: 'jp' is not one of"),
        ("scripts = ['<script src=s.js></script>']", "attributes beside it"),
        ('scripts = [{ data-id = "1" }]', r"scripts\[1\]: it needs an address"),
        ('scripts = [{ src = "https://a.example/s.js", onload = "x" }]', "would be blocked"),
        ('scripts = [{ src = "https://a.example/s.js", "a b" = "x" }]', "not an attribute's name"),
        (
            'scripts = ["https://a.example/", { src = "https://a.example/", id = 1 }]',
            "listed twice",
        ),
    ],
)
def test_a_slip_is_refused_with_its_mend(tmp_path, config, said):
    with pytest.raises(InputError, match=said):
        settings_of(tmp_path, config, {"shows.md": "![](gone.png)"})


def test_what_was_meant_to_be_a_page_is_warned_of(tmp_path):
    strays = ["templates/about.html", "static/team/index.html", "static/ads.txt"]
    used = {"templates/slots/above.html": "{% include 'part.html' %}", "templates/part.html": ""}
    files = dict.fromkeys([*strays, "static/.well-known/a.txt", "static/b.txt"], "") | used
    files["page.md"] = "<center>\n\n![](https://pics.example/a.png)"
    config = entry("a/") + entry("b.txt", '"static/b.txt"')
    template, blocked, html, ads, team, hidden = warnings_of(settings_of(tmp_path, config, files))
    assert template.endswith('add [[pages]] with path = "about/" and file = "about.md".')
    assert blocked.endswith('Add img_src = ["https://pics.example"] under [csp].')
    assert "holds HTML, such as `<center>`" in html
    assert ads.endswith('path = "ads.txt" and file = "static/ads.txt".')
    assert team.endswith('path = "team/" and file = "static/team/index.html".')
    assert 'path = ".well-known/a.txt"' in hidden


def test_a_script_has_the_attributes_that_its_vendor_asks_for(tmp_path):
    config = """scripts = [
        "https://a.example/plain.js",
        { src = "https://a.example/a.js", data-site = '"><b>', data-auto = false, async = true },
        { src = "https://a.example/b.js", defer = false, data-beacon = { token = "t" } },
        { src = "https://a.example/c.js", type = "module" },
    ]"""
    settings = settings_of(tmp_path, config)
    renderers = page_renderers(load_templates(), PublicSettings.of(settings), [settings.language])
    page = {"title": "T", "summary": "", "html": ""}
    html = renderers[""].render("page.html", "t/", page=page, written_in=settings.language, card="")
    assert [
        line.partition(" src=")[0]
        for line in html.decode().split("\n")
        if "a.example/" in line and "<script" in line
    ] == [
        "<script defer",
        '<script defer data-site="&#34;&gt;&lt;b&gt;" data-auto="false" async',
        '<script data-beacon="{&#34;token&#34;: &#34;t&#34;}"',
        '<script type="module"',
    ]
