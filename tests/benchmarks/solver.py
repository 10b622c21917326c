"""The solver on every known deal and position, beside other solvers. See docs/solver.md."""

import argparse
import sys
import time
import tracemalloc
from statistics import median
from typing import NamedTuple

from game.rules import SUITS, Deal, DrawMode, parse_deal, replay
from game.solver import Verdict, shorten, solve, warm_up
from tests import known

FEWEST_DEALS = {DrawMode.ONE: 0.99, DrawMode.THREE: 0.973}
FEWEST_POSITIONS = 0.995
LONGEST_MEDIAN = {DrawMode.ONE: 160, DrawMode.THREE: 135}
MOST_MB = 128
STUBBORN = Deal(100_569, DrawMode.THREE)
PYKSOLVE_STATES = 500_000  # It has no clock. This many take it more than a second.


class Run(NamedTuple):
    seconds: float
    decided: bool
    visits: int = 0
    moves: tuple = ()


def rows(name, draw):
    return [row for row in known.rows(name) if int(row["draw"]) == draw]


def ours(row, seconds):
    position = known.reached(row)
    began = time.thread_time()
    found = solve(position, seconds=seconds)
    took = time.thread_time() - began
    assert found.verdict in (row["verdict"], Verdict.UNKNOWN), f"a wrong verdict: {row}"
    assert replay(position, found.moves).is_won == (found.verdict is Verdict.WINNABLE), row
    return Run(took, found.verdict is not Verdict.UNKNOWN, found.visits, found.moves)


def recorded(row):
    return Run(float(row["peer_cpu_ms"]) / 1000, decided=True)


def pyksolve(row):
    """Its quick search and then, since that proves no loss, its full one."""
    from pyksolve.solver import Solitaire, SolveResult

    game = Solitaire()
    cards = parse_deal(row["cards"])
    game.load_solitaire("".join(f"{card.rank:02}{SUITS.index(card.suit) + 1}" for card in cards))
    began = time.thread_time()
    game.reset_game(int(row["draw"]))
    game.solve_fast(0, 0, PYKSOLVE_STATES)
    verdict = Verdict.WINNABLE if game.foundation_count == len(cards) else Verdict.UNKNOWN
    if verdict is Verdict.UNKNOWN and time.thread_time() - began < 1:
        game.reset_game(int(row["draw"]))
        verdicts = {
            SolveResult.CouldNotComplete: Verdict.UNKNOWN,
            SolveResult.Impossible: Verdict.UNWINNABLE,
        }
        verdict = verdicts.get(game.solve_minimal(PYKSOLVE_STATES), Verdict.WINNABLE)
    return Run(time.thread_time() - began, decided=verdict == row["verdict"])


def share(runs, seconds):
    return sum(run.decided and run.seconds <= seconds for run in runs) / len(runs)


def show(name, runs):
    print(
        f"  {name:<34} {share(runs, 0.2):6.1%} in 0.2 s, {share(runs, 1):6.1%} in 1 s, "
        f"median {1000 * median(run.seconds for run in runs):.2f} ms",
        flush=True,
    )


def deals_pass(draw, options):
    deals = rows("deals", draw)
    runs = [ours(row, options.seconds) for row in deals]
    print(draw.label)
    show(f"ours, {len(runs):,} deals", runs)
    show("lonelybot, as recorded", [recorded(row) for row in deals])
    if sample := options.peer_deals:
        show(f"ours, first {sample}", runs[:sample])
        show(f"pyksolve, first {sample}", [pyksolve(row) for row in deals[:sample]])
    rate = sum(run.visits for run in runs) / sum(run.seconds for run in runs)
    print(f"  {rate / 1e6:.1f}M visits a second; {sum(not run.decided for run in runs)} undecided")

    wins = [
        (known.dealt(row), run.moves) for row, run in zip(deals, runs, strict=True) if run.moves
    ]
    lengths, times = [], []
    for position, moves in wins[: options.lines]:
        began = time.thread_time()
        line = shorten(position, moves)
        times.append(time.thread_time() - began)
        assert replay(position, line).is_won
        lengths.append(len(line))
    print(
        f"  {len(lengths)} lines: median {median(len(moves) for _, moves in wins[: options.lines])}"
        f" moves as found, {median(lengths)} shortened, in {1000 * median(times):.0f} ms",
        flush=True,
    )
    return share(runs, 1) >= FEWEST_DEALS[draw] and median(lengths) <= LONGEST_MEDIAN[draw]


def positions_pass():
    runs = [ours(row, 1) for row in known.rows("positions")]
    print("Both modes")
    show(f"ours, {len(runs)} positions", runs)
    show("lonelybot, as recorded", [recorded(row) for row in known.rows("positions")])
    cases_decided = all(ours(row, 10).decided for row in known.rows("cases"))
    return share(runs, 0.2) >= FEWEST_POSITIONS and cases_decided


def peak_megabytes():
    """The most that a search holds at once, in a search long enough to fill its table."""
    tracemalloc.start()  # NumPy and Numba both report their arrays to it.
    visits = solve(STUBBORN.position(), visits=10_000_000).visits
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert visits == 10_000_000, "choose a harder deal"
    return peak / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="for each deal")
    parser.add_argument("--peer-deals", type=int, default=30, help="for pyksolve, in each mode")
    parser.add_argument("--lines", type=int, default=1000, help="to shorten, in each mode")
    options = parser.parse_args()
    warm_up()
    passes = [*(deals_pass(draw, options) for draw in DrawMode), positions_pass()]
    print(f"One search holds at most {(peak := peak_megabytes()):.0f} MB.")
    return 0 if all(passes) and peak <= MOST_MB else "A target was missed."


if __name__ == "__main__":
    sys.exit(main())
