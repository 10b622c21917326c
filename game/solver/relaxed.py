"""An easier game with far fewer states. A position lost even here is lost in the real game.

A stock card is only *lent* to a column: it returns to the stock as soon as nothing needs to lie on
it. A card that has once come within reach stays there. And it is enough to turn up every card. So
a state is little more than the foundations and how far each column has been dug, and the search is
spared the millions of ways to lay out the stock.
"""

import numpy as np

from game.solver.compiler import Numbers, compiled, inner
from game.solver.masks import both, carriers, count, either, first, one_of_each
from game.solver.pruning import safe_cards
from game.solver.seen import remember
from game.solver.state import (
    HOME,
    Layout,
    State,
    after,
    cards_key,
    fitting,
    last_home,
    next_home,
    open_pairs,
    reachable,
    tagged,
)
from game.solver.verdicts import GAVE_UP, LOST, WON

_MAX_DEPTH = 512
_HOME, _SHOWN, _UNMOVED, _DRAWABLE, _TO_HOME, _TO_COLUMN, _ROW = range(7)


@compiled
def attempt_relaxed(layout: Layout, start: State, seen: Numbers, budget: int) -> tuple[int, int]:
    """Search for at most `budget` visits, from an empty table. Returns the outcome and visits."""
    return _descend(layout, start, seen, budget, np.empty((_MAX_DEPTH, _ROW), np.int64))


@inner
def _descend(
    layout: Layout, start: State, seen: Numbers, budget: int, path: Numbers
) -> tuple[int, int]:
    state, drawable = start, reachable(layout, start)
    visits = depth = 0
    while state.unmoved:
        if visits == budget or depth == _MAX_DEPTH:
            return GAVE_UP, visits
        visits += 1
        state = _with_least_lent(state, start.stock)
        drawable = _widened(layout, start, state, drawable)
        # The drawable cards grow in one fixed order, so their number says which they are.
        if remember(seen, tagged(cards_key(state), count(drawable))):
            row = path[depth]
            row[_HOME], row[_SHOWN], row[_UNMOVED] = state.home, state.shown, state.unmoved
            row[_DRAWABLE] = drawable
            row[_TO_HOME], row[_TO_COLUMN] = _worthwhile_steps(state, drawable)
            depth += 1

        while depth and not path[depth - 1, _TO_HOME] | path[depth - 1, _TO_COLUMN]:
            depth -= 1
        if not depth:
            return LOST, visits

        row = path[depth - 1]
        step = _likeliest(row[_UNMOVED], row[_TO_HOME], row[_TO_COLUMN])
        row[_TO_HOME if step & HOME else _TO_COLUMN] ^= 1 << (step & HOME - 1)
        state = after(layout, State(row[_HOME], row[_SHOWN], row[_UNMOVED], 0, 0, 0), step)
        drawable = row[_DRAWABLE]
    return WON, visits


@inner
def _with_least_lent(state: State, lendable: int) -> State:
    """The state with only as many `lendable` cards in the columns as their riders need."""
    shown = state.shown & ~lendable
    stock = lendable & ~state.home
    while True:
        riding = shown & ~state.unmoved
        short = carriers(either(riding)) & ~either(shown) | carriers(both(riding)) & ~both(shown)
        lent = one_of_each(short & stock)
        if not lent:
            return State(state.home, shown, state.unmoved, stock, 0, 0)
        shown |= lent
        stock ^= lent


@inner
def _widened(layout: Layout, start: State, state: State, drawable: int) -> int:
    """The drawable cards, with every card that playing one of them might bring within reach.

    Taking a card bares the one before it and shifts all those after it, but moves no others.
    """
    fewer = 0
    while drawable not in (fewer, start.stock):
        fewer = drawable
        playable = drawable & (next_home(state) | fitting(state, _lent_pairs(state, drawable)))
        untouched = previous = 0
        left = start.undrawn
        while left and not layout.stock_order[first(left)] & playable:
            untouched |= previous
            previous = layout.stock_order[first(left)]
            left &= left - 1
        if left:
            drawable |= start.stock & ~untouched
    return drawable


@inner
def _lent_pairs(state: State, drawable: int) -> int:
    """The pairs that are open, or that lending would open."""
    pairs, fewer = open_pairs(state), -1
    while pairs != fewer:
        pairs, fewer = pairs | either(state.stock & drawable & fitting(state, pairs)), pairs
    return pairs


@inner
def _worthwhile_steps(state: State, drawable: int) -> tuple[int, int]:
    """The cards worth sending home, and those worth putting in a column."""
    pairs = _lent_pairs(state, drawable)
    # Which twin was lent is arbitrary: while one is in the stock, either may go home.
    to_home = next_home(state) & (state.shown & pairs | drawable & either(state.stock))
    safe = safe_cards(state)
    forced = to_home & safe
    if forced:
        return forced & -forced, 0
    return to_home, fitting(state, pairs) & (state.unmoved | last_home(state) & ~safe) & ~to_home


@inner
def _likeliest(unmoved: int, to_home: int, to_column: int) -> int:
    """Uncover a card, or else send one home, or else take one back."""
    if to_home & unmoved:
        return first(to_home & unmoved) | HOME
    if to_column & unmoved:
        return first(to_column & unmoved)
    return first(to_home) | HOME if to_home else first(to_column)
