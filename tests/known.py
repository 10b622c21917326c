"""The deals and positions in tests/data, whose answers are known."""

import csv
from functools import cache
from pathlib import Path

from game.rules import DrawMode, Position, parse_deal, parse_moves, replay


@cache
def rows(name):
    with (Path(__file__).parent / "data" / f"{name}.tsv").open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def dealt(row):
    return Position.deal(parse_deal(row["cards"]), DrawMode(int(row["draw"])))


def reached(row):
    """The position after the row's moves."""
    return replay(dealt(row), parse_moves(row.get("moves", "")))


def winning_line(number, draw):
    """A whole winning game of a numbered deal, as a list of moves in notation."""
    key = (str(number), str(draw))
    return next(row for row in rows("numbered") if (row["number"], row["draw"]) == key)[
        "moves"
    ].split()
