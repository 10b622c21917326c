"""The many ways to write a deal or a move, turned into the rules engine's one notation."""

import re
import unicodedata
from collections.abc import Sequence
from reprlib import repr as abbreviated

from game.rules import (
    COLUMNS,
    KING,
    PACK,
    SUITS,
    Card,
    Cards,
    NotationError,
    Position,
    Refusal,
    apply,
    check_pack,
    numbered_cards,
    parse_card,
    parse_deal,
    parse_deal_number,
    parse_move,
)

_TALON = "TALON:"
_SHOOTME_LENGTH = 3 * len(PACK)
_PUNCTUATION = ",;\"'[]\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}"
_LOOKALIKES = str.maketrans(
    "♣♧♦♢♥♡♠♤\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}\N{HYPHEN}",
    "CCDDHHSS----",
    "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}\N{ZERO WIDTH SPACE}\N{BYTE ORDER MARK}\x1a",
)
_SEPARATORS = re.compile(rf"[\s{re.escape(_PUNCTUATION)}]+")
_CARD = re.compile(r"<?[A2-9TJQK][CDHS]>?")
_GROUPED_NUMBER = re.compile(r"\d+|\d{1,3}(,\d{3})+|\d{1,3}( \d{3})+")
_ROUNDED_NUMBER = re.compile(r"\d([.,]\d+)?E\+?\d+")
_WRAPPING = re.compile(r"```\w*|SEP=.?")  # A Markdown fence, or a spreadsheet's first line.


def tidy(line: str) -> str:
    """A line in capitals, with plain suit letters and spaces, and without its comment."""
    plain = unicodedata.normalize("NFKC", line).translate(_LOOKALIKES).upper()
    plain = " ".join(plain.partition("#")[0].split()).strip(_PUNCTUATION + " ")
    return "" if _WRAPPING.fullmatch(plain) else re.sub(r"10(?=[CDHS])", "T", plain)


def words(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(text) if word]


def is_cards(text: str) -> bool:
    """Whether this is meant as cards: at least half of its words are."""
    found = words(text)
    return 2 * sum(bool(_CARD.fullmatch(word)) for word in found) >= max(len(found), 1)


def is_talon(text: str) -> bool:
    return text.startswith(_TALON)


def read_deal(text: str) -> tuple[Cards, int | None]:
    """The cards of a deal, and its number if that is how it was given."""
    text = text.strip(_PUNCTUATION + " ")
    if is_cards(text):
        return parse_deal(" ".join(words(text))), None
    if _ROUNDED_NUMBER.fullmatch(text):
        raise NotationError(
            f"{abbreviated(text)} may have lost digits. Keep deal numbers as text in a spreadsheet."
        )
    text = text.removesuffix(".0")
    digits = "".join(words(text))
    if not (digits.isascii() and digits.isdigit()):
        raise NotationError(f"{abbreviated(text)} is neither a deal number nor 52 cards.")
    if len(digits) > _SHOOTME_LENGTH // 2:
        return _read_shootme(digits), None
    if not _GROUPED_NUMBER.fullmatch(text):
        raise NotationError(f"{abbreviated(text)} looks like several numbers. Write one a line.")
    number = parse_deal_number(text)
    return numbered_cards(number), number


def read_layout(lines: Sequence[str]) -> Cards:
    """PySolFC's layout: the stock, then each column with its face-down cards in angle brackets."""
    stock, *columns = (words(line.removeprefix(_TALON)) for line in lines)
    if len(columns) != COLUMNS:
        raise NotationError(f"A layout has {COLUMNS} columns after its talon, not {len(columns)}.")
    for size, column in enumerate(columns, 1):
        if [word.startswith("<") for word in column] != [True] * (size - 1) + [False]:
            raise NotationError(
                f"Column {size} of a fresh deal has {size - 1} cards in angle brackets, "
                "then one face up."
            )
    rows = [column[row] for row in range(COLUMNS) for column in columns[row:]]
    cards = tuple(parse_card(word.strip("<>")) for word in rows + stock)
    check_pack(cards)
    return cards


def play_moves(position: Position, text: str) -> Position:
    for count, word in enumerate(words(text), 1):
        try:
            position = apply(position, parse_move(word))
        except NotationError as error:
            raise NotationError(f"Move {count}: {error}") from None
        except Refusal as refusal:
            raise NotationError(f"Move {count}, {word}, is not allowed. {refusal}") from None
    return position


def _read_shootme(digits: str) -> Cards:
    if len(digits) != _SHOOTME_LENGTH:
        raise NotationError(f"A ShootMe deal has {_SHOOTME_LENGTH} digits, not {len(digits)}.")
    cards = []
    for code in re.findall("...", digits):
        rank, suit = divmod(int(code), 10)
        if not (1 <= rank <= KING and 1 <= suit <= len(SUITS)):
            raise NotationError(
                f"{code} is not a card. Write a rank, 01 to 13, and a suit, 1 to 4."
            )
        cards.append(Card(rank, SUITS[suit - 1]))
    check_pack(tuple(cards))
    return tuple(cards)
