"""The rules guide and the printable reference, in Chromium."""

from io import BytesIO

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

SCREENS = [(360, 640), (844, 390), (820, 1180), (1440, 900)]


@pytest.mark.parametrize("address", ["/rules/", "/print/"])
def test_the_page_fits_every_screen_and_is_accessible(player, address):
    page = player.page
    page.goto(address)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize(("size", "pages"), [("standard", 1), ("large", 2)])
def test_the_browser_prints_the_reference_and_nothing_else(player, size, pages):
    page = player.page
    page.goto(f"/print/?size={size}")
    for paper in ("A4", "Letter"):
        printed = PdfReader(BytesIO(page.pdf(format=paper))).pages
        words = " ".join(leaf.extract_text() for leaf in printed)
        assert len(printed) == pages
        assert "Our house rules" in words
        assert "PDF" not in words
        assert "Records" not in words


def test_a_reader_opens_an_answer_and_then_starts_a_game(player):
    page = player.page
    page.goto("/rules/")
    page.get_by_role("link", name="Common questions").click()
    page.get_by_text("How many cards are dealt?").click()
    expect(page.get_by_text("Twenty-eight")).to_be_visible()
    page.get_by_role("radio", name="Draw Three").check()
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_url("**/deal/*/?draw=3*")


def test_the_menu_leads_to_a_sheet_of_the_deal_on_the_table(player):
    page = player.page
    page.goto("/deal/7/?draw=3")
    page.get_by_role("button", name="Menu").click()
    address = page.get_by_role("link", name="Print this deal").get_attribute("href")
    sheet = PdfReader(BytesIO(page.request.get(address).body()))
    assert sheet.metadata.title == "Klondike deal 7, Draw Three"
