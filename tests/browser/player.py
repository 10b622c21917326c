"""Plays at a table as a person would, through the page's public hooks."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SCREENS = {
    "phone": (360, 640),
    "sideways": (844, 390),
    "tablet": (820, 1180),
    "desktop": (1440, 900),
}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def screen(name):
    width, height = SCREENS[name]
    return {"width": width, "height": height}


class Player:
    def __init__(self, page):
        self.page = page
        self.board = page.locator("#board")
        self.status = page.locator("#status")
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda it: it.type == "error" and self.errors.append(it.text))

    def open(self, number=1, draw=1):
        self.page.goto(f"/deal/{number}/?draw={draw}")
        return self

    def card(self, code):
        return self.board.locator(f'[data-card="{code}"]')

    def pile(self, name):
        return self.board.locator(f'[data-pile="{name}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def cards_in(self, pile):
        return (
            self.pile(pile)
            .locator("[data-card]")
            .evaluate_all("cards => cards.map(card => card.dataset.card)")
        )

    @property
    def rev(self):
        return int(self.board.get_attribute("data-rev"))

    def expect_rev(self, rev, **options):
        expect(self.board).to_have_attribute("data-rev", str(rev), **options)

    def expect_won(self, **options):
        expect(self.board).to_have_attribute("data-won", "true", **options)

    def gestures(self, move):
        """What to click, in order, to make a move."""
        if move == "D":
            return [self.pile("stock")]
        card, place = move.split("-")
        if place != "F":
            return [self.card(card), self.pile(place)]
        return [self.card(card)] if card[0] == "A" else [self.card(card), self.pile(f"F{card[1]}")]

    def click(self, move):
        """Make a move by clicks, without waiting for the server."""
        for target in self.gestures(move):
            target.click(position={"x": 12, "y": 6})

    def play(self, moves, by=None):
        """Make each move, and wait for the server to confirm it."""
        moves = moves.split() if isinstance(moves, str) else moves
        for rev, move in enumerate(moves, self.rev + 1):
            (by or self.click)(move)
            self.expect_rev(rev)

    def post(self, moves):
        """Reach a position quickly, by the same requests that the page would send."""
        token = self.page.locator("[name=csrfmiddlewaretoken]").first.input_value()
        url = self.page.locator("#board-form").get_attribute("action")
        for rev, move in enumerate(moves, self.rev):
            form = {"csrfmiddlewaretoken": token, "rev": rev, "move": move}
            assert self.page.request.post(url, form=form, headers={"HX-Request": "true"}).ok
        self.page.reload()

    def forgive(self, text):
        """Accept the console errors that a test has caused on purpose."""
        self.errors[:] = [error for error in self.errors if text not in error]

    def accessibility_faults(self):
        results = Axe().run(self.page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
        return [
            (violation["id"], node["html"][:120], node.get("failureSummary"))
            for violation in results.response["violations"]
            for node in violation["nodes"]
        ]
