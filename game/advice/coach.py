"""The coach, who sees every card: can this game still be won, how, and where was it lost?

Budgets are counted in visits, so the same question always has the same answer.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import accumulate

from game.rules import Move, Position, apply
from game.solver import Solution, Verdict, shorten, solve

COACH_VISITS = 5_000_000


class Finding(StrEnum):
    STILL_WINNABLE = "still winnable"
    COULD_NOT_TELL = "could not tell"
    NEVER_WINNABLE = "never winnable"
    LOST_AT_MOVE = "lost at move"
    LOST_SOMEWHERE = (
        "lost somewhere"  # The game is proved lost, but no one move is proved to blame.
    )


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
    last = len(line)
    now = solve(positions[last], visits=COACH_VISITS)
    if now.verdict is Verdict.WINNABLE:
        return Review(Finding.STILL_WINNABLE, last, positions[last])

    # A lost game stays lost, so bisect. `won` and `lost` move only on proof.
    won, lost = -1, last if now.verdict is Verdict.UNWINNABLE else last + 1
    doubted = last
    visits = 2 * COACH_VISITS - now.visits
    while doubted - won > 1:
        middle = (won + doubted) // 2
        found = solve(positions[middle], visits=visits // 2)
        visits -= found.visits
        if found.verdict is Verdict.WINNABLE:
            won = middle
        else:
            doubted = middle
            if found.verdict is Verdict.UNWINNABLE:
                lost = middle

    if lost == 0:
        return Review(Finding.NEVER_WINNABLE)
    if lost == won + 1:
        return Review(Finding.LOST_AT_MOVE, won, positions[won], line[won])
    finding = Finding.LOST_SOMEWHERE if lost <= last else Finding.COULD_NOT_TELL
    return Review(finding, won, positions[won]) if won >= 0 else Review(finding)
