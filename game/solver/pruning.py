"""Which steps are worth trying. If a state can be won, it can be won with these alone."""

from game.solver.compiler import inner
from game.solver.masks import BELOW_ACES, both, carriers, either, other_colour, riders, twins
from game.solver.state import (
    Layout,
    State,
    last_home,
    next_home,
    open_pairs,
    steps_drawing,
)


@inner
def safe_cards(state: State) -> int:
    """Cards that no column needs, because whatever could lie on them can go home instead.

    They are at most two ranks above both foundations of the other colour, so their riders can go
    home, and at most three above their twin's, so their riders' riders can too.
    """
    within_two = state.home << 2 | BELOW_ACES << 1
    within_three = state.home << 3 | BELOW_ACES * 0b110
    within_two &= BELOW_ACES * 0x3FFE
    within_three &= BELOW_ACES * 0x3FFE
    return other_colour(both(within_two)) & twins(within_three)


@inner
def worthwhile_steps(layout: Layout, state: State, drawable: int, promised: int) -> tuple[int, int]:
    """The cards worth sending home, and those worth putting in a column.

    In Draw One a stock card is always in reach, so it can wait until the very step that needs it
    in a column. `promised` is the card that was just put down for that reason, or 0.
    """
    to_home, to_column = steps_drawing(state, drawable)
    safe = safe_cards(state)
    to_column &= ~(safe & state.home)
    if layout.draw == 1:
        to_column &= ~state.stock | _needed_from_stock(state, safe)
    if promised:
        return to_home & twins(promised) & state.shown, to_column & riders(either(promised))
    # In Draw Three, taking even a safe card from the stock changes which others come up.
    forced = to_home & safe & (state.shown if layout.draw == 3 else to_home)
    if forced:
        return forced & -forced, 0
    # A card that can go either way goes home, for it can always come back to the same column.
    return to_home, to_column & ~to_home


@inner
def _needed_from_stock(state: State, safe: int) -> int:
    """Stock cards that would open a pair for which some other card is waiting."""
    closed = state.stock & ~open_pairs(state)
    waiting = state.unmoved | last_home(state) & ~safe
    needed = closed & (carriers(either(waiting)) | twins(next_home(state) & state.shown))
    fewer = 0
    while needed != fewer:
        needed, fewer = needed | closed & carriers(either(needed)), needed
    return needed
