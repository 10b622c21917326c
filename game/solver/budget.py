"""Sharing a budget between the real game and easier ones, which can prove a loss much sooner."""

import math
import sys
import time

import numpy as np

from game.rules import DrawMode, Position
from game.solver.relaxed import attempt_relaxed
from game.solver.search import attempt
from game.solver.seen import copy_claims
from game.solver.state import Layout, State
from game.solver.translation import encode, moves_for
from game.solver.verdicts import LOST, WON, Solution, Verdict

FIRST_ATTEMPT = 500
LONGEST_ATTEMPT = 200_000  # The clock is read between attempts.
EASIER_VISITS = 500_000  # An easier game that has taken this many is not easy enough.
SMALLEST_TABLE = 1 << 11
LARGEST_TABLE = 1 << 23  # Words of 8 bytes: 64 MB, and 16 MB more while the last table is copied.


class _Search:
    """Ever longer attempts in different orders, which share one table."""

    def __init__(self, layout: Layout, start: State) -> None:
        self.layout, self.start = layout, start
        self.seen = np.zeros(SMALLEST_TABLE, np.int64)
        self.steps: list[int] = []
        self.attempts = self.visits = 0

    def advance(self, limit: int) -> int:
        allowance = min(FIRST_ATTEMPT + self.visits // 8, LONGEST_ATTEMPT)
        if len(self.seen) < min(self.visits + allowance, LARGEST_TABLE):
            smaller, self.seen = self.seen, np.zeros(4 * len(self.seen), np.int64)
            copy_claims(smaller, self.seen)
        outcome, visits, steps = attempt(
            self.layout, self.start, self.seen, min(allowance, limit), self.attempts
        )
        self.steps = steps.tolist()
        self.attempts += 1
        self.visits += visits
        return outcome


class _RelaxedSearch:
    """Attempts on the relaxed game. Each starts afresh, so each is twice as long as the last."""

    def __init__(self, layout: Layout, start: State) -> None:
        self.layout, self.start = layout, start
        self.visits = 0

    def advance(self, limit: int) -> int:
        allowance = FIRST_ATTEMPT + self.visits
        seen = np.zeros(1 << allowance.bit_length(), np.int64)
        outcome, visits = attempt_relaxed(self.layout, self.start, seen, min(allowance, limit))
        self.visits += visits
        return outcome


def search_within(position: Position, visits: int | None, seconds: float | None) -> Solution:
    budget = sys.maxsize if visits is None else visits
    deadline = math.inf if seconds is None else time.thread_time() + seconds
    layout, start = encode(position)
    real = _Search(layout, start)
    searches: list[_Search | _RelaxedSearch] = [real, _RelaxedSearch(layout, start)]
    if position.draw is DrawMode.THREE:
        searches.append(_Search(layout._replace(draw=1), start))

    spent = 0
    while True:
        search = min(searches, key=lambda search: search.visits)
        before = search.visits
        outcome = search.advance(max(budget - spent, 0))
        spent += search.visits - before
        if outcome == LOST:
            return Solution(Verdict.UNWINNABLE, visits=spent)
        if search is real and outcome == WON:
            return Solution(Verdict.WINNABLE, moves_for(position, real.steps), spent)
        if spent >= budget or time.thread_time() >= deadline:
            return Solution(Verdict.UNKNOWN, visits=spent)
        if search is not real and (outcome == WON or search.visits >= EASIER_VISITS):
            searches.remove(search)
