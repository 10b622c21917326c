"""The shortest way to a step's goal, for hints and highlights. Scripts list no answers."""

from functools import lru_cache

from game.rules import Move, Position, apply, legal_moves
from lessons.course.goals import Goal
from lessons.course.script import Step

LONGEST_STEP = 10

Route = tuple[Move, ...]


def route(step: Step, position: Position) -> Route | None:
    """A shortest way to the goal, or None if going back to the step's start would be shorter."""
    from_start = _shortest(step.goal, step.position, LONGEST_STEP)
    if from_start is None:
        raise ValueError(f"no {LONGEST_STEP} moves meet the goal of the step {step.task!r}")
    return _shortest(step.goal, position, len(from_start))


def is_progress(step: Step, before: Position, after: Position) -> bool:
    old, new = route(step, before), route(step, after)
    return new is not None and (old is None or len(new) < len(old))


@lru_cache(maxsize=512)
def _shortest(goal: Goal, start: Position, limit: int) -> Route | None:
    """Iterative deepening, cut short by the goal's own count of the moves it needs."""
    hopeless: set[tuple[Position, int]] = set()

    def within(moves: int, position: Position) -> Route | None:
        needed = goal(position)
        if not needed:
            return ()
        if needed > moves or (position, moves) in hopeless:
            return None
        for move in legal_moves(position):
            if (rest := within(moves - 1, apply(position, move))) is not None:
                return (move, *rest)
        hopeless.add((position, moves))
        return None

    found = (within(moves, start) for moves in range(limit + 1))
    return next((line for line in found if line is not None), None)
