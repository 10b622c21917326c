"""New deals, levels, the daily deal, sharing and records."""

import re

import pytest
from playwright.sync_api import expect

from tests.known import until_face_up


def caption(player):
    return player.page.locator(".caption")


@pytest.mark.parametrize("start", ["/", "/deal/1/?draw=3"])
def test_reload_and_back_from_a_new_deal_resume_the_game(player, start):
    player.page.goto(start)
    player.play("D D")
    title = caption(player).locator("h1").text_content()
    player.page.reload()
    player.expect_rev(2)
    player.play("D")
    player.button("New deal").click()
    player.expect_rev(0)
    player.page.go_back()
    player.expect_rev(3)
    expect(caption(player).locator("h1")).to_have_text(title)


@pytest.mark.parametrize("way_out", ["New deal", "Rules"])
def test_leaving_waits_for_queued_moves(player, way_out):
    player.open().slow_down(200)
    for _ in range(3):
        player.click("D")
    player.page.get_by_text(way_out, exact=True).click()
    player.page.wait_for_url(lambda url: "/deal/1/" not in url)
    player.open().expect_rev(3)


@pytest.mark.parametrize("scripted", [True, False])
def test_the_menu_deals_a_level_and_new_deal_remembers_it(new_player, scripted):
    player = new_player(java_script_enabled=scripted).open()
    player.button("Menu").click()
    player.page.get_by_role("radio", name="Draw Three").check()
    player.page.get_by_role("radio", name="Hard").check()
    player.button("Deal").click()
    expect(caption(player)).to_contain_text("Draw Three · Hard · Winnable")
    player.open().button("New deal").click()
    expect(caption(player)).to_contain_text("Draw Three · Hard · Winnable")


def test_home_leads_to_a_deal_in_the_chosen_mode(player):
    player.page.goto("/")
    player.page.locator(".welcome").get_by_role("radio", name="Draw Three").check()
    player.button("Play").click()
    expect(player.page).to_have_url(re.compile(r"/deal/\d+/\?draw=3"))


def test_the_daily_deal_is_marked_once_won(player):
    player.open().button("Menu").click()
    player.page.get_by_role("link", name="Daily deal, Draw One").click()
    expect(caption(player)).to_contain_text("Daily deal")
    player.ask_coach("Show me the way")
    expect(player.status).to_contain_text("There is a win in")
    player.post(["follow"] * int(re.search(r"\d+", player.status.text_content())[0]))
    player.page.goto("/records/")
    expect(player.page.get_by_role("link", name="Daily deal, Draw One Won")).to_be_visible()


def test_a_link_is_copied_and_a_number_is_opened(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open(617, 3)
    player.button("Menu").click()
    player.button("Copy link").click()
    expect(player.button("Copied")).to_be_visible()
    assert player.page.evaluate("navigator.clipboard.readText()") == player.page.url
    player.page.get_by_label("Open a deal by its number").fill("#11,982")
    player.page.get_by_role("radio", name="Draw One").check()
    player.button("Open").click()
    expect(caption(player)).to_contain_text("Deal 11982 Draw One")


def test_a_win_is_recorded_outlives_the_browser_and_can_be_reset(player):
    player.open(1, 3).post(until_face_up(1, 3))
    player.button("Auto-complete").click()
    expect(player.page.locator("#victory")).to_contain_text("1 of 1")
    for cookie in player.page.context.cookies():
        if cookie["expires"] < 0:  # What closing the browser would drop.
            player.page.context.clear_cookies(name=cookie["name"])
    player.page.get_by_role("link", name="Your records").click()
    won = player.page.locator('[data-record="3-won"]')
    expect(won).to_have_text("1")
    player.page.get_by_role("link", name="Reset records").click()
    player.button("Yes, reset my records").click()
    expect(won).to_have_text("0")


def test_a_game_begun_at_home_is_not_swapped_for_another_tabs(player):
    player.page.goto("/")
    player.play("D D")
    type(player)(player.page.context.new_page()).open(5).play("D")
    player.page.reload()
    player.expect_rev(2)
