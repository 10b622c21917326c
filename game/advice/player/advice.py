"""The compiled player's opinion of a situation, in the terms that hints use."""

from collections.abc import Iterator

from game.advice.hints.masks import CARDS, Table, play
from game.advice.hints.routes import Plan, Situation
from game.advice.hints.steps import Transfer
from game.advice.player.lookahead import FIRST_EFFORT, ROOM, Mind, glance, new_mind, weigh
from game.advice.player.network import load_weights, weights_file
from game.advice.player.plans import PARENT, STEP
from game.rules import Position
from game.solver.compiler import Numbers
from game.solver.state import HOME, Layout, State
from game.solver.translation import NUMBERS, encode

WIDTHS = (8, 3)  # How many plans are followed one card on, and two.
LAST_ROOM = 1 << 16  # Nodes to search before giving a game up.


def best_plans(situation: Situation) -> list[Plan]:
    """The most promising ways to turn up a card, each by its first step."""
    mind, layout, state = _prepare(situation, ROOM)
    if not (found := weigh(mind, layout, state, WIDTHS)):
        mind, layout, state = _prepare(situation, LAST_ROOM)
        found = weigh(mind, layout, state, (0, 0))
    return [
        _plan(situation.table, list(_way_to(row, mind.tree.nodes))[::-1], float(chance))
        for row, chance in zip(mind.plans[0, :found], mind.chances[0], strict=False)
        if chance >= 0
    ]


def can_finish(situation: Situation) -> bool:
    """Whether a win is found, once no column card is face down."""
    mind, layout, state = _prepare(situation, LAST_ROOM)
    return glance(mind, 0, layout, state, FIRST_EFFORT)[1] == 1


def _prepare(situation: Situation, room: int) -> tuple[Mind, Layout, State]:
    draw, table, piles, stock, waste = situation
    layout, state = encode(Position(draw, (), stock=tuple(CARDS[card] for card in stock)))
    for card, down in piles:
        layout.depth[NUMBERS[CARDS[card]]] = down
    mind = new_mind(load_weights(weights_file(draw)), room)
    return mind, layout, state._replace(**table._asdict(), waste=waste)


def _way_to(row: Numbers, nodes: Numbers) -> Iterator[Transfer]:
    """The transfers that lead to a row, last first."""
    while row[PARENT] >= 0:
        goes_home, number = divmod(int(row[STEP]), HOME)
        yield Transfer(1 << number, bool(goes_home))
        row = nodes[row[PARENT]]


def _plan(table: Table, way: list[Transfer], chance: float) -> Plan:
    goal = way[-1].card
    while not (step := way.pop(0)).card & (table.stock | table.unmoved):
        table = play(table, *step)
    return Plan(table, step, chance, sum({later.card for later in way}), goal)
