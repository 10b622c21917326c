import random
from statistics import median

import pytest

from game.rules import DRAW, Deal, DrawMode, parse_diagram, parse_moves, replay
from game.solver import shorten, solve
from tests import known
from tests.solver.plain import ending


@pytest.mark.parametrize(("draw", "most"), [("1", 160), ("3", 135)])
def test_lines_are_short_enough_to_follow(draw, most):
    lengths = []
    for row in [row for row in known.rows("deals") if row["draw"] == draw][:20]:
        position = known.dealt(row)
        if moves := solve(position, visits=100_000).moves:
            line = shorten(position, moves)
            assert replay(position, line).is_won
            lengths.append(len(line))
    assert median(lengths) <= most


@pytest.mark.parametrize("draw", DrawMode)
def test_a_shortened_line_wins_and_is_no_longer(draw):
    rng, shortened = random.Random(5), 0
    for _ in range(60):
        position = ending(rng, draw, rng.randint(1, 24))
        if moves := solve(position).moves:
            line = shorten(position, moves)
            assert replay(position, line).is_won
            assert len(line) <= len(moves)
            shortened += len(line) < len(moves)
    assert shortened > 10


@pytest.mark.parametrize("row", known.rows("numbered")[:6], ids=lambda row: row["number"])
def test_another_programs_line_can_be_shortened(row):
    position, moves = known.dealt(row), parse_moves(row["moves"])
    line = shorten(position, moves)
    assert replay(position, line).is_won
    assert len(line) < len(moves)


def test_idle_moves_are_dropped():
    position = parse_diagram("foundations: KC KD KH JS\n1: KS\nstock: QS")
    line = parse_moves("D D D KS-2 QS-F KS-3 KS-F")
    assert shorten(position, line) == parse_moves("D QS-F KS-F")


@pytest.mark.parametrize("moves", ["", "KS-1 KS-F"])
def test_a_won_game_needs_no_moves(moves):
    assert shorten(parse_diagram("foundations: KC KD KH KS"), parse_moves(moves)) == ()


def test_a_line_that_does_not_win_is_refused():
    with pytest.raises(ValueError, match="only a winning line"):
        shorten(Deal(1, DrawMode.ONE).position(), [DRAW])


def test_part_of_a_pack_is_refused():
    with pytest.raises(ValueError, match="each of the 52 cards once"):
        shorten(parse_diagram("1: AS"), parse_moves("AS-F"))
