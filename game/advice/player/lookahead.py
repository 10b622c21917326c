"""Weighing plans by trying, in turn, every card that could turn up."""

from typing import NamedTuple

import numpy as np

from game.advice.player.network import Floats, Network, estimate, new_network
from game.advice.player.plans import (
    MAX_PLANS,
    ROW,
    STEP,
    Tree,
    covering,
    find_plans,
    new_tree,
    state_in,
    turn_up,
    unseen,
)
from game.solver.compiler import Numbers, compiled, inner
from game.solver.masks import count
from game.solver.state import HOME, Layout, State

FIRST_EFFORT, EFFORT = 1000, 200  # Nodes to search for more plans: now, and when looking ahead.
ROOM = 1 << 12  # Nodes to search for the first plan.
MARGINS = (0.15, 0.03)  # How far a plan may trail and still be followed one card on, and two.
LEVELS = 3


class Mind(NamedTuple):
    """Room to think: a list of plans and their chances for each level of looking ahead."""

    network: Network
    tree: Tree
    plans: Numbers
    chances: Floats


@compiled
def new_mind(weights: Floats, room: int) -> Mind:
    plans = np.empty((LEVELS, MAX_PLANS, ROW), np.int64)
    chances = np.empty((LEVELS, MAX_PLANS), np.float32)
    return Mind(new_network(weights), new_tree(room), plans, chances)


@inner
def pile_of(layout: Layout, plan: Numbers) -> int:
    """How many cards are face down in the pile that a plan uncovers."""
    return int(layout.depth[plan[STEP] % HOME])


@compiled
def glance(mind: Mind, level: int, layout: Layout, state: State, effort: int) -> tuple[int, float]:
    """List a state's plans with the network's estimates. Returns their number and the best."""
    plans, chances = mind.plans[level], mind.chances[level]
    if not covering(layout, state):
        sure = layout.draw == 1 or not state.stock
        return 0, 1.0 if sure or find_plans(layout, state, mind.tree, plans, effort) else 0.0
    found = find_plans(layout, state, mind.tree, plans, effort)
    best = 0.0
    for index in range(found):
        plan = plans[index]
        chances[index] = estimate(mind.network, layout, state_in(plan), pile_of(layout, plan))
        best = max(best, chances[index])
    return found, best


@compiled
def weigh(mind: Mind, layout: Layout, state: State, widths: tuple[int, int]) -> int:
    """List a state's plans at level 0, with their chances, and return their number.

    At most `widths[0]` of them are followed one card further, and `widths[1]` two cards. Those
    that fall behind are given a chance of -1. The tree is left holding the way to each plan.
    """
    found, _ = glance(mind, 0, layout, state, FIRST_EFFORT)
    plans, chances = mind.plans[0], mind.chances[0, :found]
    for depth in range(2):
        if not widths[depth] or _shortlist(chances, widths[depth], MARGINS[depth]) < 2:
            break
        for index in range(found):
            if chances[index] >= 0:
                if depth:
                    chances[index] = _two_cards_on(mind, layout, plans[index])
                else:
                    chances[index] = _one_card_on(mind, 1, layout, plans[index])
    find_plans(layout, state, mind.tree, mind.plans[1], FIRST_EFFORT)
    return found


@inner
def _shortlist(chances: Floats, width: int, margin: float) -> int:
    """Keep the best few chances within a margin of the best, and return how many that is."""
    kept, floor = 0, 0.0
    for _ in range(width):
        best = -1
        for index in range(len(chances)):
            if not kept >> index & 1 and (best < 0 or chances[index] > chances[best]):
                best = index
        if best < 0 or chances[best] < floor:
            break
        kept |= 1 << best
        floor = max(floor, chances[best] - margin)
    for index in range(len(chances)):
        if not kept >> index & 1:
            chances[index] = -1
    return count(kept)


@compiled
def _one_card_on(mind: Mind, level: int, layout: Layout, plan: Numbers) -> float:
    state, pile = state_in(plan), pile_of(layout, plan)
    total, left = 0.0, unseen(state)
    while left:
        total += glance(mind, level, layout, turn_up(layout, state, pile, left & -left), EFFORT)[1]
        left &= left - 1
    return total / count(unseen(state))


@compiled
def _two_cards_on(mind: Mind, layout: Layout, plan: Numbers) -> float:
    state, pile = state_in(plan), pile_of(layout, plan)
    total, left = 0.0, unseen(state)
    while left:
        found, best = glance(mind, 1, layout, turn_up(layout, state, pile, left & -left), EFFORT)
        left &= left - 1
        if found:
            _shortlist(mind.chances[1, :found], 2, MARGINS[1])
            best = 0.0
            for index in range(found):
                if mind.chances[1, index] >= 0:
                    best = max(best, _one_card_on(mind, 2, layout, mind.plans[1, index]))
        total += best
    return total / count(unseen(state))
