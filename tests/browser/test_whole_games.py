"""Deal 1, won in every way that there is to play."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import screen
from tests.known import winning_line


@pytest.mark.parametrize("draw", [1, 3])
def test_by_clicks(player, draw):
    player.open(1, draw).play(winning_line(1, draw))
    player.expect_won()
    expect(player.page.get_by_role("heading", name="You won")).to_be_visible()


def test_without_javascript(new_player):
    player = new_player(java_script_enabled=False).open(1, 3)
    player.play(winning_line(1, 3))
    player.expect_won()


def test_by_dragging(player):
    player.open(1, 3).play(winning_line(1, 3), by=player.drag)
    player.expect_won()


def test_by_touch_on_a_phone(new_player):
    player = new_player(viewport=screen("phone"), has_touch=True, is_mobile=True).open(1, 3)
    player.play(winning_line(1, 3), by=player.tap)
    player.expect_won()


def test_by_keyboard(player):
    player.open(1, 3).play(winning_line(1, 3), by=player.type)
    player.expect_won()
    assert player.focused() == "victory"


def test_by_quick_clicks_on_a_slow_line(player):
    line = winning_line(1, 3)
    player.open(1, 3).slow_down(200)
    for move in line:
        player.click(move)
    player.expect_won(timeout=60_000)
    player.expect_rev(len(line))
