"""The rules of Klondike. No Django and no I/O.

>>> position = Deal(1, DrawMode.ONE).position()
>>> apply(position, parse_move("AH-F")).foundation(Suit.HEARTS)
(<AH>,)
>>> apply(position, parse_move("QH-F"))
Traceback (most recent call last):
game.rules.refusals.Refusal: Only an ace starts a foundation. The ace of hearts goes first.
"""

from game.rules.cards import ACE, JACK, KING, PACK, QUEEN, SUITS, Card, Cards, Suit, rank_name
from game.rules.deals import MAX_DEAL_NUMBER, Deal, numbered_cards, parse_deal_number
from game.rules.diagrams import format_diagram, parse_diagram
from game.rules.history import Game
from game.rules.moves import DRAW, Draw, Move, Play
from game.rules.notation import (
    NotationError,
    check_pack,
    parse_card,
    parse_deal,
    parse_move,
    parse_moves,
    spell,
)
from game.rules.play import apply, legal_moves, replay, run_from
from game.rules.position import COLUMNS, Column, DrawMode, Position
from game.rules.refusals import Reason, Refusal

__all__ = [
    "ACE", "COLUMNS", "DRAW", "JACK", "KING", "MAX_DEAL_NUMBER", "PACK", "QUEEN", "SUITS",
    "Card", "Cards", "Column", "Deal", "Draw", "DrawMode", "Game", "Move", "NotationError", "Play",
    "Position", "Reason", "Refusal", "Suit",
    "apply", "check_pack", "format_diagram", "legal_moves", "numbered_cards", "parse_card",
    "parse_deal", "parse_deal_number", "parse_diagram", "parse_move", "parse_moves", "rank_name",
    "replay", "run_from", "spell",
]  # fmt: skip
