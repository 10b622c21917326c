"""Spending a budget: many attempts in different orders, which share what they prove."""

import itertools
import math
import time

import numpy as np

from game.rules import Position
from game.solver.search import LOST, WON, attempt
from game.solver.seen import copy_keys
from game.solver.translation import encode, moves_for
from game.solver.verdicts import Solution, Verdict

FIRST_ATTEMPT = 500
LONGEST_ATTEMPT = 200_000
SMALLEST_TABLE = 1 << 11
LARGEST_TABLE = 1 << 23  # Keys of 8 bytes: 64 MB, and 16 MB more while the last table is copied.


def search_within(position: Position, visits: int | None, seconds: float | None) -> Solution:
    layout, start = encode(position)
    deadline = math.inf if seconds is None else time.thread_time() + seconds
    seen = np.zeros(SMALLEST_TABLE, np.int64)
    spent = 0
    relaxation_may_help = True
    for turn in itertools.count():
        allowance = min(FIRST_ATTEMPT + spent // 8, LONGEST_ATTEMPT)
        if len(seen) < min(spent + allowance, LARGEST_TABLE):
            smaller, seen = seen, np.zeros(4 * len(seen), np.int64)
            copy_keys(smaller, seen)
        if visits is not None:
            allowance = min(allowance, visits - spent)
        relaxed = relaxation_may_help and turn % 2 == 1
        outcome, used, steps = attempt(layout, start, seen, max(allowance, 0), turn, relaxed)
        spent += used
        if outcome == LOST:
            return Solution(Verdict.UNWINNABLE, visits=spent)
        if outcome == WON and not relaxed:
            return Solution(Verdict.WINNABLE, moves_for(position, steps.tolist()), spent)
        if outcome == WON:
            relaxation_may_help = False
        if (visits is not None and spent >= visits) or time.thread_time() >= deadline:
            break
    return Solution(Verdict.UNKNOWN, visits=spent)
