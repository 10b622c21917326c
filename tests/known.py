"""The deals and positions in tests/data, whose answers are known."""

import csv
from functools import cache
from pathlib import Path

from game.rules import Deal, DrawMode, Position, parse_deal, parse_moves, replay

# Deal 1 in Draw Three: the last draw buries the ten of diamonds, and with it the game.
LOSING_LINE = [
    "AH-F",
    "AS-F",
    "JS-1",
    "9D-2",
    "3H-4",
    "D",
    "4D-3",
    "3C-3",
    "QH-5",
    "KS-1",
    "D",
    "D",
]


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


def until_face_up(number, draw):
    """The start of a deal's winning line, as far as turning up its last column card."""
    line, position = winning_line(number, draw), Deal(number, DrawMode(draw)).position()
    for count, move in enumerate(line, 1):
        position = replay(position, parse_moves(move))
        if not position.face_down_count:
            return line[:count]
    raise AssertionError("a winning line turns up every card")
