"""One depth-first attempt on a state."""

import numpy as np

from game.solver.compiler import Numbers, compiled, inner
from game.solver.masks import first
from game.solver.pruning import worthwhile_steps
from game.solver.seen import claim, release, scramble
from game.solver.state import HOME, Layout, State, after, cards_key, is_won, reachable, state_in
from game.solver.verdicts import GAVE_UP, LOST, WON

MAX_DEPTH = 1024
_NO_CARD = 1  # Among the drawable cards, stands for the lines that play none from the stock.
# A row of the path is a state's fields, and then these.
_FIELDS = len(State._fields)
_DRAWABLE, _TO_HOME, _TO_COLUMN, _STEP, _ROW = range(_FIELDS, _FIELDS + 5)


@compiled
def attempt(
    layout: Layout, start: State, seen: Numbers, budget: int, seed: int
) -> tuple[int, int, Numbers]:
    """Search for at most `budget` visits. Returns the outcome, the visits and any winning steps.

    Seed 0 tries the likeliest steps first, and other seeds shake that order. `seen` starts as
    zeros, and is left holding what later attempts from the same start need not try again.
    """
    path = np.empty((MAX_DEPTH, _ROW), np.int64)
    outcome, visits, depth = _descend(layout, start, seen, budget, seed, path)
    # Whatever is left to search lies just off the path, so only the path must be walked again.
    for row in path[:depth]:
        release(seen, cards_key(state_in(row)), row[_DRAWABLE])
    return outcome, visits, path[: depth if outcome == WON else 0, _STEP].copy()


@inner
def _descend(
    layout: Layout, start: State, seen: Numbers, budget: int, seed: int, path: Numbers
) -> tuple[int, int, int]:
    state, drawable = start, reachable(layout, start) | _NO_CARD
    visits = depth = promised = 0
    while not is_won(state):
        if visits == budget or depth == MAX_DEPTH:
            return GAVE_UP, visits, depth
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
            depth += 1

        while depth and not path[depth - 1, _TO_HOME] | path[depth - 1, _TO_COLUMN]:
            depth -= 1
        if not depth:
            return LOST, visits, depth

        row = path[depth - 1]
        state = state_in(row)
        step = row[_STEP] = _likeliest(layout, state, row[_TO_HOME], row[_TO_COLUMN], seed)
        card = 1 << (step & HOME - 1)
        row[_TO_HOME if step & HOME else _TO_COLUMN] ^= card
        drawn = card & state.stock
        promised = drawn if layout.draw == 1 and not step & HOME else 0
        state = after(layout, state, step)
        drawable = reachable(layout, state) | _NO_CARD if drawn else row[_DRAWABLE]
    return WON, visits, depth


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
