"""How often following the hints wins, and what a hint and a dead-end check cost."""

import argparse
import math
import statistics
import time

from game.advice.hints import choice, hint, is_dead_end, warm_up
from game.advice.seen import Seen
from game.rules import DRAW, DrawMode, apply
from tests import known


def share(wins, games):
    """A win rate with its 95% Wilson interval."""
    z = 1.96
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return f"{wins / games:.1%} ({centre - half:.1%} to {centre + half:.1%})"


def timed(times, function, seen):
    began = time.thread_time()
    answer = function(seen)
    times.append(1000 * (time.thread_time() - began))
    return answer


def spread(times):
    p99 = statistics.quantiles(times, n=100)[-1]
    return f"median {statistics.median(times):.3f}, p99 {p99:.3f}, most {max(times):.3f} ms"


def report(draw, games):
    deals = [row for row in known.rows("deals") if int(row["draw"]) == draw][:games]
    won, hint_times, planning_times, check_times = [], [], [], []
    for row in deals:
        position, moves = known.dealt(row), []
        while True:
            seen, planned = Seen.of(position), choice._plans.cache_info().misses
            timed(check_times, is_dead_end, seen)
            move = timed(hint_times, hint, seen).move
            if choice._plans.cache_info().misses > planned:
                planning_times.append(hint_times[-1])
            if not move:
                break
            position = apply(position, move)
            moves.append(move)
        if position.is_won:
            won.append(moves)
    winnable = sum(row["verdict"] == "winnable" for row in deals)
    length = statistics.median(map(len, won))
    draws = statistics.median(moves.count(DRAW) for moves in won)
    print(f"{draw.label}: won {len(won)} of {len(deals)}, {share(len(won), len(deals))}")
    print(f"  winnable with every card known: {winnable}")
    print(f"  a won game, at the median: {length:.0f} moves, {draws:.0f} draws and refills")
    print(f"  every hint: {spread(hint_times)}")
    print(f"  hints that plan afresh: {spread(planning_times)}")
    print(f"  dead-end check: {spread(check_times)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each mode, at most 1,000")
    parser.add_argument("--draw", type=int, choices=(1, 3), help="default: both")
    options = parser.parse_args()
    warm_up()
    for draw in DrawMode:
        if options.draw in (None, draw):
            report(draw, options.games)


if __name__ == "__main__":
    main()
