"""A site with its owner's links, slots and analytics."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser import playing
from tests.support.browser.host import LoggingHost
from tests.support.folders import SAMPLES
from tests.support.publishing import run
from tests.support.sites import BASE_URL, TODAY

FILES = {
    "static/js/stats.js": """window.events = [];
        for (const type of ["start", "solved"])
          document.addEventListener(`dayboard:${type}`, ({ detail }) => events.push(detail));""",
    "templates/slots/head.html": "<style>#consent { position: fixed; bottom: 0 }</style>",
    # Its classes are also those of Dayboard's own markup.
    "templates/slots/above.html": """<p class="stage facts credit">
        <img src="{{ root }}static/logo.png" alt="Sponsor" height="24"></p>""",
    "about.md": "# About\n## Board\n## Offline\n## Sheet title",
    "templates/slots/below.html": '<input aria-label="Email">',
    "templates/slots/solved.html": """<label>Newsletter <input></label>
        <script>window.shown = (window.shown ?? 0) + 1</script>""",
    "templates/slots/footer.html": """<button id="consent">Accept</button>
        <script>consent.onclick = () => consent.remove()</script>""",
}
LABELS = ["Crosswords", "Subscribe today", "Datenschutzerklärung und Impressum"]


@pytest.fixture(scope="module")
def owned(tmp_path_factory):
    project, other = tmp_path_factory.mktemp("owned"), tmp_path_factory.mktemp("stats")
    (other / "s.js").write_text("window.remote = true")
    stats = LoggingHost(other, "/")
    for name, text in FILES.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text)
    shutil.copy(SAMPLES / "logo.png", project / "static")
    links = (
        f'[[links]]\nlabel = "{label}"\nurl = "archive/"\nplace = "{place}"\n'
        for label in LABELS
        for place in ("header", "footer")
    )
    config = f'base_url = "{BASE_URL}"\nscripts = ["js/stats.js", "{stats.url}s.js"]\n'
    config += '[[pages]]\npath = "about/"\nfile = "about.md"\n'
    (project / "dayboard.toml").write_text(config + "".join(links), encoding="utf-8")
    run("build", "--from", TODAY, "--to", TODAY, "--games", "zip", "--jobs", 1, cwd=project)
    yield project / "site"
    stats.stop()


@pytest.fixture
def host(serve, owned):
    return serve(owned)


def test_an_owners_headings_mean_nothing_to_the_script(visitor):
    page = visitor.open("about/#offline")
    # As the service worker tells of a newer catalogue. A script's error would fail the test.
    page.evaluate("navigator.serviceWorker.dispatchEvent(new MessageEvent('message', {data: {}}))")
    visitor.press_button("Settings")
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    assert (page.url.endswith("#offline"), page.locator(".trouble").count()) == (True, 0)


def test_a_consent_banner_is_within_reach_of_a_first_visit_and_analytics_hear_once(visitor):
    page = visitor.open(f"{TODAY}/zip/")
    expect(page.get_by_role("dialog")).to_be_visible()
    visitor.press_button("Accept")
    expect(visitor.button("Accept")).to_have_count(0)
    visitor.press_button("Play")
    assert page.get_by_alt_text("Sponsor").evaluate("(image) => image.naturalWidth")

    board = visitor.play(f"{TODAY}/zip/")
    page.get_by_label("Email").press_sequentially("hhh")
    page.evaluate("scrollTo(0, 0)")
    playing.win(visitor, board)
    visitor.press_button("Play again")
    playing.focus_and_solve(visitor, board)
    about = {"source": "dayboard", "game": "zip", "id": board.id, "date": TODAY}
    seconds = visitor.stored("result")[board.id]["seconds"]
    assert page.evaluate("[remote, events]") == [
        True,
        [about | {"type": "start"}, about | {"type": "solved", "seconds": seconds, "hints": 0}],
    ]


def test_links_wrap_at_360_pixels(visit):
    visitor = visit(viewport={"width": 360, "height": 640})
    for path in ("", f"{TODAY}/zip/", "1999-01-01/"):
        page = visitor.open(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        boxes = [link.bounding_box() for link in page.locator("header a, footer a").all()]
        for place, one in enumerate(boxes):
            assert one["height"] >= 24, path
            for other in boxes[:place]:
                beside = one["x"] >= other["x"] + other["width"]
                assert beside or one["y"] >= other["y"] + other["height"] - 1, path
        name = page.locator(".brand span")
        assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth"), path
        expect(page.get_by_role("link", name=LABELS[0]).last, path).to_have_js_property(
            "href", f"{visitor.url}archive/"
        )


def test_the_solved_slot_waits_for_the_win_and_runs_once(visitor):
    for path in (f"{TODAY}/zip/", "embed/zip/?date=2026-01-05"):
        board, field = visitor.play(path), visitor.page.get_by_label("Newsletter")
        assert (field.count(), visitor.page.evaluate("window.shown")) == (0, None)
        playing.solve(visitor, board)
        field.fill("ann@example.com")
        visitor.press_button("Play again")
        expect(field).to_be_hidden()
        playing.focus_and_solve(visitor, board)
        expect(field).to_be_visible()
        assert (field.input_value(), visitor.page.evaluate("shown")) == ("ann@example.com", 1)
