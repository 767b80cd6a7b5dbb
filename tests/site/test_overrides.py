"""A project's files from the first release still apply, or are named with their new place."""

import json
import shutil
from base64 import b64encode
from dataclasses import replace
from datetime import date
from hashlib import sha256

import pytest

from builder import api
from builder.catalogue.public_settings import PublicSettings
from builder.site.lint.overrides import clash_warnings, moved_files, override_warnings
from builder.site.lint.templates import page_warnings
from builder.site.pages.csp import content_security_policy
from builder.site.sources import BUNDLED, load_static, load_templates
from tests.support.folders import SAMPLES
from tests.support.sites import TODAY, succeeded


def warnings(project, files, config=True):
    for name, text in files.items():
        (project / "static" / name).parent.mkdir(parents=True, exist_ok=True)
        (project / "static" / name).write_text(text)
    settings = replace(api.Settings(), project=project, files=(project / "x.toml",) * config)
    return list(override_warnings(settings, load_static(settings)))


def test_every_released_static_file_is_still_there_or_has_a_new_place():
    manifests = SAMPLES.glob("site-*/.dayboard/manifest.json")
    paths = (path for each in manifests for path in json.loads(each.read_bytes())["files"])
    scripts = {p.split("/", 2)[2] for p in paths if p.startswith("assets/") and "/js/" in p}
    # Less the sample project's own script, and the translations that a build writes.
    released = {path for path in scripts if not path.startswith(("js/stats", "js/languages/"))}
    static = load_static(api.Settings())
    assert len(released) > 100
    assert released - static.keys() == moved_files().keys() - {"css/quarc.css"}
    assert set(moved_files().values()) - static.keys() == {""}


@pytest.mark.parametrize("config", [True, False], ids=["with a config", "without"])
@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("js/play/games/queens.js", "moved to static/js/games/queens/play.js"),
        ("js/draw/zip.js", "builder/games/zip/web/picture.js"),
        ("js/play/hands.js", "start from Dayboard's static/js/play/input/devices.js."),
        ("css/quarc.css", "moved to static/js/games/quarc/style.css"),
        ("js/engine/games/tally/index.js", "is gone"),
    ],
)
def test_a_moved_file_is_named_with_its_new_place(tmp_path, name, place, config):
    (warning,) = warnings(tmp_path, {name: ""}, config)
    assert str(tmp_path / "static" / name) in warning
    assert place in warning


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("js/mine.js", "import(`./play/games/${game}.js`);", "has moved to static/js/games/"),
        (
            "js/mine.js",
            'import { GRID_GAMES } from "./engine/games/index.js";',
            "'GRID_GAMES' from",
        ),
        ("js/shared/clock.js", "export const today = () => 1;", "'onNewDay' from"),
        ("css/site.css", '@import "quarc.css";', "js/games/quarc/style.css"),
        ("js/facts.js", "", "the build writes that file"),
    ],
)
def test_a_file_that_no_longer_fits_is_named(tmp_path, name, text, said):
    found = warnings(tmp_path, {name: text})
    assert all(str(tmp_path / "static" / name) in warning for warning in found)
    assert said in " ".join(found)


@pytest.mark.parametrize(
    "name",
    ["static/css/home.css", "static/css/finish.css", "static/css/flame.svg", "templates/page.html"],
)
def test_a_file_at_a_path_that_was_free_in_1_1_is_named_unless_it_is_a_copy(tmp_path, name):
    def said(text):
        (tmp_path / name).write_text(text, encoding="utf-8", newline="\r\n")
        settings = replace(api.Settings(), project=tmp_path, files=(tmp_path / "x.toml",))
        return list(clash_warnings(settings, load_static(settings), load_templates(settings)))

    (tmp_path / name).parent.mkdir(parents=True)
    (warning,) = said("/*\n * Mine.\n */\n")
    assert f"{tmp_path / name}' replaces a file" in warning
    assert said((BUNDLED / name).read_text(encoding="utf-8") + "/* Mine. */") == []


def test_files_that_fit_get_no_warning(tmp_path):
    ours = load_static(api.Settings())
    copies = {name: ours[name].decode() for name in ("js/games/zip/play.js", "css/site.css")}
    assert warnings(tmp_path, copies | {"js/mine.js": 'import "./main.js";'}) == []


