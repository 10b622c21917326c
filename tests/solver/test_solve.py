import subprocess
import sys
from dataclasses import replace

import pytest

from game.rules import Deal, DrawMode, parse_diagram, parse_moves, replay
from game.solver import Solution, Verdict, budget, solve
from tests import known

HARD = Deal(100_032, DrawMode.THREE).position()  # Lost, in millions of visits.
SLOW_WIN = Deal(46, DrawMode.THREE).position()


def test_a_won_game_needs_no_moves():
    won = replay(Deal(1, DrawMode.ONE).position(), parse_moves(" ".join(known.winning_line(1, 1))))
    assert solve(won) == Solution(Verdict.WINNABLE)


@pytest.mark.parametrize("visits", [0, 1, 499, 500, 501, 12_345])
def test_a_spent_budget_is_unknown_and_is_never_overspent(visits):
    assert solve(HARD, visits=visits) == Solution(Verdict.UNKNOWN, visits=visits)


def test_a_spent_clock_is_unknown():
    assert solve(HARD, seconds=0).verdict is Verdict.UNKNOWN


def test_a_larger_budget_finds_the_same_line():
    found = solve(SLOW_WIN)
    assert found.verdict is Verdict.WINNABLE
    assert solve(SLOW_WIN, visits=found.visits) == found == solve(SLOW_WIN, visits=10**30)
    assert solve(SLOW_WIN, visits=found.visits - 1).verdict is Verdict.UNKNOWN


def test_the_table_stops_growing(monkeypatch):
    sizes, attempt = set(), budget.attempt

    def watched(layout, start, seen, *rest):
        sizes.add(len(seen))
        return attempt(layout, start, seen, *rest)

    monkeypatch.setattr(budget, "attempt", watched)
    monkeypatch.setattr(budget, "LARGEST_TABLE", 1 << 13)
    solve(HARD, visits=200_000)
    assert max(sizes) == 1 << 13


def test_part_of_a_pack_is_refused():
    with pytest.raises(ValueError, match="each of the 52 cards once"):
        solve(parse_diagram("1: AS"))


def test_a_repeated_card_is_refused():
    with pytest.raises(ValueError, match="each of the 52 cards once"):
        solve(replace(HARD, stock=(HARD.stock[1], *HARD.stock[1:])))


def test_warming_up_leaves_nothing_to_compile():
    script = """
from numba.core import event
from game.rules import Deal, DrawMode
from game.solver import shorten, solve, warm_up

warm_up()
with event.install_recorder("numba:compiler_lock") as compiler:
    for draw in DrawMode:
        for number in (*range(1, 6), 100_032):
            position = Deal(number, draw).position()
            if moves := solve(position, visits=300_000).moves:
                shorten(position, moves)
print(len(compiler.buffer))
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout.split() == ["0"], run.stderr
