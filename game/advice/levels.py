"""Easy, Medium and Hard: winnable deals, graded by how often a casual player wins them."""

import itertools
import random
from enum import StrEnum

from game.advice.dealer import LARGEST_FRESH_NUMBER, deal_verdict, winnable_deals
from game.rules import Deal, DrawMode
from game.solver import Verdict

TRIES = 40


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


# The fewest wins in `TRIES` that earn each level. Anything less is Hard.
_FEWEST_WINS = {
    DrawMode.ONE: {Level.EASY: 32, Level.MEDIUM: 4},
    DrawMode.THREE: {Level.EASY: 22, Level.MEDIUM: 2},
}


def grade(deal: Deal) -> Level:
    """The level of a winnable deal, the same on every machine."""
    from game.advice.player.casual import count_wins
    from game.solver.translation import encode

    wins = count_wins(*encode(deal.position()), TRIES)
    earned = (level for level, fewest in _FEWEST_WINS[deal.draw].items() if wins >= fewest)
    return next(earned, Level.HARD)


def graded_deal(draw: DrawMode, level: Level, rng: random.Random | None = None) -> Deal:
    """A fresh winnable deal of that level."""
    rng = rng or random.SystemRandom()
    # Grading is quicker than solving, so it goes first. But lost deals would all pass for Hard.
    shuffles = (Deal(rng.randint(1, LARGEST_FRESH_NUMBER), draw) for _ in itertools.count())
    deals = winnable_deals(draw, rng) if level == Level.HARD else shuffles
    graded = (deal for deal in deals if grade(deal) == level)
    return next(deal for deal in graded if deal_verdict(deal) is Verdict.WINNABLE)
