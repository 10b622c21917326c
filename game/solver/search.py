"""One depth-first attempt on a state."""

import numpy as np

from game.solver.compiler import Numbers, compiled, inner
from game.solver.masks import first
from game.solver.pruning import worthwhile_steps
from game.solver.seen import claim, release, scramble
from game.solver.state import HOME, Layout, State, after, cards_key, is_won, reachable
from game.solver.verdicts import GAVE_UP, LOST, WON

MAX_DEPTH = 1024
_NO_CARD = 1  # Among the drawable cards, stands for the lines that play none from the stock.
# A row of the path is a state's fields, and then these.
_FIELDS = len(State._fields)
_DRAWABLE, _TO_HOME, _TO_COLUMN, _STEP, _UNSETTLED, _ROW = range(_FIELDS, _FIELDS + 6)


@compiled
def attempt(
    layout: Layout, start: State, seen: Numbers, budget: int, seed: int
) -> tuple[int, int, Numbers]:
    """Search for at most `budget` visits. Returns the outcome, the visits and any winning steps.

    Seed 0 tries the likeliest steps first, and other seeds shake that order. `seen` starts as
    zeros and is left holding only lost claims, so later attempts on this layout can share it.
    """
    path = np.empty((MAX_DEPTH, _ROW), np.int64)
    # Claims in `seen` that are not yet proved lost, because a way back to the path may exist.
    unsettled = np.empty((budget, 2), np.int64)
    outcome, visits, depth, pending = _descend(layout, start, seen, budget, seed, path, unsettled)
    for index in range(pending):
        release(seen, unsettled[index, 0], unsettled[index, 1])
    return outcome, visits, path[: depth if outcome == WON else 0, _STEP].copy()


@inner
def _descend(
    layout: Layout,
    start: State,
    seen: Numbers,
    budget: int,
    seed: int,
    path: Numbers,
    unsettled: Numbers,
) -> tuple[int, int, int, int]:
    state, drawable = start, reachable(layout, start) | _NO_CARD
    visits = depth = pending = promised = 0
    one_way = True
    while not is_won(state):
        if visits == budget or depth == MAX_DEPTH:
            return GAVE_UP, visits, depth, pending
        visits += 1

        # A state with a promise to keep has only some of its steps tried, so it is not recorded.
        if not promised:
            drawable = claim(seen, cards_key(state), drawable)
        if drawable:
            row = path[depth]
            for field, value in enumerate(state):
                row[field] = value
            row[_DRAWABLE] = drawable
            row[_TO_HOME], row[_TO_COLUMN] = worthwhile_steps(layout, state, drawable, promised)
            row[_UNSETTLED] = pending if one_way else -1
            if not promised:
                unsettled[pending, 0], unsettled[pending, 1] = cards_key(state), drawable
                pending += 1
            depth += 1

        while depth and not path[depth - 1, _TO_HOME] | path[depth - 1, _TO_COLUMN]:
            depth -= 1
            if path[depth, _UNSETTLED] >= 0:
                # Nothing after a one-way step leads back to the path: all of it is lost.
                pending = path[depth, _UNSETTLED]
        if not depth:
            return LOST, visits, depth, pending

        row = path[depth - 1]
        state = State(row[0], row[1], row[2], row[3], row[4], row[5])
        step = row[_STEP] = _likeliest(layout, state, row[_TO_HOME], row[_TO_COLUMN], seed)
        card = 1 << (step & HOME - 1)
        row[_TO_HOME if step & HOME else _TO_COLUMN] ^= card
        drawn = card & state.stock
        one_way = card & (state.unmoved | state.stock) != 0
        promised = drawn if layout.draw == 1 and not step & HOME else 0
        state = after(layout, state, step)
        drawable = reachable(layout, state) | _NO_CARD if drawn else row[_DRAWABLE]
    return WON, visits, depth, pending


@inner
def _likeliest(layout: Layout, state: State, to_home: int, to_column: int, seed: int) -> int:
    best_step, best_score = 0, -1
    for goal, cards in ((HOME, to_home), (0, to_column)):
        while cards:
            number = first(cards)
            card = cards & -cards
            cards ^= card
            if card & state.unmoved:
                score = 50 + 3 * layout.depth[number] + (2 if goal else 0)
            elif card & state.stock:
                score = 35 if goal else 30
            else:
                score = 40 if goal else 0
            if seed:
                score += scramble(seed << 8 | number | goal) & 31
            if score > best_score:
                best_step, best_score = number | goal, score
    return best_step
