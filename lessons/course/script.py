"""What a lesson is made of."""

from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from game.rules import Position, format_diagram, parse_diagram
from lessons.course.goals import Goal


@dataclass(frozen=True, kw_only=True)
class Step:
    """One thing to do, with cards laid out for it.

    `cards` is a diagram, as `parse_diagram` reads it. A `shown` step lights up each move, and
    any other is a challenge. `clue` is a hint's reason, `miss` completes "That is allowed,
    but…" after a move that does not help, and `praise` takes the place of `task` once it is done.
    """

    cards: str
    goal: Goal
    task: str
    clue: str
    praise: str
    miss: str = ""
    shown: bool = False

    @cached_property
    def position(self) -> Position:
        return parse_diagram(self.cards)


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """`slug` is kept in learners' cookies, so it never changes. `figure` names a diagram."""

    slug: str
    title: str
    summary: str
    figure: str
    steps: tuple[Step, ...]

    @cached_property
    def edition(self) -> int:
        """Changes with the cards, so that stored moves are never replayed on other ones."""
        return crc32("\n".join(format_diagram(step.position) for step in self.steps).encode())