@pytest.mark.parametrize(
    ("module", "has_y"),
    [
        ("export const x = 1, y = 2;", True),
        ("export const { a: [y] } = b;", True),
        ("export async function* y() {}", True),
        ("export class y {}", True),
        ("const x = 1; export { x as y };", True),
        ('export * from "./main.js";', True),
        ('export * as y from "./main.js";', True),
        ('export * as x from "./main.js";', False),
        ("const y = 1; export { y as x };", False),
        ("export function x(y) {} // export const y = 1", False),
        ('export const x = "export const y = 1";', False),
    ],
)
def test_an_import_is_warned_of_only_if_the_export_is_missing(tmp_path, module, has_y):
    files = {"js/a.js": 'import { y as z } from "./b.js?v=2";', "js/b.js": module}
    found = warnings(tmp_path, files)
    assert ["'y' from static/js/b.js" in each for each in found] == ([] if has_y else [True])


def test_an_import_in_a_comment_or_a_string_is_not_one(tmp_path):
    script = """f('import "./a.js"'); // import "./b.js";"""
    assert warnings(tmp_path, {"js/mine.js": script, "css/x.css": '/* @import "c.css"; */'}) == []


@pytest.mark.parametrize(
    ("name", "slower"), [("js/games/zip/play.js", "the pages of zip"), ("js/main.js", "all pages")]
)
def test_replacing_a_bundled_script_says_what_it_costs(tmp_path, name, slower):
    (warning,) = warnings(tmp_path, {name: load_static(api.Settings())[name].decode() + "// Mine"})
    assert f"so {slower} will open more slowly" in warning


@pytest.mark.parametrize(
    ("markup", "is_blocked"),
    [
        ('<img src="https://example.com/logo.png">', False),
        ('<script src="//Example.com/a.js"></script>', False),
        ('<![x]><!-- <img src="https://cdn.example.com/old.png"> -->', False),
        ('<iframe src="https://example.com/"></iframe>', True),
        ('<IMG SRC="https://cdn.example.com/logo.png">', True),
    ],
)
def test_a_slot_is_warned_of_only_for_what_browsers_block(tmp_path, markup, is_blocked):
    (tmp_path / "templates/slots").mkdir(parents=True)
    (tmp_path / "templates/slots/above.html").write_text(markup)
    (tmp_path / "dayboard.toml").write_text('base_url = "https://example.com/daily/"')
    settings = api.read_settings(tmp_path / "dayboard.toml")
    found = page_warnings(settings, load_templates(settings))
    assert ["browsers will block" in each for each in found] == [True] * is_blocked


def test_a_slots_script_is_allowed_whatever_stands_around_it():
    code = "//<![CDATA[\nif (1 < 2) say('<b>&amp;</b>');\n//]]>"
    slot = f'<!-- Put this <script> in the head. --><script data-for="a > b">{code}</script>'
    policy = content_security_policy(PublicSettings.of(api.Settings()), slot)
    digest = b64encode(sha256(code.encode()).digest()).decode()
    assert f"script-src 'self' 'sha256-{digest}';" in policy


def test_every_build_repeats_the_warning_and_the_new_place_applies(tmp_path):
    (tmp_path / "dayboard.toml").write_text('games = ["quarc"]')
    warnings(tmp_path, {"css/quarc.css": "", "js/games/quarc/style.css": ".mine { top: 0 }"})
    warnings(tmp_path, {"css/home.css": ""})
    for _ in range(2):
        done = succeeded("build", "--from", TODAY, "--to", TODAY, cwd=tmp_path)
        assert "quarc.css' no longer replaces anything" in done.stderr
        assert "home.css' replaces a file" in done.stderr
    styles = b"".join(path.read_bytes() for path in (tmp_path / "site").rglob("*.css"))
    assert (b".mine" in styles, b".well" in styles) == (True, False)


def test_the_first_releases_templates_still_build_a_sound_site(tmp_path):
    shutil.copytree(SAMPLES / "templates-1", tmp_path / "templates")
    (tmp_path / "dayboard.toml").write_text('base_url = "https://example.com/"')
    day = date.fromisoformat(TODAY)
    api.build(
        api.read_settings(tmp_path / "dayboard.toml"), day, day, out=tmp_path / "site", today=day
    )
    assert "QUARC contour" in (tmp_path / "site/gallery/index.html").read_text(encoding="utf-8")
    succeeded("check", "site", "--today", TODAY, cwd=tmp_path)
