"""What a step can ask for.

A goal looks at a position and gives the number of moves still needed: 0 once it is met. It may
guess low, but never high. It describes a result and not a move, so every way there counts.
"""

from collections.abc import Callable

from game.rules import PACK, Position, parse_card

Goal = Callable[[Position], int]


def _until(is_met: Callable[[Position], bool]) -> Goal:
    return lambda position: 0 if is_met(position) else 1


def built_on(code: str) -> Goal:
    """The card lies on another face-up card in a column."""
    card = parse_card(code)
    return _until(lambda position: any(card in up[1:] for _, up in position.columns))


def exposed(code: str) -> Goal:
    """The card is in a column, with nothing on it."""
    card = parse_card(code)
    return _until(lambda position: any(card in up[-1:] for _, up in position.columns))


def on_waste(code: str) -> Goal:
    card = parse_card(code)
    return _until(lambda position: card in position.waste[-1:])


def home(code: str) -> Goal:
    card = parse_card(code)
    return lambda position: max(0, card.rank - position.height(card.suit))


def face_down(at_most: int) -> Goal:
    return lambda position: max(0, position.face_down_count - at_most)


def spaces(at_least: int) -> Goal:
    return lambda position: max(0, at_least - sum(not up for _, up in position.columns))


def refilled(position: Position) -> int:
    return 0 if position.stock_seen else 1


def won(position: Position) -> int:
    return len(PACK) - sum(position.foundations)
