"""How often following the hints wins, and what a hint and a dead-end check cost."""

import argparse
import math
import statistics
import time

from game.advice.hints import choice, hint, is_dead_end, warm_up
from game.advice.seen import Seen
from game.rules import DrawMode, apply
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


def report(draw, games, cached):
    deals = [row for row in known.rows("deals") if int(row["draw"]) == draw][:games]
    results, lengths, hint_times, check_times = [], [], [], []
    for row in deals:
        position, moves = known.dealt(row), 0
        while True:
            seen = Seen.of(position)
            if not cached:
                choice._plans.cache_clear()
            timed(check_times, is_dead_end, seen)
            if not (move := timed(hint_times, hint, seen).move):
                break
            position, moves = apply(position, move), moves + 1
        results.append(position.is_won)
        lengths += [moves] * position.is_won
    print(draw.label)
    for first in sorted({min(300, len(deals)), len(deals)}):
        print(f"  first {first} deals: won {share(sum(results[:first]), first)}")
    print(f"  moves in a won game: median {statistics.median(lengths):.0f}")
    print(f"  hint: {spread(hint_times)}")
    print(f"  dead-end check: {spread(check_times)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each mode, at most 1,000")
    parser.add_argument("--uncached", action="store_true", help="plan every hint afresh")
    options = parser.parse_args()
    warm_up()
    for draw in DrawMode:
        report(draw, options.games, cached=not options.uncached)


if __name__ == "__main__":
    main()
