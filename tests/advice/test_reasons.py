"""Each reason is taken apart, and every claim in it is put to the rules engine."""

import re
from dataclasses import replace
from typing import NamedTuple

import pytest

from game.rules import (
    ACE,
    DRAW,
    KING,
    PACK,
    Move,
    Play,
    Position,
    apply,
    legal_moves,
    parse_diagram,
    replay,
)
from tests.advice.games import hint_for, hinted_games, waste_tops

NAMED = {card.name: card for card in PACK}
CLAIMS = {}


class Turn(NamedTuple):
    before: Position
    move: Move
    after: Position
    later: list  # The hints that follow, each with its position.


def claim(wording):
    """Register the check for a wording, in which CARD and N stand for its arguments."""
    pattern = wording.replace("CARD", r"(\w+ of \w+)").replace(" N", r" (\d+)")
    return lambda check: CLAIMS.setdefault(re.compile(pattern), check)


def offered(position, card):
    """The position with a stock card, if it is one, put on top of the waste."""
    return replace(position, waste=(card,)) if card in position.stock + position.waste else position


def places_for(position, card):
    moves = legal_moves(offered(position, card))
    return [move.column for move in moves if move != DRAW and move.card == card]


def after_a_hop(position):
    """The position, and each that moving part of a run between columns leads to."""
    parts = {card for column in position.columns for card in column.up[1:]}
    plays = [move for move in legal_moves(position) if move != DRAW and move.column is not None]
    return [position, *(apply(position, play) for play in plays if play.card in parts)]


def can_go_home(position, card):
    return any(None in places_for(there, card) for there in after_a_hop(position))


def fits_a_column(position, card):
    return any(column is not None for column in places_for(position, card))


def is_played_by_later_hints(turn, card):
    """Only a safe card or a newly turned one may change the plan on the way."""
    for position, advice in turn.later:
        if position.face_down_count < turn.before.face_down_count or "safe" in advice.reason:
            return True
        if isinstance(advice.move, Play) and (
            advice.move.card == card or advice.move.card.rank == ACE
        ):
            return True
    return False


def source(turn):
    return turn.before.column_of(turn.move.card)


@claim("Move the CARD to its foundation")
def _(turn, card):
    return turn.move == Play(card)


@claim("(Move|Bring) the CARD( and its run| back)? onto the CARD")
def _(turn, verb, card, manner, carrier):
    target = turn.before.columns[turn.move.column]
    return target.up[-1] == carrier and is_described(turn, verb, card, manner)


@claim("(Move|Bring) the CARD( and its run| back)? to the space in column N")
def _(turn, verb, card, manner, number):
    is_space = turn.move.column == number - 1 and not turn.before.columns[number - 1].up
    return is_space and is_described(turn, verb, card, manner)


def is_described(turn, verb, card, manner):
    has_run = turn.after.columns[turn.move.column].up[-1] != card
    words = ("Move", " and its run" if has_run else None)
    return turn.move.card == card and (verb, manner) == (
        ("Bring", " back") if turn.before.is_home(card) else words
    )


@claim("(Draw from the stock|Turn the waste over)")
def _(turn, action):
    return turn.move == DRAW and action.startswith("Draw") == bool(turn.before.stock)


@claim("it pays to see all its cards before you choose")
def _(turn):
    return turn.before.stock and not turn.before.stock_seen


@claim("The CARD will come round again")
def _(turn, card):
    return turn.before.waste[-1] == card and card in waste_tops(turn.after)


@claim(r"the CARD is coming (next|in \d+ draws|on the next pass), and it (.*)")
def _(turn, card, when, use):
    position = turn.before if turn.before.stock else turn.after
    if when == "on the next pass":
        assert card not in replay_until_refill(position)
        assert card in waste_tops(position)
    else:
        draws = 1 if when == "next" else int(when.split()[1])
        assert replay(position, [DRAW] * draws).waste[-1] == card
    if use.endswith("after other moves"):
        return is_played_by_later_hints(turn, card)
    if use == "can go to its foundation":
        return None in places_for(position, card)
    columns = [position.columns[n].up for n in places_for(position, card) if n is not None]
    if use == "can fill a space":
        return () in columns
    return NAMED[use.removeprefix("fits on the ")] in [up[-1] for up in columns]


def replay_until_refill(position):
    while position.stock:
        position = apply(position, DRAW)
        yield position.waste[-1]


@claim("an ace can always go there at once")
def _(turn):
    return turn.move.card.rank == ACE


@claim("it is safe, as no card needs to lie on it")
def _(turn):
    riders = [card for card in PACK if card.fits_on(turn.move.card)]
    return all(turn.before.height(card.suit) >= card.rank - 1 for card in riders)


