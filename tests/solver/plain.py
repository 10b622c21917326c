"""Searches with no pruning at all, and seeded positions to compare the solver with them on."""

import heapq
import itertools

import numba

from game.rules import (
    COLUMNS,
    KING,
    SUITS,
    Card,
    Column,
    Position,
    apply,
    legal_moves,
)
from game.solver import Verdict
from game.solver.state import HOME, after, is_won, legal_steps
from game.solver.translation import encode


def verdict_by_the_rules(position, limit):
    """Try every move that the rules engine allows, in at most `limit` positions."""
    order = itertools.count()
    seen, queue = {_name(position)}, [((), 0, position)]
    while queue:
        position = heapq.heappop(queue)[-1]
        if position.is_won:
            return Verdict.WINNABLE
        if len(seen) > limit:
            return Verdict.UNKNOWN
        for move in legal_moves(position):
            following = apply(position, move)
            if (name := _name(following)) not in seen:
                seen.add(name)
                distance = following.face_down_count, -sum(following.foundations)
                heapq.heappush(queue, (distance, next(order), following))
    return Verdict.UNWINNABLE


def _name(position):
    return frozenset(position.columns), position.stock, position.waste


def verdict_by_every_step(position, limit):
    """Try every legal step of the solver's own model, in at most `limit` states."""
    return list(Verdict)[_every_step(*encode(position), limit)]


@numba.njit
def _every_step(layout, start, limit):
    seen, stack = {start[:]}, [start]
    while stack:
        state = stack.pop()
        if is_won(state):
            return 0
        if len(seen) > limit:
            return 2
        to_home, to_column = legal_steps(layout, state)
        for step in range(2 * HOME):
            if (to_home if step & HOME else to_column) >> step % HOME & 1:
                following = after(layout, state, step)
                if following[:] not in seen:
                    seen.add(following[:])
                    stack.append(following)
    return 1


def ending(rng, draw, size):
    """A position with `size` cards away from home, most of them in a few deep columns."""
    heights = [KING] * len(SUITS)
    weights = [rng.uniform(1, 4) for _ in SUITS]
    while sum(heights) > KING * len(SUITS) - size:
        (suit,) = rng.choices(range(len(SUITS)), weights)
        heights[suit] = max(heights[suit] - 1, 0)
    cards = [
        Card(rank, suit)
        for suit, height in zip(SUITS, heights, strict=True)
        for rank in range(height + 1, KING + 1)
    ]
    rng.shuffle(cards)
    stock = [cards.pop() for _ in range(rng.randint(0, size * 2 // 3))]
    piles = [[] for _ in range(COLUMNS)]
    used = rng.randint(1, COLUMNS)
    for index, card in enumerate(cards):
        piles[index if index < used else rng.randrange(min(used, 3))].append(card)
    columns = tuple(Column(tuple(pile[:-1]), tuple(pile[-1:])) for pile in piles)
    waste = rng.randint(0, len(stock))
    position = Position(draw, columns, tuple(stock[waste:]), tuple(stock[:waste]), tuple(heights))
    return wander(rng, position, rng.randint(0, 4))[-1]


def wander(rng, position, moves):
    """The positions along a line of random moves."""
    positions = [position]
    while len(positions) <= moves and (choices := legal_moves(positions[-1])):
        positions.append(apply(positions[-1], rng.choice(choices)))
    return positions
