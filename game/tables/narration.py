"""What just happened, in words, for the status line and so for screen readers."""

from game.rules import Card, Move, Play, Position, run_from


def move_in_words(position: Position, move: Move) -> str:
    """A legal move as a phrase, such as "the six of hearts to column 3"."""
    if not isinstance(move, Play):
        return "a draw" if position.stock else "a refill"
    others = len(run_from(position, move.card)) - 1
    run = f" and {_cards(others)} on it" if others else ""
    place = "its foundation" if move.column is None else f"column {move.column + 1}"
    return f"the {move.card.name}{run} to {place}"


def narrate(before: Position, move: Move, after: Position) -> str:
    if not isinstance(move, Play):
        return _narrate_draw(before, after)
    moved = f"Moved {move_in_words(before, move)}."
    source = before.column_of(move.card)
    if source is None:
        return f"{moved} {waste_in_words(after)}" if before.waste != after.waste else moved
    down, up = after.columns[source]
    if not up:
        return f"{moved} Column {source + 1} is empty."
    if down != before.columns[source].down:
        return f"{moved} Turned up the {up[0].name} in column {source + 1}."
    return moved


def waste_in_words(position: Position) -> str:
    if not position.waste:
        return "The waste is empty."
    return f"The waste shows the {position.waste[-1].name}."


def _narrate_draw(before: Position, after: Position) -> str:
    if not before.stock:
        return f"Turned the waste over. The stock has {_cards(len(after.stock))}."
    *buried, top = after.waste[len(before.waste) :]
    beneath = f", on top of {_names(buried[::-1])}" if buried else ""
    return f"Drew the {top.name}{beneath}." + ("" if after.stock else " The stock is empty.")


def _cards(count: int) -> str:
    return f"{count} card{'' if count == 1 else 's'}"


def _names(cards: list[Card]) -> str:
    return " and ".join(f"the {card.name}" for card in cards)
