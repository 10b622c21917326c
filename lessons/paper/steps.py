"""A line of moves as instructions for someone holding real cards."""

from collections.abc import Callable, Iterator
from itertools import accumulate, groupby

from game.rules import Card, Move, Play, Position, Suit, apply

_SYMBOLS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}
_TIMES = {1: "once", 2: "twice"}

_Turn = tuple[Position, Move]


def short_name(card: Card) -> str:
    return str(card)[0].replace("T", "10") + _SYMBOLS[card.suit]


def steps(start: Position, moves: tuple[Move, ...]) -> list[str]:
    """One sentence a step. Draws in a row are one step, and so are cards going home in a row."""
    turns = zip(accumulate(moves, apply, initial=start), moves, strict=False)
    return [
        sentence for tell, alike in groupby(turns, key=_teller) for sentence in tell(list(alike))
    ]


def _teller(turn: _Turn) -> Callable[[list[_Turn]], Iterator[str]]:
    position, move = turn
    if isinstance(move, Play):
        return _send_home if move.column is None else _build
    return _draw if position.stock else _refill


def _draw(turns: list[_Turn]) -> Iterator[str]:
    times = _TIMES.get(len(turns), f"{len(turns)} times")
    yield f"Draw {times}, to {short_name(apply(*turns[-1]).waste[-1])}."


def _refill(turns: list[_Turn]) -> Iterator[str]:
    yield "Turn the waste over."


def _send_home(turns: list[_Turn]) -> Iterator[str]:
    *others, last = (short_name(play.card) for _, play in _plays(turns))
    yield f"Send {', '.join(others)} and {last} home." if others else f"Send {last} home."


def _build(turns: list[_Turn]) -> Iterator[str]:
    for position, play in _plays(turns):
        assert play.column is not None
        card, number = short_name(play.card), play.column + 1
        if position.is_home(play.card):
            yield f"Bring {card} back to column {number}."
        elif run := position.columns[play.column].up:
            yield f"Put {card} on {short_name(run[-1])} in column {number}."
        else:
            yield f"Put {card} in empty column {number}."


def _plays(turns: list[_Turn]) -> list[tuple[Position, Play]]:
    return [(position, move) for position, move in turns if isinstance(move, Play)]
