"""Piles and cards as markup. Each is a small hashable value, so that its markup can be cached."""

from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game.rules import Card


class ShownCard(NamedTuple):
    """A face-up card. One that is `under` is out of sight, ready for when its cover is lifted."""

    board_id: str
    card: Card
    movable: bool = True
    under: bool = False
    held: bool = False
    pointed_at: bool = False

    def markup(self) -> SafeString:
        return _card_markup(self)


class Pile(NamedTuple):
    """`name` is the pile's page hook, `label` is what a screen reader says, and `backs` counts
    the face-down cards."""

    board_id: str
    name: str
    kind: str
    label: str
    cards: tuple[ShownCard, ...] = ()
    backs: int = 0
    mark: str = ""
    pointed_at: bool = False
    welcoming: bool = False


@lru_cache(maxsize=4096)
def pile_markup(pile: Pile) -> SafeString:
    template = "game/stock.html" if pile.kind == "stock" else "game/pile.html"
    return render_to_string(template, {"pile": pile, "backs": range(pile.backs)})


@lru_cache(maxsize=2048)
def _card_markup(shown: ShownCard) -> SafeString:
    return render_to_string("game/card.html", {"shown": shown, "code": str(shown.card)})
