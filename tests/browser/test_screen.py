"""What the player must see is on the screen."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from builder.render.colour import contrast
from tests.support.browser import playing
from tests.support.games.registered import GAMES, HINTED
from tests.support.sites import TODAY

pytestmark = pytest.mark.every_game

SIZES = [(375, 667), (360, 640), (1366, 657), (667, 375), (640, 360), (844, 390)]
PARTS = ".player :is(.stage, .status > *, .rival, .controls :is(button, a, input, .message))"
PARTS += ":not(.leaderboard *)"
OFF_SCREEN = """(parts) => [...document.querySelectorAll(parts)].filter((part) => {
  scrollTo(0, 0);
  const { top, left, right, bottom, width } = part.getBoundingClientRect();
  const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const isOutside = top < 0 || left < 0 || right > innerWidth || bottom > innerHeight + 0.5;
  return width && (isOutside || !part.contains(uppermost));
}).map((part) => part.outerHTML.slice(0, 70))"""


def hidden_parts(visitor, stage, wanted=PARTS):
    found = {}
    for width, height in SIZES:
        visitor.page.set_viewport_size({"width": width, "height": height})
        box = visitor.page.locator(".stage").bounding_box()
        small = ["a small board"] * (box["height"] < 0.35 * height)
        if parts := visitor.page.evaluate(OFF_SCREEN, wanted) + small:
            found[stage, width, height] = parts
    return found


@pytest.mark.parametrize("game", GAMES)
def test_board_controls_and_message_are_all_in_view(visit, game):
    visitor = visit()
    board = visitor.play(f"{TODAY}/{game}/?t=66")
    found = hidden_parts(visitor, "opening")
    # As long as the longest hint that any game gives.
    visitor.message.evaluate(
        "(line, text) => (line.textContent = text)", "Some words. " * (19 if game in HINTED else 6)
    )
    found |= hidden_parts(visitor, "a long message")
    playing.solve(visitor, board)
    visitor.button("Share").wait_for()
    result = (
        ".player :is(.stage, .status > *, .rival, .headline, [data-streak], .steps :is(a, button))"
    )
    assert found | hidden_parts(visitor, "solved", result) == {}


def test_a_lost_game_says_so_and_stops_the_clock_and_the_time_to_beat_stays(visit):
    visitor = visit(viewport={"width": 360, "height": 640})
    visitor.play(f"{TODAY}/quarc/?t=66")
    while visitor.button("Drop").is_enabled():
        visitor.press_button("Drop")
    for part in (visitor.message, visitor.page.locator(".topped-out")):
        expect(part).to_contain_text("Topped out")
        expect(part).to_be_in_viewport(ratio=1)
    visitor.context.clock.fast_forward("10:00")
    visitor.press_button("Undo")
    expect(visitor.page.get_by_role("timer")).to_have_text(re.compile(r"^0:"))
    expect(visitor.page.get_by_text("Time to beat: 1:06")).to_be_in_viewport(ratio=1)


def test_a_forecast_does_not_hide_that_nothing_is_saved(visitor):
    visitor.context.add_init_script("Storage.prototype.setItem = () => { throw new Error(); }")
    visitor.play(f"{TODAY}/quarc/")
    visitor.press_button("Move left")
    expect(visitor.message).to_have_text(re.compile(r"\w\. This browser cannot save"))


@pytest.mark.parametrize(
    ("phone", "said", "unsaid"), [(True, "tap", "click"), (False, "click", "tap")]
)
def test_help_is_for_the_device_in_use(visit, phone, said, unsaid):
    visitor = visit(phone=phone)
    for game in ("quarc", "queens"):
        text = visitor.open(f"{TODAY}/{game}/").get_by_role("dialog").text_content().lower()
        assert (said in text, unsaid in text, "keyboard" in text) == (True, False, not phone)
    visitor.page.keyboard.press("Escape")
    expect(visitor.message).to_contain_text("Keyboard: arrows move")


def colours_in(visitor, cell):
    picture = Image.open(BytesIO(cell.screenshot(animations="disabled"))).convert("RGB")
    counted = picture.getcolors(10**6)
    return [f"#{bytes(colour).hex()}" for count, colour in counted if count > picture.width * 2]


def theme_colour(visitor, name):
    return visitor.page.evaluate(f"getComputedStyle(document.body).getPropertyValue('--{name}')")


def test_a_cell_can_be_highlighted_and_outlined_and_the_hint_shows_which_is_which(visitor):
    visitor.play(f"{TODAY}/tally/")
    visitor.press_button("Hint")
    expect(visitor.message.locator(".outlined").first).to_have_text("outlined")
    both, plain, neither = (
        visitor.page.locator(each).first
        for each in (".because.target", ".because:not(.target)", "[role=gridcell]:not(.because)")
    )

    def ground(cell):
        picture = Image.open(BytesIO(cell.screenshot())).convert("RGB")
        return picture.getpixel((picture.width // 4, picture.height // 4))

    for scheme in ("light", "dark"):
        visitor.page.emulate_media(color_scheme=scheme)
        assert ground(both) == ground(plain) != ground(neither), scheme
        outline = theme_colour(visitor, "accent")
        assert outline in colours_in(visitor, both), scheme
        assert outline not in colours_in(visitor, plain), scheme


def test_error_stripes_stand_out_in_the_dark(visit):
    visitor = visit(color_scheme="dark", device_scale_factor=2)
    for game in ("queens", "tally"):
        board = visitor.play(f"{TODAY}/{game}/")
        visitor.drag((0, 0), (0, board.cols - 1))
        error, colours = theme_colour(visitor, "error"), colours_in(visitor, visitor.cell(0, 2))
        assert error in colours, game
        assert max(contrast(error, colour) for colour in colours) > 4.5, game


def test_a_wrong_digit_stands_clear_of_its_stripes(visit):
    visitor = visit(device_scale_factor=2)
    board = visitor.play(f"{TODAY}/sudoku/")
    row, col = visitor.cursor()
    visitor.press_button(str(next(filter(None, board.clues["givens"][row]))))
    for scheme in ("light", "dark"):
        visitor.page.emulate_media(color_scheme=scheme)
        picture = Image.open(BytesIO(visitor.cell(row, col).screenshot(animations="disabled")))
        side = picture.width
        middle = picture.convert("RGB").crop((side * 0.3, side * 0.27, side * 0.7, side * 0.73))
        by_area = [f"#{bytes(rgb).hex()}" for _, rgb in sorted(middle.getcolors(), reverse=True)]
        assert theme_colour(visitor, "error") not in by_area, scheme
        assert contrast(*by_area[:2]) >= 3, scheme


def test_restart_and_a_shattered_piece_are_explained_on_the_screen(visitor):
    visitor.play(f"{TODAY}/quarc/")
    visitor.press_button("Move left")
    for turn in range(40):
        if "would shatter" in visitor.message.text_content():
            break
        visitor.press_button("Rotate" if turn % 5 else "Move right")
    visitor.press_button("Drop")
    expect(visitor.message).to_have_text("That piece shattered: a bulge met a bulge.")
    visitor.press_button("Restart")
    expect(visitor.message).to_have_text("Board cleared. Undo brings it back.")


def test_printing_a_first_visit_prints_the_board_and_not_the_help(visit):
    page = visit(phone=False).open(f"{TODAY}/queens/")
    page.emulate_media(media="print")
    expect(page.locator("dialog")).to_be_hidden()
    assert page.locator(".stage").bounding_box()["height"] > 500
