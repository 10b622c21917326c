"""Hints in a beginner's words. Every reason is a fact about the seen cards."""

from dataclasses import dataclass

from game.advice.hints import masks
from game.advice.hints.masks import BITS, CARDS, each
from game.advice.hints.routes import Plan, Route, move_for
from game.advice.hints.steps import Transfer, draws_to_reach, table_of
from game.advice.seen import Seen
from game.rules import ACE, DRAW, Card, Move, Play


@dataclass(frozen=True, slots=True)
class Hint:
    """One legal move and why to make it. There is no move in a dead end or a won game."""

    move: Move | None
    reason: str


WON = Hint(None, "Every card is on its foundation. You have won!")
NOTHING_LEFT = Hint(
    None, "Nothing useful is left: no move can turn up a card or play one from the stock."
)
LOOK = Hint(
    DRAW, "Draw from the stock: it has cards you have not seen yet, and looking costs nothing."
)


def safe_card(seen: Seen, card: Card) -> Hint:
    if card.rank == ACE:
        return _play(seen, Play(card), "an ace can always go there at once")
    return _play(seen, Play(card), "it is safe, as no card needs it in the columns")


def tidying(seen: Seen, shift: Transfer) -> Hint:
    """A shift for its own sake, when no step is left."""
    return _play(seen, move_for(seen, shift), "it helps to get more cards onto the foundations")


def along(seen: Seen, route: Route) -> Hint:
    """The first move of a route."""
    plan, transfer = route.plan, route.transfers[0]
    wanted = CARDS[plan.step.card]
    if route.draws:
        action = "Draw from the stock" if seen.stock else "Turn the waste over"
        use = "go to its foundation" if plan.step.goes_home else "go to a column"
        once = " after some rearranging" if route.transfers[1:] else ""
        return Hint(DRAW, f"{action}: the {wanted.name} is coming, and it can {use}{once}.")
    move = move_for(seen, transfer)
    if move.card != (card := CARDS[transfer.card]):
        why = f"it uncovers the {card.name}, which can then go to its foundation"
    elif route.transfers[1:]:
        why = _opening(seen, transfer, route.transfers[1].card) or (
            f"it helps to make way for the {wanted.name}"
        )
    else:
        why = _column_effect(seen, card) or _stock_effect(seen, plan)
    return _play(seen, move, why + _aim(seen, plan, move.card))


def _play(seen: Seen, move: Play, why: str) -> Hint:
    card = move.card
    if move.column is None:
        action = f"Move the {card.name} to its foundation"
    elif BITS[card] & table_of(seen).home:
        action = f"Bring the {card.name} back to column {move.column + 1}"
    else:
        action = f"Move the {card.name} to column {move.column + 1}"
    return Hint(move, f"{action}: {why}.")


def _column_effect(seen: Seen, card: Card) -> str | None:
    if (index := _column_led_by(seen, card)) is None:
        return None
    if down := seen.columns[index].down:
        longest = sum(column.down >= down for column in seen.columns) == 1 and down > 1
        return f"it turns up a card in {'your longest pile' if longest else f'column {index + 1}'}"
    table = table_of(seen)
    if kings := masks.KINGS & table.unmoved or masks.KINGS & sum(draws_to_reach(seen)):
        return f"it frees a space for the {CARDS[next(each(kings))].name}"
    return f"it empties column {index + 1}, ready for a king"


def _stock_effect(seen: Seen, plan: Plan) -> str:
    if opening := _opening(seen, plan.step, plan.later):
        return opening
    if seen.waste[:-1] and not (beneath := BITS[seen.waste[-2]]) & sum(draws_to_reach(seen)):
        return f"it frees the {CARDS[beneath].name} beneath it"
    return "it leaves one card fewer in the waste"


def _opening(seen: Seen, transfer: Transfer, wanted: int) -> str | None:
    """What a transfer does for one of the wanted cards, if it lets one move."""
    before = table_of(seen)
    after = masks.play(before, *transfer)
    for card in each(wanted):
        if card & masks.placeable(after, after.stock) & ~masks.placeable(before, before.stock):
            return f"it makes a place for the {CARDS[card].name}"
        if card & masks.homeward(after, after.stock) & ~masks.homeward(before, before.stock):
            return f"it lets the {CARDS[card].name} go to its foundation"
    return None


def _aim(seen: Seen, plan: Plan, moving: Card) -> str:
    if not plan.goal or CARDS[plan.goal] == moving:
        return ""
    index = _column_led_by(seen, CARDS[plan.goal])
    assert index is not None
    return f". The aim is to turn up a card in column {index + 1}"


def _column_led_by(seen: Seen, card: Card) -> int | None:
    return next((index for index, (_, up) in enumerate(seen.columns) if up[:1] == (card,)), None)
