"""Shortening a winning line: drop a step or play it at another time, while the line still wins."""

from collections.abc import Sequence

import numpy as np

from game.rules import Move, Position
from game.solver.compiler import Numbers, compiled, inner
from game.solver.masks import count
from game.solver.seen import scramble
from game.solver.state import HOME, Layout, State, after, is_won, legal_steps
from game.solver.translation import encode, moves_for, steps_for

TRIES_PER_STEP = 600
_NO_WIN = 1 << 30


def shorter_line(position: Position, moves: Sequence[Move]) -> tuple[Move, ...]:
    steps = _anneal(*encode(position), np.array(steps_for(moves), np.int64))
    return moves_for(position, steps.tolist())


@compiled
def _anneal(layout: Layout, start: State, steps: Numbers) -> Numbers:
    line, trial, best = steps.copy(), steps.copy(), steps.copy()
    cost, length = _play_out(layout, start, line, len(line))
    best_cost, best_length = _NO_WIN, 0
    tries = TRIES_PER_STEP * min(length, 100)
    for turn in range(tries):
        if cost < best_cost:
            best_cost, best_length = cost, length
            _copy(line, best, length)
        _copy(line, trial, length)
        source, target = scramble(3 * turn) % length, scramble(3 * turn + 1) % length
        step = trial[source]
        way = 1 if target > source else -1
        for index in range(source, target, way):
            trial[index] = trial[index + way]
        trial[target] = step
        trial_cost, trial_length = _play_out(layout, start, trial, length)
        if trial_cost <= cost + scramble(3 * turn + 2) % 3 * (tries - turn) // tries:
            line, trial, cost, length = trial, line, trial_cost, trial_length
    return best[:best_length]


@inner
def _copy(source: Numbers, target: Numbers, length: int) -> None:
    for index in range(length):
        target[index] = source[index]


@inner
def _play_out(layout: Layout, state: State, line: Numbers, length: int) -> tuple[int, int]:
    """Play a line, dropping its illegal steps. Returns its cost in moves, and its new length."""
    cost = kept = 0
    for index in range(length):
        step = line[index]
        card = 1 << (step & HOME - 1)
        to_home, to_column = legal_steps(layout, state)
        if card & (to_home if step & HOME else to_column):
            following = after(layout, state, step)
            if card & state.stock:
                cost += _draws(layout.draw, count(state.undrawn), state.waste, following.waste + 1)
            state = following
            line[kept] = step
            kept += 1
    return (cost + kept if is_won(state) else _NO_WIN), kept


@inner
def _draws(draw: int, size: int, waste: int, wanted: int) -> int:
    """How many draws and refills change the number of cards in the waste to `wanted`."""
    if wanted >= waste and (wanted == size or (wanted - waste) % draw == 0):
        return (wanted - waste + draw - 1) // draw
    return (size - waste + draw - 1) // draw + 1 + (wanted + draw - 1) // draw
