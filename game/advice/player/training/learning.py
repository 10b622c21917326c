"""Learn the network's weights by self-play.

The player plays fresh shuffles by its own estimates, and each estimate is then pulled towards
those that followed it and the result (TD(lambda), with a replay memory).
"""

import random
import time
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from game.advice.player.features import FACTS, MAX_FACTS, describe
from game.advice.player.lookahead import EFFORT, ROOM, Mind, glance, new_mind, pile_of
from game.advice.player.network import (
    BIAS,
    OUTPUT,
    ROWS,
    SECOND,
    WIDTH,
    Floats,
    add_scaled,
    forward,
)
from game.advice.player.plans import STEP, state_in, turn_up
from game.rules import PACK, DrawMode, Position
from game.solver.compiler import Numbers, inner
from game.solver.state import HOME, Layout, State
from game.solver.translation import encode

LAMBDA = 0.5
EXPLORATION = 0.06  # How often the player tries a plan at random.
REPLAYS = 3  # How often each estimate is learnt from, on average.
MEMORY = 400_000
RARE = 0.02  # Facts learn faster the rarer they are, down to this frequency.

_Function = TypeVar("_Function", bound=Callable[..., Any])


def _compiled_afresh(function: _Function) -> _Function:
    """Compile without a cache, in which an edit to the player would go unnoticed."""
    return cast(_Function, numba.njit(function))


class Memory(NamedTuple):
    """The latest plans' facts, and what each estimate should have been."""

    facts: NDArray[np.int16]
    sizes: Numbers
    targets: Floats
    frequency: Floats


def train(weights: Floats, draw: DrawMode, games: int, rate: float, seed: int) -> None:
    """Improve the weights in place, at a rate that falls to nothing."""
    mind = new_mind(weights, ROOM)
    memory = Memory(
        np.empty((MEMORY, MAX_FACTS), np.int16),
        np.empty(MEMORY, np.int64),
        np.empty(MEMORY, np.float32),
        np.zeros(FACTS, np.float32),
    )
    shuffler, pack = random.Random(seed), list(PACK)
    stored, wins, report = 0, 0.0, max(games // 20, 1)
    for game in range(games):
        shuffler.shuffle(pack)
        layout, state = encode(Position.deal(pack, draw))
        blind = layout._replace(beneath=np.zeros_like(layout.beneath))
        before, chance = stored, shuffler.getrandbits(31)
        won, stored = _play(mind, blind, layout.beneath, state, memory, stored, chance)
        _replay(mind, memory, stored, (stored - before) * REPLAYS, rate * (1 - game / games))
        wins += won
        if (game + 1) % report == 0:
            print(f"{game + 1} games, {time.process_time():.0f} s: {wins / report:.1%}", flush=True)
            wins = 0


@_compiled_afresh
def _play(
    mind: Mind,
    layout: Layout,
    beneath: Numbers,
    state: State,
    memory: Memory,
    stored: int,
    seed: int,
) -> tuple[float, int]:
    """Play one game into the memory. Returns 1 for a win, and how many plans are now stored."""
    np.random.seed(seed)
    bests, explored = np.empty(HOME), np.empty(HOME, np.bool_)
    turns = 0
    while True:
        found, bests[turns] = glance(mind, 0, layout, state, EFFORT)
        if not found:
            break
        choice = int(np.argmax(mind.chances[0, :found]))
        if np.random.random() < EXPLORATION:
            choice = np.random.randint(found)
        explored[turns] = mind.chances[0, choice] < bests[turns]
        plan = mind.plans[0, choice]
        state, pile = state_in(plan), pile_of(layout, plan)
        slot, facts = (stored + turns) % MEMORY, mind.network.facts
        memory.sizes[slot] = describe(layout, state, pile, mind.network.places, facts)
        for index in range(memory.sizes[slot]):
            memory.facts[slot, index] = facts[index]
            memory.frequency[facts[index]] += 1
        state = turn_up(layout, state, pile, beneath[plan[STEP] % HOME])
        turns += 1
    target = bests[turns]
    for turn in range(turns - 1, -1, -1):
        memory.targets[(stored + turn) % MEMORY] = target
        target = bests[turn] + (0 if explored[turn] else LAMBDA * (target - bests[turn]))
    return bests[turns], stored + turns


@_compiled_afresh
def _replay(mind: Mind, memory: Memory, stored: int, times: int, rate: float) -> None:
    weights, layers, _, facts = mind.network
    pulls = np.empty((2, WIDTH), np.float32)
    for _ in range(times):
        slot = np.random.randint(min(stored, MEMORY))
        size = memory.sizes[slot]
        for index in range(size):
            facts[index] = memory.facts[slot, index]
        error = memory.targets[slot] - forward(weights, facts[:size], layers)
        _learn_upper_layers(weights, layers, pulls, np.float32(error), np.float32(rate))
        for fact in facts[:size]:
            rarity = np.sqrt(RARE / (RARE + memory.frequency[fact] / stored))
            add_scaled(weights[fact], pulls[0], np.float32(rate * rarity))


@inner
def _learn_upper_layers(
    weights: Floats, layers: Floats, pulls: Floats, error: np.float32, rate: np.float32
) -> None:
    """One step down the cross-entropy, leaving the pull on each unit's input in `pulls`."""
    for unit in range(WIDTH):
        pulls[1, unit] = error * weights[OUTPUT, unit] * (layers[1, unit] > 0)
        weights[OUTPUT, unit] += rate * error * max(layers[1, unit], np.float32(0))
    add_scaled(weights[BIAS], pulls[1], rate)
    for unit in range(WIDTH):
        pull = np.float32(0)
        if layers[0, unit] > 0:
            row = weights[SECOND + unit]
            for other in range(WIDTH):
                pull += row[other] * pulls[1, other]
            add_scaled(row, pulls[1], rate * layers[0, unit])
        pulls[0, unit] = pull


def fresh_weights(seed: int) -> Floats:
    """Facts start at nothing, so that those never met stay so and take no room in the file."""
    generator = np.random.default_rng(seed)
    weights = np.zeros((ROWS, WIDTH), np.float32)
    weights[FACTS - 200 : FACTS] = generator.normal(0.05, 0.1, (200, WIDTH))
    weights[SECOND:] = generator.normal(0, 0.15, (ROWS - SECOND, WIDTH))
    return weights
