from itertools import accumulate

import pytest

from game.advice.finish import finishing_line
from game.rules import Deal, DrawMode, Play, apply, parse_diagram, parse_moves, replay
from game.solver import solve
from tests import known


def cases(name):
    return [known.reached(row) for row in known.rows("cases") if row["case"] == name]


@pytest.mark.parametrize("position", cases("finish-needs-column-moves"))
def test_an_ending_that_needs_column_moves_is_finished(position):
    line = finishing_line(position)
    assert replay(position, line).is_won
    assert any(isinstance(move, Play) and move.column is not None for move in line)


@pytest.mark.parametrize("position", cases("all-face-up-yet-lost"))
def test_a_lost_ending_is_not_offered(position):
    assert position.face_down_count == 0
    assert finishing_line(position) is None


@pytest.mark.parametrize("draw", DrawMode)
def test_it_is_offered_from_the_last_turned_card_to_the_win(draw):
    finished = 0
    for number in range(1, 21):
        start = Deal(number, draw).position()
        line = solve(start, visits=50_000).moves
        for position in list(accumulate(line[:-1], apply, initial=start))[::5]:
            if position.face_down_count:
                assert finishing_line(position) is None
            else:
                assert replay(position, finishing_line(position)).is_won
                finished += 1
    assert finished > 50


def test_a_plain_ending_goes_home_lowest_card_first():
    position = parse_diagram("foundations: KC KD JH TS\n1: KS QH JS\n2: KH\nstock: QS")
    assert finishing_line(position) == parse_moves("JS-F QH-F KH-F D QS-F KS-F")


@pytest.mark.parametrize("diagram", ["foundations: KC KD KH KS", "1: AS"])
def test_a_won_game_or_part_of_a_pack_is_not_offered(diagram):
    assert finishing_line(parse_diagram(diagram)) is None
