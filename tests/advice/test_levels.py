import random

import pytest

from game.advice.dealer import deal_verdict
from game.advice.levels import Level, grade, graded_deal
from game.rules import Deal, DrawMode
from game.solver import Verdict
from tests.benchmarks.levels import simple_player_wins


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("draw", DrawMode)
def test_a_graded_deal_is_winnable_and_of_its_level(draw, level):
    deal = graded_deal(draw, level, random.Random(1))
    assert (deal.draw, grade(deal), deal_verdict(deal)) == (draw, level, Verdict.WINNABLE)


def test_graded_deals_are_fresh():
    assert len({graded_deal(DrawMode.ONE, Level.EASY) for _ in range(3)}) == 3


@pytest.mark.parametrize(
    ("draw", "initials"), [(1, "emmeehmmemmhemhhemhh"), (3, "ehmmmhhmmhmhhhhhemhh")]
)
def test_every_machine_gives_the_same_grades(draw, initials):
    assert "".join(grade(Deal(n, DrawMode(draw)))[0] for n in range(1, 21)) == initials


@pytest.mark.parametrize("draw", DrawMode)
def test_another_player_wins_more_of_the_easier_deals(draw):
    rng = random.Random(2)
    easy, medium, hard = (
        sum(simple_player_wins(graded_deal(draw, level, rng).position()) for _ in range(25))
        for level in Level
    )
    assert easy > medium > hard
