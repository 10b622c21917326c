"""Learn the weights that hints use. The same arguments always give the same weights."""

import argparse
from pathlib import Path

from game.advice.player.network import save_weights, weights_file
from game.advice.player.training.learning import fresh_weights, train
from game.rules import DrawMode


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("draw", type=int, choices=(1, 3), help="cards turned at a time")
    parser.add_argument("games", type=int, help="how many shuffles to learn from")
    parser.add_argument("--rate", type=float, default=0.01, help="the learning rate at the start")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="default: replace the weights that hints use")
    options = parser.parse_args()
    out = options.out or weights_file(options.draw)
    if options.games < 1:
        parser.error("games must be at least 1")
    if not out.parent.is_dir():
        parser.error(f"there is no folder {out.parent}")
    weights = fresh_weights(options.seed)
    train(weights, DrawMode(options.draw), options.games, options.rate, options.seed)
    save_weights(weights, out)


if __name__ == "__main__":
    main()
