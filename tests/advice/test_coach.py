import random
from collections import Counter

import pytest

from game.advice import coach
from game.advice.coach import Finding, Review
from game.rules import DRAW, Deal, DrawMode, apply, parse_moves, replay
from game.solver import Solution, Verdict, solve
from tests import known

WINNABLE = Deal(1, DrawMode.THREE).position()
LOST = Deal(100_002, DrawMode.THREE).position()
HARD = Deal(100_032, DrawMode.THREE).position()  # Lost, in millions of visits.


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(coach, "COACH_VISITS", 2000)


def test_the_outlook_is_yes_or_no():
    assert coach.outlook(WINNABLE) is Verdict.WINNABLE
    assert coach.outlook(LOST) is Verdict.UNWINNABLE


def test_the_way_to_win_is_shortened():
    way = coach.way_to_win(WINNABLE)
    assert replay(WINNABLE, way.moves).is_won
    assert len(way.moves) < len(solve(WINNABLE).moves)


def test_a_lost_game_has_no_way_to_win():
    way = coach.way_to_win(LOST)
    assert (way.verdict, way.moves) == (Verdict.UNWINNABLE, ())


def test_could_not_tell_is_never_lost(hurried):
    assert coach.outlook(HARD) is coach.way_to_win(HARD).verdict is Verdict.UNKNOWN
    assert coach.review(HARD, [DRAW] * 5) == Review(Finding.COULD_NOT_TELL)


def test_the_named_move_is_the_one_that_lost(monkeypatch):
    monkeypatch.setattr(coach, "COACH_VISITS", 500_000)
    deals = {(row["draw"], row["cards"]): row["verdict"] for row in known.rows("deals")}
    rows = [row for row in known.rows("positions") if row["verdict"] == "unwinnable"]
    findings = Counter()
    for row in rows:
        start, line = known.dealt(row), parse_moves(row["moves"])
        found = coach.review(start, line)
        findings[found.finding] += 1
        if found.finding is Finding.NEVER_WINNABLE:
            assert deals[row["draw"], row["cards"]] == "unwinnable"
        if found.finding is Finding.LOST_AT_MOVE:
            before = replay(start, line[: found.index])
            assert (found.position, found.move) == (before, line[found.index])
            assert replay(before, solve(before).moves).is_won
            assert solve(apply(before, found.move)).verdict is Verdict.UNWINNABLE
    assert findings[Finding.LOST_AT_MOVE] > 100
    assert findings[Finding.LOST_AT_MOVE] + findings[Finding.NEVER_WINNABLE] >= 0.95 * len(rows)


@pytest.mark.parametrize("draws", [0, 1, 30])
def test_a_deal_that_was_never_winnable_blames_no_move(draws):
    assert coach.review(LOST, [DRAW] * draws) == Review(Finding.NEVER_WINNABLE)


@pytest.mark.parametrize("played", [0, 40, None])
def test_a_game_that_can_still_be_won_blames_no_move(played):
    line = solve(WINNABLE).moves[:played]
    expected = Review(Finding.STILL_WINNABLE, len(line), replay(WINNABLE, line))
    assert coach.review(WINNABLE, line) == expected


def scripted_review(monkeypatch, script):
    """Review a line whose positions are won (w), lost (l) or undecided (?), as the script says."""
    line, spent = [DRAW] * (len(script) - 1), []
    verdicts = {"w": Verdict.WINNABLE, "l": Verdict.UNWINNABLE, "?": Verdict.UNKNOWN}

    def scripted(index, visits):
        spent.append(visits if script[index] == "?" else 0)
        return Solution(verdicts[script[index]], visits=spent[-1])

    monkeypatch.setattr(coach, "apply", lambda index, _: index + 1)
    monkeypatch.setattr(coach, "solve", scripted)
    found = coach.review(0, line)
    assert sum(spent) <= 2 * coach.COACH_VISITS
    return found


@pytest.mark.parametrize(
    ("script", "finding", "index"),
    [
        ("wl", Finding.LOST_AT_MOVE, 0),
        ("??????wll", Finding.LOST_AT_MOVE, 6),
        ("wwl??????", Finding.LOST_AT_MOVE, 1),
        ("l????????", Finding.NEVER_WINNABLE, None),
        ("www?lll", Finding.LOST_SOMEWHERE, 2),
        ("?l", Finding.LOST_SOMEWHERE, None),
        ("www???", Finding.COULD_NOT_TELL, 2),
        ("?", Finding.COULD_NOT_TELL, None),
    ],
)
def test_a_review_looks_on_both_sides_of_a_doubt(monkeypatch, script, finding, index):
    found = scripted_review(monkeypatch, script)
    assert (found.finding, found.index) == (finding, index)


def test_a_review_claims_only_what_was_proved(monkeypatch):
    rng = random.Random(1)
    for _ in range(1000):
        truth = "w" * rng.randint(0, 12) + "l" * rng.randint(0, 12) or "w"
        script = "".join(rng.choice([verdict, verdict, "?"]) for verdict in truth)
        found = scripted_review(monkeypatch, script)
        assert found.index is None or script[found.index] == "w"
        assert (found.move is not None) == (found.finding is Finding.LOST_AT_MOVE)
        match found.finding:
            case Finding.LOST_AT_MOVE:
                assert script[found.index + 1] == "l"
            case Finding.NEVER_WINNABLE:
                assert script[0] == "l"
            case Finding.LOST_SOMEWHERE:
                assert "l" in script
            case Finding.STILL_WINNABLE:
                assert script[-1] == "w"
            case Finding.COULD_NOT_TELL:
                assert script[-1] == "?"
