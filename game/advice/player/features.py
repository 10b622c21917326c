"""What the network is told about the end of a plan: a list of numbered facts.

No fact names a suit, so what is learnt of one card holds for its three equals. Changing anything
here means training new weights.
"""

import math
from itertools import accumulate
from typing import NamedTuple

from game.advice.player.plans import covering, unseen
from game.rules import COLUMNS, KING
from game.solver.compiler import Numbers, inner
from game.solver.masks import (
    ALL_CARDS,
    KINGS,
    LANE,
    carriers,
    count,
    either,
    first,
    riders,
    twins,
)
from game.solver.pruning import safe_cards
from game.solver.state import Layout, State, fitting, last_home, next_home, open_pairs, reachable

# Where a card is. A stock card is in reach now, may be once others are played, or is far off.
_UNSEEN, _COVERING, _LAST_IN_PILE, _STOCK_NOW, _STOCK_SOON, _STOCK_FAR, _MOVED, _HOME = range(8)
_WAITING, _PLACES, _PAIRS = 6, 8, 36  # Places of unplayed cards, all places, and two of them.
_BROAD_PLACE = (0, 1, 1, 2, 2, 0, 3, 3)

# Each kind of fact is a table with these sides, and the tables are numbered end to end.
_SIDES = (
    (_WAITING, KING, 3, 5),
    (_WAITING, _PAIRS + 3, 3, 2),
    (_WAITING, 4, 3, 3, 4),
    (COLUMNS, KING),
    (COLUMNS, 3, 5),
    (2, KING, _PAIRS),
    (3, 3, 4, 4, 3, 2),
    (4, KING, 3),
    (3, 8, 3, 3),
    (COLUMNS, 22),
    (22, 22),
    (22, 22),
    (3, 5, 5),
    (25, 5),
    (22, 4),
    (KING + 1, KING + 1),
)
(
    _PROSPECTS, _CARRIERS, _DEMAND, _PILE_RANK, _PILE_PROSPECTS, _PAIR, _NEIGHBOURS, _STOCK_RANK,
    _STOCK_PLACE, _TURNING, _PLAYABLE, _HELPFUL, _SPACES, _STOCK_SIZE, _OTHER_PLANS, _HEIGHTS,
    FACTS,
) = accumulate(map(math.prod, _SIDES), initial=0)  # fmt: skip
MAX_FACTS = 416  # Enough for a teaching position with the whole pack in its stock.


class _Outlook(NamedTuple):
    """Sets of cards, by what could happen to them if no two moves got in each other's way."""

    reach_now: int
    reach_soon: int
    fit_now: int
    fit_soon: int
    home_soon: int
    wanted_in_column: int  # To carry a covering card, perhaps by way of stock cards.
    wanted_home: int  # To let a covering card follow.


@inner
def describe(layout: Layout, state: State, pile: int, places: Numbers, facts: Numbers) -> int:
    """Fill `facts` and return their number. A card is about to turn up on a pile of `pile`."""
    covers, hidden = covering(layout, state), unseen(state)
    spaces = COLUMNS - 1 - count(state.shown & (state.unmoved | KINGS))
    outlook = _look_out(layout, state, covers, spaces)
    _locate(state, covers, outlook, places)
    size = _describe_cards(layout, state, outlook, spaces, places, facts)
    size = _describe_pairs(state, places, facts, size)
    if layout.draw > 1:
        size = _describe_stock(layout, state, outlook, facts, size)

    left = min(count(hidden), 21)
    playable = outlook.fit_soon | outlook.home_soon << 1
    helpful = playable | carriers(either(covers | outlook.wanted_in_column & outlook.reach_soon))
    kings = count(KINGS & covers) * 5 + count(KINGS & state.stock)
    others = count(covers & (outlook.fit_soon | outlook.home_soon))
    in_reach = count(outlook.reach_now & (outlook.fit_now | next_home(state)))
    facts[size] = _TURNING + min(pile, COLUMNS - 1) * 22 + left
    facts[size + 1] = _PLAYABLE + left * 22 + min(count(hidden & playable), 21)
    facts[size + 2] = _HELPFUL + left * 22 + min(count(hidden & helpful), 21)
    facts[size + 3] = _SPACES + min(spaces, 2) * 25 + kings
    facts[size + 4] = _STOCK_SIZE + min(count(state.stock), 24) * 5 + min(in_reach, 4)
    facts[size + 5] = _OTHER_PLANS + left * 4 + min(others, 3)
    for colour in range(2):
        one = count(state.home >> LANE * colour & 0x3FFE)
        other = count(state.home >> LANE * (colour + 2) & 0x3FFE)
        facts[size + 6 + colour] = _HEIGHTS + min(one, other) * (KING + 1) + max(one, other)
    return size + 8


@inner
def _look_out(layout: Layout, state: State, covers: int, spaces: int) -> _Outlook:
    pairs, home, back = open_pairs(state), state.home, last_home(state)
    reach = reach_now = reachable(layout, state)
    fits = fit_now = fitting(state, pairs) & ~(0 if spaces else KINGS)
    unsafe = state.home & ~safe_cards(state)
    played, before = 0, -1
    while played != before:
        before = played
        going = home << 1 & ~home & (reach | state.shown & pairs)
        placed = fits & (reach | back & unsafe)
        home |= going
        back |= (placed & unsafe) >> 1
        pairs |= either(placed) | carriers(either(going & state.shown & ~state.unmoved))
        fits |= riders(pairs) | (KINGS if (going | fits) & state.unmoved & ~covers else 0)
        played |= going | placed | fits & state.unmoved
        if layout.draw > 1 and (played ^ before) & state.stock:
            reach |= _brought_in_reach(layout, state, played)

    in_column, at_home = carriers(either(covers)), covers >> 1
    for _ in range(5):
        in_column |= carriers(either(in_column & state.stock))
        at_home |= (at_home & ALL_CARDS & ~unseen(state)) >> 1
    return _Outlook(reach_now, reach, fit_now, fits, home, in_column, at_home)


