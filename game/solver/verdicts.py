"""What a search can say about a position."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules import Move

WON, LOST, GAVE_UP = range(3)  # How one attempt ended, in numbers that compiled code can use.


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    """A verdict, the moves to the win if there is one, and how many positions were visited."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    visits: int = 0
