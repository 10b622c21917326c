"""An easier game with far fewer states. A position lost even here is lost in both draw modes.

Every stock card is always in reach, and is only *lent* to a column: it returns to the stock as
soon as nothing needs to lie on it. So a state is just the foundations and how far each column has
been dug, and the search is spared the millions of ways to lay out the stock.
"""

from game.solver.compiler import inner
from game.solver.masks import both, carriers, either, one_of_each
from game.solver.pruning import safe_cards
from game.solver.state import State, fitting, last_home, next_home, open_pairs


@inner
def relax(state: State, lendable: int) -> State:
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
def relaxed_steps(state: State, lendable: int) -> tuple[int, int]:
    """The cards worth sending home, and those worth putting in a column."""
    pairs, fewer = open_pairs(state), -1
    while pairs != fewer:
        pairs, fewer = pairs | either(state.stock & fitting(state, pairs)), pairs
    # Which twin was lent is arbitrary: while one is in the stock, either may go home.
    to_home = next_home(state) & (state.shown & pairs | lendable & either(state.stock))
    safe = safe_cards(state)
    forced = to_home & safe
    if forced:
        return forced & -forced, 0
    return to_home, fitting(state, pairs) & (state.unmoved | last_home(state) & ~safe)
