"""The committed bundles, and what a build makes of scripts and styles."""

import shutil
from datetime import date

import pytest

from builder import api
from builder.site.assets.styles import build_style_sheet, rebase_urls
from builder.site.javascript import without_comments
from builder.site.sources import load_static
from tests.support.games.registered import HINTED
from tests.support.node import ROOT, node_path, run_js
from tests.support.sites import TODAY, tree
from tests.support.tools import lacking
from tools.bundle import bundle_files


def test_the_bundles_are_those_of_todays_sources():
    node_path()
    if not (ROOT / "node_modules/esbuild").exists():
        lacking("esbuild", "run `npm ci`")
    stale = [path.name for path, data in bundle_files().items() if path.read_bytes() != data]
    assert stale == [], "Run `make bundle`, and commit what it writes."


@pytest.mark.parametrize("name", ["theme.js", "js/shared/format.js", "js/games/zip/play.js"])
def test_a_projects_script_is_published_to_the_byte(tmp_path, name):
    script = b"\xef\xbb\xbf// Mine\r\nlet  said = `a ${b ? ` with ${c}` : ``}  d`;\r\n"
    (tmp_path / "static" / name).parent.mkdir(parents=True)
    (tmp_path / "static" / name).write_bytes(script)
    (tmp_path / "dayboard.toml").write_text('games = ["tally"]')
    day, settings = date.fromisoformat(TODAY), api.read_settings(tmp_path / "dayboard.toml")
    api.build(settings, day, day, out=tmp_path / "site", today=day)
    files = tree(tmp_path / "site")
    ((path, data),) = (each for each in files.items() if each[0].endswith(f"/{name}"))
    assert data == script
    assert b"dataset.theme" in files["theme.js"]
    assert path.encode() in files["sw.js"]
    # It may import any of ours.
    published = {path.split("/", 2)[2] for path in files if path.startswith("assets/")}
    assert {path for path in load_static(settings) if path.startswith("js/")} - published == {
        path for path in load_static(settings) if path.endswith("style.css")
    }


def test_a_default_site_has_no_module_that_only_a_bundle_needs(site):
    (scripts,) = site.glob("assets/*/js")
    loose = {path for path in tree(scripts) if not path.startswith(("engine/", "games/"))}
    assert loose == {"main.js", "later.js", "device/worker.js", "facts.js"}
    assert not list(scripts.glob("games/*/play.js"))


def test_next_hint_runs_from_a_default_sites_own_files(site, tmp_path):
    (scripts,) = site.glob("assets/*/js")
    shutil.copytree(scripts, tmp_path / "js")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    kinds = run_js(
        """
        const { nextHint } = await import(data.address);
        const { load: part, makeBoard } = await load("engine/games/index.js");
        return Promise.all(data.games.map(async (game) => {
          const board = await makeBoard({ game, version: 1, seed: 1, level: "easy" });
          const { start } = (await part(board, "play")).create(board);
          return (await nextHint(board, start)).kind;
        }));
        """,
        {"address": (tmp_path / "js/engine/hints.js").as_uri(), "games": list(HINTED)},
    )
    assert kinds == ["step"] * len(HINTED)


@pytest.mark.parametrize(
    ("css", "moved"),
    [
        ('url("../img/a b.png?v=1")', 'url("assets/1/img/a b.png?v=1")'),
        ("URL( wave.png )", 'url("assets/1/css/wave.png")'),
        ("url('../../../font.woff2')", 'url("font.woff2")'),
        *((css, css) for css in ("url(#id)", "url(/a.png)", 'content: "url(a.png)"')),
        *((css, css) for css in ("url(https://example.com/a)", """url("data:,url('a')")""")),
        ('@import "parts/more.css";', None),
        ('image-set("a.png" 1x)', None),
    ],
)
def test_addresses_in_styles_lead_to_the_same_files_from_the_root(css, moved):
    assert rebase_urls(css.encode(), "assets/1") == (moved and moved.encode())


def test_an_import_that_cannot_be_joined_moves_to_the_top():
    rule = '@import url("fonts/a.css?w=1;2");'
    static = load_static(api.Settings()) | {"css/custom.css": f"/* x */\n{rule}\nh1 {{}}".encode()}
    sheet = build_style_sheet(static, api.builtin_theme(), [])["css/site.css"].decode()
    assert (sheet.startswith(rule), sheet.count("@import")) == (True, 1)


def test_only_real_comments_are_taken_out_of_a_script():
    script = 'f("*/* é", /\\/*/); /* é */ g(`\n// kept`); // gone'
    assert without_comments(script.encode()) == 'f("*/* é", /\\/*/);  g(`\n// kept`); '


def custom_styles(css):
    static = {"css/site.css": b'@import "a.css"; @import url(b.css);', "css/a.css": css.encode()}
    files = build_style_sheet(static | {"css/b.css": b"hr{}"}, api.builtin_theme(), [])
    return files["css/site.css"].decode()


@pytest.mark.parametrize(
    ("css", "joined"),
    [
        ("a{top:url(a/*b)} b{top:0} /* c */", "a{top:url(a/*b)}b{top:0}"),
        (r'a{content:"\" /*;  x"} b{top:0} /* c */', r'a{content:"\" /*;  x"}b{top:0}'),
        ("@media print {\n  a :hover {\n    top: 0;\n  }\n}", "@media print{a :hover{top: 0;}}"),
        ('/* @import "b.css"; */ a{top:0}', "a{top:0}"),
        ("a{top:0", "a{top:0 }"),
        ("a{top:0} b /* unfinished", "a{top:0}"),
        ('a{content:"unfinished', "\n }"),
    ],
)
def test_a_sheet_loses_only_comments_and_space_and_never_harms_the_next(css, joined):
    assert custom_styles(css).endswith(joined + "hr{}")


def test_a_sheet_that_nests_too_deeply_is_named():
    with pytest.raises(api.InputError, match=r"static/css/a\.css nests over"):
        custom_styles("a{" * 5000)


def test_a_projects_list_of_sheets_from_an_earlier_release_gets_the_newer_ones():
    static = load_static(api.Settings()) | {"css/site.css": b'@import "base.css";'}
    sheet = build_style_sheet(static, api.builtin_theme(), [])["css/site.css"].decode()
    newer = (".header-tools", ".habit", ".catch-up", ".prose", ".day-off")
    assert [name for name in newer if name not in sheet] == []
