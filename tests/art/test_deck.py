import gzip
from collections import Counter
from xml.etree import ElementTree

import pytest

from game.art import definitions, sprite, symbol_id
from game.art.svg import INKS, PAPER
from game.rules import JACK, PACK

SPRITE = ElementTree.fromstring(sprite())
BY_ID = {node.get("id"): node for node in SPRITE.iter()}


def parts_shown(node):
    """The name of every shared part that a symbol paints, once for each time it appears."""
    for use in node.iter("use"):
        name = use.get("href").removeprefix("#")
        yield name
        yield from parts_shown(BY_ID[name])


def contrast(one, other):
    def luminance(colour):
        red, green, blue = (((byte / 255 + 0.055) / 1.055) ** 2.4 for byte in bytes.fromhex(colour))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    darker, lighter = sorted([luminance(one[1:]), luminance(other[1:])])
    return lighter / darker


@pytest.mark.parametrize("style", ["full", "bold"])
def test_every_card_shows_its_own_rank_suit_and_colour(style):
    for card in PACK:
        symbol = BY_ID[symbol_id(card, style)]
        glyphs = {name for name in parts_shown(symbol) if name.startswith(("art-rank", "art-suit"))}
        assert glyphs == {f"art-rank-{card.rank}", f"art-suit-{card.suit.lower()}"}
        assert symbol.find("g").get("fill") == INKS[card.colour]


def test_a_full_card_has_as_many_pips_as_its_rank_besides_the_two_in_its_corners():
    for card in (card for card in PACK if card.rank < JACK):
        shown = Counter(parts_shown(BY_ID[symbol_id(card, "full")]))
        assert shown[f"art-suit-{card.suit.lower()}"] == card.rank + 2


def test_ids_are_unique_and_every_reference_leads_somewhere():
    ids = [node.get("id") for node in SPRITE.iter() if node.get("id")]
    assert len(ids) == len(set(ids))
    assert {use.get("href")[1:] for use in SPRITE.iter("use")} <= set(ids)
    assert {"back", "suit-c", "suit-d", "suit-h", "suit-s", "full-th", "bold-6h"} <= set(ids)


def test_the_sprite_needs_no_font_and_no_inline_style():
    assert not [
        node for node in SPRITE.iter() if node.tag in ("text", "style") or node.get("style")
    ]


def test_the_sprite_is_small():
    assert len(gzip.compress(sprite().encode())) < 7000


def test_red_is_readable_and_differs_from_black_in_greyscale():
    assert contrast(INKS["red"], PAPER) >= 4.5
    assert contrast(INKS["red"], INKS["black"]) >= 3


def test_definitions_hold_only_the_symbols_asked_for():
    symbols = ElementTree.fromstring(definitions(["bold-qh", "back"])).iter("symbol")
    assert [symbol.get("id") for symbol in symbols] == ["bold-qh", "back"]
