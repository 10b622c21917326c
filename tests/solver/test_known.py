"""A sample of the answers in tests/data. The solver benchmark checks every row."""

import pytest

from game.rules import replay
from game.solver import Verdict, solve
from tests import known


def check(row, visits):
    position = known.reached(row)
    found = solve(position, visits=visits)
    assert found.verdict in (row["verdict"], Verdict.UNKNOWN), row
    if found.verdict is Verdict.WINNABLE:
        assert replay(position, found.moves).is_won, row
    else:
        assert found.moves == ()
    return found.verdict


@pytest.mark.parametrize("row", known.rows("cases"), ids=lambda row: row["case"])
def test_cases_that_broke_other_programs(row):
    assert check(row, 4_000_000) == row["verdict"]


def test_every_mid_game_position_is_decided():
    for row in known.rows("positions"):
        assert check(row, 1_000_000) == row["verdict"]


@pytest.mark.parametrize(("draw", "fewest"), [("1", 198), ("3", 190)])
def test_nearly_every_deal_is_soon_decided(draw, fewest):
    rows = [row for row in known.rows("deals") if row["draw"] == draw][:200]
    verdicts = [check(row, 500_000) for row in rows]
    assert verdicts.count(Verdict.WINNABLE) + verdicts.count(Verdict.UNWINNABLE) >= fewest