@inner
def _brought_in_reach(layout: Layout, state: State, played: int) -> int:
    """Stock cards that lie under a played card, or come up once earlier ones have gone."""
    cards = previous = gone = index = 0
    left = state.undrawn
    while left:
        card = layout.stock_order[first(left)]
        if index % 3 == 2 or index % 3 < gone:
            cards |= card
        if card & played:
            cards |= previous
            gone += 1
        previous, index, left = card, index + 1, left & left - 1
    return cards


@inner
def _locate(state: State, covers: int, outlook: _Outlook, places: Numbers) -> None:
    near, far = outlook.reach_soon & ~outlook.reach_now, state.stock & ~outlook.reach_soon
    ones = covers | outlook.reach_now | far | state.home
    twos = state.shown & ~covers | outlook.reach_now | state.home
    fours = near | far | state.shown & ~state.unmoved | state.home
    for number in range(4 * LANE):  # The three masks spell each card's place in binary.
        places[number] = ones >> number & 1 | (twos >> number & 1) * 2 | (fours >> number & 1) * 4


@inner
def _pair_places(places: Numbers, number: int) -> int:
    one, other = places[number], places[number ^ 2 * LANE]
    return int(max(one, other) * (max(one, other) + 1) // 2 + min(one, other))


@inner
def _describe_cards(
    layout: Layout, state: State, outlook: _Outlook, spaces: int, places: Numbers, facts: Numbers
) -> int:
    hidden = unseen(state)
    left = hidden | state.stock | state.unmoved
    size = 0
    while left:
        number, card = first(left), left & -left
        left ^= card
        place, rank = places[number], number % LANE
        twin = _BROAD_PLACE[places[number ^ 2 * LANE]]
        fit = 2 - (outlook.fit_now >> number & 1) - (outlook.fit_soon >> number & 1)
        lower = card - (card >> rank)
        way_home = 0 if card & outlook.home_soon << 1 else 1 + min(count(hidden & lower), 3)
        wanted = (outlook.wanted_in_column >> number & 1) * 2 + (outlook.wanted_home >> number & 1)
        if rank == KING:
            carrier = _PAIRS + min(spaces, 2)
        else:
            carrier = _pair_places(places, (number ^ LANE) + 1)
        facts[size] = _PROSPECTS + ((place * KING + rank - 1) * 3 + fit) * 5 + way_home
        facts[size + 1] = _CARRIERS + ((place * (_PAIRS + 3) + carrier) * 3 + fit) * 2 + twin // 3
        demand = ((place * 4 + wanted) * 3 + fit) * 3 + (way_home + 1) // 2
        facts[size + 2] = _DEMAND + demand * 4 + twin
        size += 3
        if card & state.unmoved:
            depth = min(layout.depth[number], COLUMNS - 1)
            facts[size] = _PILE_RANK + depth * KING + rank - 1
            facts[size + 1] = _PILE_PROSPECTS + (depth * 3 + fit) * 5 + way_home
            size += 2
    return size


@inner
def _describe_pairs(state: State, places: Numbers, facts: Numbers, size: int) -> int:
    """Runs split the pairs into two families that never meet. The one with more to do is first."""
    family = 0x1554_2AAA_1554_2AAA
    stuck = unseen(state) | state.unmoved
    if count(stuck & family) < count(stuck & ~family):
        family = ~family
    left = ALL_CARDS & ~(state.home & twins(state.home)) & (1 << 2 * LANE) - 1
    while left:
        number = first(left)
        left &= left - 1
        rank = (family >> number & 1) * KING + number % LANE - 1
        facts[size] = _PAIR + rank * _PAIRS + _pair_places(places, number)
        size += 1
    return size


@inner
def _describe_stock(
    layout: Layout, state: State, outlook: _Outlook, facts: Numbers, size: int
) -> int:
    """Draw Three only: each card's place in the cycle, and what could shift it."""
    now = outlook.fit_now | next_home(state)
    soon = now | outlook.fit_soon | outlook.home_soon << 1
    wanted = outlook.wanted_in_column | outlook.wanted_home
    movers = now & outlook.reach_now | outlook.home_soon | outlook.fit_soon & outlook.reach_soon
    offset = state.waste % 3 if state.waste < count(state.undrawn) else 0
    following = after_that = 3  # No card.
    earlier = count(movers & state.stock)
    left = state.undrawn
    index = count(left)
    numbers = facts[MAX_FACTS - index :]  # The end of the list is free to hold the stock's order.
    for at in range(index):
        numbers[at] = first(layout.stock_order[first(left)])
        left &= left - 1
    while index:
        index -= 1
        number = numbers[index]
        earlier -= movers >> number & 1
        phase, shifts = index % 3, min(earlier, 2)
        own = 2 - (now >> number & 1) - (soon >> number & 1)
        neighbours = (((phase * 3 + own) * 4 + following) * 4 + after_that) * 3 + shifts
        facts[size] = _NEIGHBOURS + neighbours * 2 + (wanted >> number & 1)
        rank = (3 if following == 3 else phase) * KING + number % LANE - 1
        facts[size + 1] = _STOCK_RANK + rank * 3 + shifts
        ahead = offset if index >= state.waste - 1 else 0
        facts[size + 2] = _STOCK_PLACE + ((phase * 8 + min(index // 3, 7)) * 3 + ahead) * 3 + own
        following, after_that, size = own, following, size + 3
    return size
