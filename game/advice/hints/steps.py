"""What counts as progress, and the moves that only prepare for it.

A *step* plays a stock card or moves an anchor. It cannot be taken back, and a game has at most
52. A *shift* moves any other card between a column and its foundation, and can always be
reversed. The layouts that shifts connect are each other's *arrangements*.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.advice.hints import masks
from game.advice.hints.masks import Layout
from game.advice.seen import Seen
from game.rules import ACE, KING, PACK, SUITS, Card, Suit

_SUIT_BITS = {Suit.CLUBS: 0, Suit.SPADES: 1, Suit.DIAMONDS: 2, Suit.HEARTS: 3}
BITS = {
    card: 1 << 4 * (card.rank - ACE) + (_SUIT_BITS[card.suit] ^ (0 if card.rank % 2 else 2))
    for card in PACK
}
CARDS = {bit: card for card, bit in BITS.items()}


def mask(cards: Iterable[Card]) -> int:
    return sum(map(BITS.__getitem__, cards))


_FOUNDATIONS = [
    [mask(Card(rank, suit) for rank in range(ACE, height + 1)) for height in range(KING + 1)]
    for suit in SUITS
]


class Transfer(NamedTuple):
    """A step or a shift: a card's bit, and whether it goes home or to a column."""

    card: int
    goes_home: bool


def each(cards: int) -> Iterator[int]:
    while cards:
        yield (card := masks.lowest(cards))
        cards ^= card


def layout_of(seen: Seen) -> Layout:
    face_up = anchors = 0
    for down, up in seen.columns:
        face_up |= mask(up)
        if up and (down or up[0].rank != KING):
            anchors |= BITS[up[0]]
    home = sum(map(list.__getitem__, _FOUNDATIONS, seen.foundations))
    return Layout(face_up, anchors, home, mask(seen.waste + seen.stock))


def draws_to_reach(seen: Seen) -> dict[int, int]:
    """For each card that drawing brings to the top of the waste, how many draws that takes."""
    cards = seen.waste + seen.stock
    turned = len(seen.waste)
    this_pass = [*range(turned, len(cards), seen.draw), len(cards)]
    next_pass = range(0, len(cards), seen.draw)
    draws: dict[int, int] = {}
    for number, size in enumerate([*this_pass, *next_pass]):
        if size:
            draws.setdefault(BITS[cards[size - 1]], number)
    return draws


def transfers(layout: Layout, reach: int, among: int) -> Iterator[Transfer]:
    for card in each(masks.homeward(layout, reach) & among):
        yield Transfer(card, goes_home=True)
    for card in each(masks.placeable(layout, reach) & among):
        yield Transfer(card, goes_home=False)


def steps(layout: Layout, reach: int) -> Iterator[Transfer]:
    return transfers(layout, reach, among=layout.stock | layout.anchors)


def arrangements(layout: Layout) -> Iterator[tuple[Layout, tuple[Transfer, ...]]]:
    """Each arrangement with the fewest shifts that lead to it, nearest first.

    They differ only in the heights of the four foundations, which bounds their number.
    """
    queue: list[tuple[Layout, tuple[Transfer, ...]]] = [(layout, ())]
    found = {layout}
    for here, shifts in queue:
        yield here, shifts
        for shift in transfers(here, 0, among=~here.anchors):
            if (there := masks.play(here, *shift)) not in found:
                found.add(there)
                queue.append((there, (*shifts, shift)))


def is_dead_end(seen: Seen) -> bool:
    """Whether the game is unwon and nothing useful is left.

    That is: every stock card has been seen, and no sequence of moves can turn up a card, play a
    stock card, clear a dealt column or leave more cards on the foundations than there are now.
    """
    if seen.unseen_stock or seen.is_won:
        return False
    layout, reach = layout_of(seen), sum(draws_to_reach(seen))
    return not any(
        any(steps(there, reach)) or masks.count(there.home) > masks.count(layout.home)
        for there, _ in arrangements(layout)
    )
