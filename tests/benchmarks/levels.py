"""How a simple player that the grader does not use fares at each level, and the time to deal."""

import argparse
import random
import statistics
import time

from game.advice.levels import Level, graded_deal
from game.rules import DRAW, KING, DrawMode, apply, legal_moves
from tests.benchmarks.hints import share


def simple_move(position):
    """The textbook order: go home, move a whole run (longest pile first), play the waste."""
    plays = [move for move in legal_moves(position) if move != DRAW]
    runs = {up[0]: len(down) for down, up in position.columns if up and (down or up[0].rank < KING)}
    home = [play for play in plays if play.column is None]
    whole = sorted((play for play in plays if play.card in runs), key=lambda p: -runs[p.card])
    waste = [play for play in plays if play.card in position.waste[-1:]]
    return next(iter(home + whole + waste), DRAW)


def simple_player_wins(position):
    idle = 0
    while not position.is_won:
        move = simple_move(position)
        idle = idle + 1 if move == DRAW else 0
        left = len(position.stock + position.waste)
        if idle > 2 * left + 2 or (idle and not left):
            return False
        position = apply(position, move)
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300, help="for each level and mode")
    count = parser.parse_args().deals
    graded_deal(DrawMode.ONE, Level.EASY)
    rng = random.Random(2024)
    for draw in DrawMode:
        for level in Level:
            wins, times = 0, []
            for _ in range(count):
                began = time.thread_time()
                deal = graded_deal(draw, level, rng)
                times.append(1000 * (time.thread_time() - began))
                wins += simple_player_wins(deal.position())
            print(
                f"{draw.label}, {level}: wins {share(wins, count)}; dealt in "
                f"{statistics.median(times):.0f} ms at the median, "
                f"{statistics.quantiles(times, n=100)[-1]:.0f} ms at the 99th percentile"
            )


if __name__ == "__main__":
    main()