@claim("it turns up a card in column N")
def _(turn, number):
    return len(turn.after.columns[number - 1].down) < len(turn.before.columns[number - 1].down)


@claim("it turns up a card in your longest pile")
def _(turn):
    piles = [len(column.down) for column in turn.before.columns]
    turned = turn.after.face_down_count < turn.before.face_down_count
    return turned and piles.pop(source(turn)) > max(piles)


@claim("it uncovers the CARD, which can then go to its foundation")
def _(turn, card):
    return Play(card) in set(legal_moves(turn.after)) - set(legal_moves(turn.before))


@claim("it lets the CARD go to its foundation")
def _(turn, card):
    return can_go_home(turn.after, card) and not can_go_home(turn.before, card)


@claim("it makes a place for the CARD")
def _(turn, card):
    return fits_a_column(turn.after, card) and not fits_a_column(turn.before, card)


@claim("it frees a space for the CARD")
def _(turn, card):
    emptied = not turn.after.columns[source(turn)].up
    return card.rank == KING and emptied and fits_a_column(turn.after, card)


@claim("it empties column N(, ready for a king)?")
def _(turn, number, for_a_king):
    hidden = [card for column in turn.after.columns for card in column.down]
    ranks = {card.rank for card in (*hidden, *turn.after.stock, *turn.after.waste)}
    emptied = source(turn) == number - 1 and not turn.after.columns[number - 1].up
    return emptied and (KING in ranks or not for_a_king)


@claim("it prepares the way for the CARD")
def _(turn, card):
    return is_played_by_later_hints(turn, card)


@claim("it frees the CARD beneath it")
def _(turn, card):
    return turn.before.waste[-2:] == (card, turn.move.card)


@claim("drawing will then turn up the CARD")
def _(turn, card):
    return card in waste_tops(turn.after) - waste_tops(turn.before)


@claim("it brings other cards of the stock within reach")
def _(turn):
    return waste_tops(turn.after) - waste_tops(turn.before)


@claim("it leaves one card fewer in the waste")
def _(turn):
    return len(turn.after.waste) == len(turn.before.waste) - 1


@claim("it helps to get more cards onto the foundations")
def _(turn):
    return sum(turn.later[-1][0].foundations) > sum(turn.before.foundations)


@claim("The aim is to turn up a card in column N")
def _(turn, number):
    return turn.after.columns[number - 1].down


@claim("No way to turn up another card is in sight")
def _(turn):
    return turn.later[-1][0].face_down_count == turn.before.face_down_count > 0


def argument(text):
    return NAMED.get(text) or (int(text) if text and text.isdigit() else text)


EXAMPLES = {
    "1: <4C> <2D> 5H\n2: <9D> 6S": (
        "Move the five of hearts onto the six of spades: it turns up a card in your longest pile."
    ),
    "seen stock: 9C\n1: 5H 4S\n2: <9D> 6S\n3: <8D> KC\n4: 9H\n5: 9S\n6: JD\n7: JH": (
        "Move the five of hearts and its run onto the six of spades: it frees a space for the "
        "king of clubs. The aim is to turn up a card in column 3."
    ),
    "seen stock: 9C JC 7D\n1: <2D> 6S\n2: <3D> 8C": (
        "Draw from the stock: the seven of diamonds is coming in 3 draws, and it fits on the "
        "eight of clubs."
    ),
    "stock: 9C\nwaste: 7D\n2: <3D> 8C": (
        "Draw from the stock: it pays to see all its cards before you choose. The seven of "
        "diamonds will come round again."
    ),
    "foundations: 7H\n1: <2D> 9S 8H": (
        "Move the eight of hearts to its foundation: it helps to get more cards onto the "
        "foundations."
    ),
}


@pytest.mark.parametrize(("diagram", "reason"), EXAMPLES.items())
def test_reads_as_a_sentence(diagram, reason):
    assert hint_for(parse_diagram(diagram)).reason == reason


def claims_made_in(game):
    for index, (before, advice) in enumerate(game[:-1]):
        turn = Turn(before, advice.move, game[index + 1][0], game[index + 1 :])
        for clause in re.split(r"[:.] ", advice.reason.removesuffix(".")):
            [match] = filter(None, (pattern.fullmatch(clause) for pattern in CLAIMS))
            assert CLAIMS[match.re](turn, *map(argument, match.groups())), (clause, before)
            yield match.re


def test_every_reason_is_true_and_every_wording_is_met():
    met = {pattern for game in hinted_games() for pattern in claims_made_in(game)}
    assert met == set(CLAIMS)
