"""A slow line, a lost reply and a dead server."""

import pytest
from playwright.sync_api import expect

from tests.hosting.servers import Site


def test_a_legal_move_shows_before_the_server_answers(player):
    release = player.open().hold_requests()
    player.click("AH-F")
    assert (player.cards_in("FH"), player.cards_in("6"), player.rev) == (["AH"], [], 0)
    release()
    player.expect_rev(1)
    assert player.cards_in("6") == ["QD"]


def test_twenty_quick_clicks_are_twenty_draws(player):
    player.open().slow_down(200)
    player.pile("stock").hover()
    for _ in range(20):
        player.page.mouse.down()
        player.page.mouse.up()
        player.page.wait_for_timeout(50)
    player.expect_rev(20, timeout=20_000)
    player.page.reload()
    expect(player.board).to_have_attribute("data-moves", "20")


def test_a_selection_survives_a_swap(player):
    release = player.open().hold_requests()
    player.click("AH-F")
    player.card("TS").click()
    release()
    player.expect_rev(1)
    expect(player.card("TS")).to_have_attribute("aria-pressed", "true")


def test_a_reply_does_not_disturb_a_drag(player):
    player.open().play("AS-F")
    release = player.hold_requests()
    player.click("AH-F")
    target = player.pile("1").bounding_box()
    player.grab("JS")(target["x"], target["y"] + 40)
    carried = player.card("JS").locator(".face").bounding_box()
    release()
    player.expect_rev(2)
    assert player.card("JS").locator(".face").bounding_box() == carried
    player.page.mouse.up()
    player.expect_rev(3)
    assert player.cards_in("1") == ["QH", "JS"]


def test_a_dropped_reply_is_retried_without_doubling_the_move(player):
    def deliver_and_drop(route):
        route.fetch()
        route.abort()

    player.open().play("D")
    player.page.route("**/deal/**", deliver_and_drop, times=1)
    player.click("D")
    player.click("AH-F")
    player.expect_rev(3)
    expect(player.board).to_have_attribute("data-moves", "3")
    player.forgive("ERR_FAILED", "htmx:")


def test_a_killed_server_loses_nothing(new_player, tmp_path):
    with Site(tmp_path, workers=1) as site:
        player = new_player(base_url=f"http://127.0.0.1:{site.port}").open()
        player.play("D")
        site.kill()
        player.click("AH-F")
        player.click("D")
        expect(player.status).to_contain_text("Your game is safe")
        site.start()
        player.expect_rev(3, timeout=20_000)
        assert (player.cards_in("FH"), player.cards_in("waste")) == (["AH"], ["AC"])
    player.forgive("ERR_CONNECTION", "htmx:")


def test_a_stale_tab_catches_up_and_drops_its_queue(player):
    player.open()
    other = type(player)(player.page.context.new_page()).open()
    other.play("AS-F")
    release = player.hold_requests()
    for move in ("AH-F", "D", "D"):
        player.click(move)
    release()
    expect(player.status).to_contain_text("another tab")
    assert (player.rev, player.cards_in("FS"), player.cards_in("FH")) == (1, ["AS"], [])
    player.play("D")
    assert player.cards_in("waste") == ["4H"]
    player.forgive("409")


def test_a_refused_request_takes_its_preview_back(player):
    player.open().page.context.clear_cookies()
    player.click("AH-F")
    expect(player.status).to_contain_text("Allow cookies")
    assert (player.cards_in("6"), player.cards_in("FH")) == (["AH"], [])
    player.forgive("403")


def test_a_question_never_holds_up_a_move_or_answers_after_it(player):
    held = []

    def hold_hints(route):
        return held.append(route) if "ask=hint" in route.request.post_data else route.continue_()

    player.open().page.route("**/deal/**", hold_hints)
    player.button("Hint").click()
    player.play("D")
    assert len(held) == 1
    held[0].continue_()
    player.play("D")
    expect(player.page.locator("[data-hint]")).to_have_count(0)


def test_a_busy_server_is_asked_again_before_the_player_is_told(player):
    def busy(route):
        route.fulfill(status=503, content_type="text/plain", body="Busy: try again.")

    player.open().page.route("**/deal/**", busy, times=4)
    player.button("Hint").click()
    expect(player.status).to_have_text("Busy: try again.")
    player.button("Hint").click()
    expect(player.page.locator("[data-hint]")).to_be_visible()
    player.forgive("503")


@pytest.mark.parametrize("draws_before", [0, 1])
def test_a_click_on_the_waste_ahead_of_a_draw_takes_the_card_drawn(player, draws_before):
    player.open().play("D " * draws_before)
    release = player.hold_requests()
    for _ in range(2 - draws_before):
        player.click("D")
    player.pile("waste").click(position={"x": 12, "y": 6})
    release()
    player.expect_rev(3)
    assert player.cards_in("FC") == ["AC"]


def test_an_offer_that_is_still_unanswered_is_not_taken_again(player):
    player.page.goto("/lessons/1/")
    player.play("6H-5")
    player.slow_down(300)
    player.button("Next").press("Enter")
    player.page.keyboard.press("Enter")
    player.expect_rev(2)
    player.button("Undo").click()
    player.expect_rev(3)
    assert len(player.posts) == 3


def test_a_click_chooses_its_column_though_the_card_clicked_is_about_to_leave(player, lay_out):
    lay_out(player, "stock: TS\n1: 9H\n2: <3C> KD\n3: <4C> JD")
    release = player.hold_requests()
    player.click("D")
    player.pile("waste").click(position={"x": 12, "y": 6})
    player.pile("3").click(position={"x": 12, "y": 6})
    player.click("9H-3")
    player.click("KD-1")
    release()
    player.expect_rev(4)
    assert player.cards_in("1") == ["KD"]
