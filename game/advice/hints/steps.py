"""What counts as progress, and the moves that only prepare for it.

A *step* plays a stock card, or moves a column's card from where it was dealt. It cannot be taken
back, so a game has at most 52. A *shift* moves any other card between a column and its foundation,
and can be reversed. The tables that shifts connect are each other's *arrangements*.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.advice.hints import masks
from game.advice.hints.masks import BELOW_ACES, BITS, Table, each, mask
from game.advice.seen import Seen
from game.rules import ACE, KING, SUITS, Card

_FOUNDATIONS = [
    [mask(Card(rank, suit) for rank in range(ACE, height + 1)) for height in range(KING + 1)]
    for suit in SUITS
]


class Transfer(NamedTuple):
    """A step or a shift: a card's bit, and whether it goes home or to a column."""

    card: int
    goes_home: bool


def table_of(seen: Seen) -> Table:
    shown = unmoved = 0
    for down, up in seen.columns:
        shown |= mask(up)
        if up and (down or up[0].rank != KING):
            unmoved |= BITS[up[0]]
    home = sum(map(list.__getitem__, _FOUNDATIONS, seen.foundations))
    return Table(home | BELOW_ACES, shown, unmoved, mask(seen.waste + seen.stock))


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


def transfers(table: Table, reach: int, among: int) -> Iterator[Transfer]:
    for card in each(masks.homeward(table, reach) & among):
        yield Transfer(card, goes_home=True)
    for card in each(masks.placeable(table, reach) & among):
        yield Transfer(card, goes_home=False)


def steps(table: Table, reach: int) -> Iterator[Transfer]:
    return transfers(table, reach, among=table.stock | table.unmoved)


def arrangements(table: Table) -> Iterator[tuple[Table, tuple[Transfer, ...]]]:
    """Each arrangement with the fewest shifts that lead to it, nearest first.

    They differ only in the heights of the four foundations, which bounds their number.
    """
    queue: list[tuple[Table, tuple[Transfer, ...]]] = [(table, ())]
    found = {table}
    for here, shifts in queue:
        yield here, shifts
        for shift in transfers(here, 0, among=~here.unmoved):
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
    table, reach = table_of(seen), sum(draws_to_reach(seen))
    return not any(
        any(steps(there, reach)) or there.home.bit_count() > table.home.bit_count()
        for there, _ in arrangements(table)
    )
