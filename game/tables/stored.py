"""A table as the session stores it: version 1. tests/formats keeps a sample that must open.

Django re-encodes the whole session on every save, so a position takes one letter a card.
"""

from string import ascii_letters
from typing import Any

from game.rules import PACK, Column, DrawMode, Game, Position, parse_moves, spell
from game.solver import Verdict
from game.tables.table import Coaching, Note, Table, Voice

VERSION = 1

Stored = dict[str, Any]

_LETTERS = dict(zip(PACK, ascii_letters, strict=True))
_CARDS = dict(zip(ascii_letters, PACK, strict=True))


def pack(table: Table) -> Stored:
    game, note, coaching = table.game, table.note, table.coaching
    return {
        "start": _pack_position(game.start),
        "position": _pack_position(game.position),
        "count": game.count,
        "log": ",".join(game.log),
        "cursor": game.cursor,
        "rev": table.rev,
        "id": table.request_id,
        "note": [note.text, note.voice, note.advice],
        "coaching": [
            coaching.used,
            coaching.outlook,
            spell(coaching.way),
            coaching.turning_point,
            coaching.retrying,
        ],
        "step": table.step,
        "level": table.level,
    }


def unpack(stored: Stored) -> Table:
    text, voice, advice = stored["note"]
    used, outlook, way, turning_point, retrying = stored["coaching"]
    game = Game(
        start=_unpack_position(stored["start"]),
        position=_unpack_position(stored["position"]),
        count=stored["count"],
        log=tuple(stored["log"].split(",")) if stored["log"] else (),
        cursor=stored["cursor"],
    )
    return Table(
        game=game,
        rev=stored["rev"],
        request_id=stored["id"],
        note=Note(text, Voice(voice), advice),
        coaching=Coaching(
            used, outlook and Verdict(outlook), parse_moves(way), turning_point, retrying
        ),
        step=stored["step"],
        level=stored["level"],
    )


def actions_in(stored: Stored) -> int:
    """How many actions a table's log holds, counted without unpacking it."""
    log: str = stored["log"]
    return log.count(",") + log.count(" ") + bool(log)


def _pack_position(position: Position) -> str:
    piles = [position.stock, position.waste, *(part for pile in position.columns for part in pile)]
    numbers = [position.draw, position.stock_seen, *position.foundations]
    cards = ".".join("".join([_LETTERS[card] for card in pile]) for pile in piles)
    return " ".join([cards, *(f"{number:d}" for number in numbers)])


def _unpack_position(text: str) -> Position:
    cards, *numbers = text.split()
    draw, stock_seen, *foundations = map(int, numbers)
    stock, waste, *parts = (tuple([_CARDS[letter] for letter in pile]) for pile in cards.split("."))
    columns = tuple(map(Column, parts[::2], parts[1::2]))
    return Position(DrawMode(draw), columns, stock, waste, tuple(foundations), bool(stock_seen))
