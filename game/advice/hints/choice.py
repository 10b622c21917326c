"""Which move to suggest."""

from game.advice.hints import masks, reasons
from game.advice.hints.reasons import Hint
from game.advice.hints.routes import Plan, best_route
from game.advice.hints.steps import BITS, arrangements, draws_to_reach, layout_of, steps
from game.advice.seen import Seen
from game.rules import Card, DrawMode


def hint(seen: Seen) -> Hint:
    """One move and its reason. Following hints always ends, in a win or in a dead end."""
    if seen.is_won:
        return reasons.WON
    if card := _safe_card(seen):
        return reasons.safe_card(seen, card)
    if seen.unseen_stock:
        return reasons.LOOK
    nearby = dict(arrangements(layout_of(seen)))
    fullest = max(nearby, key=lambda there: (masks.count(there.home), there.home))
    reach = sum(draws_to_reach(seen))
    plans = [
        Plan(there, step, float(bool(step.card & there.anchors)))
        for there in sorted(nearby)
        for step in steps(there, reach)
    ]
    if plans:
        return reasons.along(seen, best_route(seen, plans))
    if masks.count(fullest.home) > masks.count(layout_of(seen).home):
        return reasons.tidying(seen, nearby[fullest][0])
    return reasons.NOTHING_LEFT


def warm_up() -> None:
    """Load what the first hint would otherwise wait for."""


def _safe_card(seen: Seen) -> Card | None:
    """An exposed card that can go home at no cost. In Draw Three a waste card may have one."""
    home = layout_of(seen).home
    wanted = masks.due(home) & masks.safe(home)
    exposed = [up[-1] for _, up in seen.columns if up]
    if seen.draw is DrawMode.ONE:
        exposed += seen.waste[-1:]
    return min((card for card in exposed if BITS[card] & wanted), default=None)
