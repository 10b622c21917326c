"""What the table looks like: its fit, its preferences, its weight and its accessibility."""

import io
import math

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import SCREENS, screen
from tests.known import LOSING_LINE, winning_line

LONGEST = """
    draw: 3
    stock: 4D
    waste: TC QD TD
    7: <2C> <3C> <4C> <5C> <6C> <7C> KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS
"""
# Every card's rank and suit lie within this share of its width from its top edge.
INDEX_HEIGHT = 0.29


def boxes(locator):
    return locator.evaluate_all("all => all.map(it => it.getBoundingClientRect().toJSON())")


@pytest.mark.parametrize("preference", ["", "Large-index cards", "Left-handed layout"])
@pytest.mark.parametrize("size", SCREENS)
def test_the_longest_column_and_the_controls_fit(new_player, lay_out, size, preference):
    player = new_player(viewport=screen(size))
    lay_out(player.prefer(preference) if preference else player, LONGEST)
    width, height = SCREENS[size]
    assert player.page.evaluate("document.documentElement.scrollWidth") <= width
    for box in boxes(player.page.locator("#board .face, #board button, #status")):
        assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= 0

    cards = boxes(player.pile("7").locator("[data-card]"))
    assert cards[-1]["bottom"] <= boxes(player.page.locator(".felt"))[0]["bottom"] + 1
    assert cards[0]["width"] >= 44
    assert cards[1]["top"] - cards[0]["top"] >= INDEX_HEIGHT * cards[0]["width"]

    controls = player.page.locator(".control")
    assert min(min(box["width"], box["height"]) for box in boxes(controls)) >= 44
    undo, restart = (boxes(player.button(name))[0] for name in ("Undo", "Restart"))
    assert math.dist((undo["right"], undo["top"]), (restart["left"], restart["top"])) >= 88


@pytest.mark.parametrize("size", ["phone", "sideways"])
def test_a_left_hander_gets_the_stock_on_the_right(new_player, size):
    player = new_player(viewport=screen(size)).prefer("Left-handed layout").open()
    stock, spades = (player.pile(name).bounding_box()["x"] for name in ("stock", "FS"))
    assert stock > spades


def test_the_move_count_can_be_hidden(player):
    expect(player.open().page.locator(".count")).to_be_visible()
    expect(player.prefer("Hide the move count").open().page.locator(".count")).to_be_hidden()


@pytest.mark.parametrize("preference", ["Large-index cards", "High contrast"])
def test_suits_come_in_two_colours_that_differ_in_grey_too(player, lay_out, preference):
    lay_out(player.prefer(preference), "1: 9C\n2: 9S\n3: 9D\n4: 9H")

    def ink(card):
        picture = Image.open(io.BytesIO(player.card(card).screenshot())).convert("RGB")
        return sorted(picture.getcolors(1 << 24))[-2][1]  # The commonest colour is the paper.

    clubs, spades, diamonds, hearts = map(ink, ["9C", "9S", "9D", "9H"])
    assert (clubs, diamonds) == (spades, hearts)
    black, red = (
        Image.new("RGB", (1, 1), it).convert("L").getpixel((0, 0)) for it in (clubs, hearts)
    )
    assert red - black > 50


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_no_page_has_an_accessibility_fault(new_player, scheme):
    player = new_player(color_scheme=scheme, reduced_motion="reduce")
    records = "1.0-0-0-0-0-0.0-0-0-0-0-0.1w2-99.1p3.1a4.damaged"
    player.page.goto("/")
    player.page.context.add_cookies([{"name": "records", "value": records, "url": player.page.url}])
    for url in ["/", "/records/", "/records/reset/", "/preferences/", "/nowhere/"]:
        player.page.goto(url)
        assert player.accessibility_faults() == [], url
    player.forgive("404")


@pytest.mark.parametrize(
    ("scheme", "size"), [("light", "desktop"), ("dark", "phone"), ("light", "sideways")]
)
def test_no_state_of_the_table_has_an_accessibility_fault(new_player, scheme, size):
    player = new_player(color_scheme=scheme, reduced_motion="reduce", viewport=screen(size))
    player.open(1, 3).post(LOSING_LINE)
    for key in "nc?":
        player.page.keyboard.press(key)
        assert player.accessibility_faults() == [], key
        player.page.keyboard.press("Escape")
    player.ask_coach("Where did I lose it?")
    expect(player.page.locator("#rewind")).to_be_visible()
    assert player.accessibility_faults() == []
    player.post(["restart", *winning_line(1, 3)])
    assert player.accessibility_faults() == []
