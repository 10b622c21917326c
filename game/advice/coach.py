"""The coach, who sees every card: can this game still be won, how, and where was it lost?

Budgets are counted in visits, so the same question always has the same answer.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from itertools import accumulate

from game.rules import Move, Position, apply
from game.solver import Solution, Verdict, shorten, solve

COACH_VISITS = 4_000_000


class Finding(StrEnum):
    STILL_WINNABLE = "still winnable"
    COULD_NOT_TELL = "could not tell"
    NEVER_WINNABLE = "never winnable"
    LOST_AT_MOVE = "lost at move"
    LOST_SOMEWHERE = "lost somewhere"  # Proved lost, but no one move is proved to blame.


@dataclass(frozen=True, slots=True)
class Review:
    """What the coach found in a line of play.

    `position` is the latest one proved winnable, and `index` is how many moves of the line lead to
    it. Both are None if there is no such position. Only with `LOST_AT_MOVE` is there a `move`: it
    is `line[index]`, and the position after it is proved lost.
    """

    finding: Finding
    index: int | None = None
    position: Position | None = None
    move: Move | None = None


def outlook(position: Position) -> Verdict:
    return solve(position, visits=COACH_VISITS).verdict


def way_to_win(position: Position) -> Solution:
    """The verdict, with a line short enough to follow if the position is winnable."""
    found = solve(position, visits=COACH_VISITS)
    if found.verdict is not Verdict.WINNABLE:
        return found
    return replace(found, moves=shorten(position, found.moves))


def review(start: Position, line: Sequence[Move]) -> Review:
    """Find the move of `line` after which the game could no longer be won."""
    positions = list(accumulate(line, apply, initial=start))
    won, lost = _proved_bounds(positions)
    if lost == 0:
        return Review(Finding.NEVER_WINNABLE)
    if won == len(line):
        return Review(Finding.STILL_WINNABLE, won, positions[won])
    if lost == won + 1:
        return Review(Finding.LOST_AT_MOVE, won, positions[won], line[won])
    finding = Finding.LOST_SOMEWHERE if lost <= len(line) else Finding.COULD_NOT_TELL
    return Review(finding, won, positions[won]) if won >= 0 else Review(finding)


def _proved_bounds(positions: Sequence[Position]) -> tuple[int, int]:
    """The last index proved winnable and the first proved lost, or one beyond either end.

    A lost game stays lost, so this bisects. Each search may spend half of the visits that are left.
    """
    visits = 2 * COACH_VISITS

    @cache
    def verdict_at(index: int) -> Verdict:
        nonlocal visits
        found = solve(positions[index], visits=visits // 2)
        visits -= found.visits
        return found.verdict

    won, lost = -1, len(positions)
    if verdict_at(lost - 1) is Verdict.WINNABLE:
        return lost - 1, lost
    if verdict_at(lost - 1) is Verdict.UNWINNABLE:
        lost -= 1
    # An undecided position says nothing of which side the loss is on, so try each side in turn.
    for look_later in (True, False):
        low, high = won, lost
        while high - low > 1:
            middle = (low + high) // 2
            match verdict_at(middle):
                case Verdict.WINNABLE:
                    won = low = middle
                case Verdict.UNWINNABLE:
                    lost = high = middle
                case Verdict.UNKNOWN:
                    low, high = (middle, high) if look_later else (low, middle)
    return won, lost
