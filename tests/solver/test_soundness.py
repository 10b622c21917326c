"""No shortcut loses a win. Each is checked against a search that does without it."""

import random
from collections import Counter
from dataclasses import replace
from itertools import accumulate

import numpy as np
import pytest

from game.rules import PACK, Column, Deal, DrawMode, apply, legal_moves, parse_diagram, replay
from game.solver import Verdict, solve
from game.solver.relaxed import attempt_relaxed
from game.solver.search import attempt
from game.solver.seen import BUCKET
from game.solver.translation import encode, moves_for
from game.solver.verdicts import GAVE_UP, LOST, WON
from tests.solver.plain import ending, verdict_by_every_step, verdict_by_the_rules, wander

pytestmark = pytest.mark.parametrize("draw", DrawMode)


def table(size=1 << 14):
    return np.zeros(size, np.int64)


def outcomes(position, visits=10_000):
    """How each of the games that `solve` shares its budget between ends on its own."""
    layout, start = encode(position)
    return {
        "real": attempt(layout, start, table(), visits, 0)[0],
        "relaxed": attempt_relaxed(layout, start, table(), visits)[0],
        "draw one": attempt(layout._replace(draw=1), start, table(), visits, 0)[0],
    }


def with_the_rest_buried(diagram, draw):
    """The diagram, with the cards that it leaves out under column 1, lowest uppermost."""
    position = parse_diagram(diagram)
    rest = sorted(set(PACK) - set(position.cards()), reverse=True)
    first, *others = position.columns
    return replace(position, draw=draw, columns=(Column((*rest, *first.down), first.up), *others))


@pytest.mark.parametrize(
    "diagram",
    [
        pytest.param(
            "foundations: 7C 6D 7H 5S\n1: 9H\n2: 9C 8H 7S\n3: 9S\nstock: 8D",
            id="a stock card takes a run so that its twin can go home",
        ),
        pytest.param(
            "foundations: 7C 6D 6H 5S\n1: 9D\n2: 9C\n3: <7D> 7S\nstock: 8D 8H",
            id="the twin that was not lent must go home",
        ),
        pytest.param(
            "foundations: QC 6D TH QS\n1: <7D> <KH> <QD> <9D> TD\n3: KS\nstock: QH JD JH 8D KD KC",
            id="only the size of the waste tells a win from a loss",
        ),
    ],
)
def test_a_win_that_rests_on_one_exception_is_found(draw, diagram):
    position = with_the_rest_buried(diagram, draw)
    assert LOST not in outcomes(position).values()
    assert replay(position, solve(position).moves).is_won


def test_verdicts_match_an_exhaustive_search_over_the_rules(draw):
    rng, agreed = random.Random(1), Counter()
    for _ in range(200):
        position = ending(rng, draw, rng.randint(8, 16))
        expected = verdict_by_the_rules(position, limit=400)
        if expected is not Verdict.UNKNOWN:
            assert solve(position).verdict is expected, position
            agreed[expected] += 1
    assert agreed[Verdict.WINNABLE] > 100
    assert agreed[Verdict.UNWINNABLE] > 10


def test_no_game_is_lost_where_an_unpruned_search_wins(draw):
    rng, confirmed = random.Random(2), Counter()
    for _ in range(2500):
        position = ending(rng, draw, rng.randint(16, 44))
        if losers := [game for game, end in outcomes(position).items() if end == LOST]:
            expected = verdict_by_every_step(position, limit=3000)
            assert expected is not Verdict.WINNABLE, (losers, position)
            confirmed.update(losers * (expected is Verdict.UNWINNABLE))
    assert min(confirmed[game] for game in ("real", "relaxed", "draw one")) > 500


def test_no_legal_move_turns_a_loss_into_a_win(draw):
    """Just after a losing move is where a win is nearest, and so most easily overlooked."""
    rng, checked = random.Random(3), 0
    for number in range(1, 151):
        line = wander(rng, Deal(number, draw).position(), 120)[::4]
        lost = next((p for p in line if solve(p, visits=3000).verdict is Verdict.UNWINNABLE), None)
        for move in legal_moves(lost) if lost else ():
            assert solve(apply(lost, move), visits=3000).verdict is not Verdict.WINNABLE, lost
            checked += 1
    assert checked > 100


def test_no_game_is_lost_along_a_winning_line(draw):
    checked = 0
    for number in range(1, 61):
        start = Deal(number, draw).position()
        for position in accumulate(solve(start, visits=50_000).moves[:-1], apply, initial=start):
            if position.face_down_count and position != start:
                assert LOST not in outcomes(position, visits=1000).values(), position
                checked += 1
    assert checked > 3000


@pytest.mark.parametrize("size", [4 * BUCKET, 1 << 14], ids=["overflowing", "roomy"])
def test_interrupted_attempts_hide_no_win_from_later_ones(draw, size):
    rng, wins = random.Random(4), 0
    for _ in range(400):
        position = ending(rng, draw, rng.randint(20, 40))
        if solve(position, visits=5000).verdict is not Verdict.WINNABLE:
            continue
        layout, start = encode(position)
        seen = table(size)
        for seed in range(200):
            outcome, _, steps = attempt(layout, start, seen, 1 + 2 * seed, seed)
            if outcome != GAVE_UP:
                assert outcome == WON, position
                assert replay(position, moves_for(position, steps.tolist())).is_won
                wins += 1
                break
    assert wins > 100
