"""The seen cards as bit masks, and the moves between them.

Each rank has four bits, and the colours change ends from one rank to the next. So twins (two
cards of one rank and colour) are neighbours, and the pair that a card may lie on is four bits up.
Twins accept the same cards, so a run can hop between them and it does not matter which it is on.

This is plain Python, for dead ends and routes. The search compiles these very functions.
"""

from typing import NamedTuple

ALL = (1 << 52) - 1
ACES = 0xF
KINGS = 0xF << 48
FIRST_TWINS = ALL // 3  # 0101...
FIRST_PAIRS = ALL // 5  # 0011...
COLUMNS = 7


class Layout(NamedTuple):
    """Where the seen cards are. Cards in no mask are face down."""

    up: int  # Face up in a column.
    anchors: int  # Up, and holding a column: the first card of a run, unless a king in a space.
    home: int  # On a foundation.
    stock: int  # In the stock or the waste.


def count(cards: int) -> int:
    return cards.bit_count()


def lowest(cards: int) -> int:
    return cards & -cards


def twins(cards: int) -> int:
    return (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS


def pairs(cards: int) -> int:
    """These cards and their twins."""
    return cards | twins(cards)


def opposites(cards: int) -> int:
    return (cards & FIRST_PAIRS) << 2 | cards >> 2 & FIRST_PAIRS


def above(cards: int) -> int:
    """The next card of each card's suit."""
    return opposites(cards) << 4 & ALL


def below(cards: int) -> int:
    return opposites(cards) >> 4


def due(home: int) -> int:
    """The card that each foundation takes next."""
    return (above(home) | ACES) & ~home


def safe(home: int) -> int:
    """Cards that the columns can never need.

    Both opposite colours are home to within two ranks and the twin's suit to within three, so
    whatever could lie on such a card, and whatever could lie on that, can go home instead.
    """
    swapped = opposites(home)
    return ((swapped & twins(swapped)) << 8 | 0xFF) & (twins(swapped) << 12 | 0xFFF) & ALL


def places(layout: Layout) -> int:
    """The pairs with an exposed card: more of the pair is up than cards lie on it."""
    up, lying = layout.up, (layout.up & ~layout.anchors) << 4 & ALL
    return pairs(up) & ~pairs(lying) | up & twins(up) & ~(lying & twins(lying))


def spaces(layout: Layout) -> int:
    return COLUMNS - count(layout.anchors | layout.up & KINGS)


def homeward(layout: Layout, reach: int) -> int:
    """The cards that can go home, given the stock cards within `reach` by drawing."""
    return due(layout.home) & (reach | layout.up & places(layout))


def placeable(layout: Layout, reach: int) -> int:
    """The cards that can move to a column, hops aside. Safe cards never come back."""
    home = layout.home
    fits = places(layout) >> 4 | (KINGS if spaces(layout) > 0 else 0)
    return fits & (reach | layout.anchors | home & ~below(home) & ~safe(home))


def play(layout: Layout, card: int, goes_home: bool) -> Layout:
    up, anchors, home, stock = layout
    if goes_home:
        return Layout(up & ~card, anchors & ~card, home | card, stock & ~card)
    return Layout(up | card, anchors & ~card, home & ~card, stock & ~card)
