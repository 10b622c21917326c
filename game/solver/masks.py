"""Sets of cards as the bits of one 64-bit integer.

Each suit has a lane of 16 bits, in which a card's bit is its rank. The lanes alternate in colour,
so turning the integer by one lane changes every card's colour and turning it by two swaps every
card with its *twin*, the other card of its rank and colour. A card and its twin are a *pair*.
"""

from game.rules import KING, Suit
from game.solver.compiler import inner

LANES = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)
LANE = 16

BELOW_ACES = 0x0001_0001_0001_0001  # Rank 0: always counted as home, for the aces to follow.
KINGS = BELOW_ACES << KING
ALL_CARDS = 0x3FFE_3FFE_3FFE_3FFE
FIRST_TWINS = 0x0000_0000_3FFE_3FFE  # One card of each pair.


@inner
def twins(cards: int) -> int:
    return cards << 2 * LANE | cards >> 2 * LANE


@inner
def other_colour(cards: int) -> int:
    return cards << LANE | cards >> 3 * LANE


@inner
def either(cards: int) -> int:
    """The pairs with at least one card in the set."""
    return cards | twins(cards)


@inner
def both(cards: int) -> int:
    """The pairs with both cards in the set."""
    return cards & twins(cards)


@inner
def one_of_each(cards: int) -> int:
    """The set without the second card of any pair."""
    return cards & ~twins(cards & FIRST_TWINS)


@inner
def carriers(pairs: int) -> int:
    """The pairs that these pairs can lie on in a column."""
    return other_colour(pairs) << 1 & ALL_CARDS


@inner
def riders(pairs: int) -> int:
    """The pairs that can lie on these pairs in a column."""
    return other_colour(pairs) >> 1 & ALL_CARDS


@inner
def first(cards: int) -> int:
    """The number of the lowest bit."""
    return count(~cards & cards - 1)


@inner
def count(cards: int) -> int:
    total = 0
    while cards:  # LLVM knows this loop, and makes it one instruction.
        cards &= cards - 1
        total += 1
    return total
