"""Everything that the server remembers about one table."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from game.rules import Game, Move
from game.solver import Verdict


class Voice(StrEnum):
    """Who speaks in the status line, so that fair help is never mistaken for the coach's."""

    PLAIN = "plain"
    REFUSAL = "refusal"
    HINT = "hint"
    COACH = "coach"


@dataclass(frozen=True, slots=True)
class Note:
    """The status line. `advice` is a move to point at, in notation, or `undo` or `none`."""

    text: str = ""
    voice: Voice = Voice.PLAIN
    advice: str = ""

    @property
    def hint(self) -> str:
        """The fair hint that stands. A refusal is no move, so the hint outlasts it."""
        return self.advice if self.voice in (Voice.HINT, Voice.REFUSAL) else ""


@dataclass(frozen=True, slots=True)
class Coaching:
    """What the all-seeing coach has told this table.

    `outlook` is about the present position, and `way` is a winning line from it. `turning_point`
    is the move count at which a review found the game last winnable, and `retrying` is true once
    the player has gone back there.
    """

    used: bool = False
    outlook: Verdict | None = None
    way: tuple[Move, ...] = ()
    turning_point: int | None = None
    retrying: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    """A game and its surroundings.

    `rev` rises with every change to the game, and `request_id` names the request that last
    raised it. `step` is how far a lesson has got, and `level` is the label that a deal came with.
    """

    game: Game
    rev: int = 0
    request_id: str = ""
    note: Note = field(default_factory=Note)
    coaching: Coaching = field(default_factory=Coaching)
    step: int = 0
    level: str = ""

    def saying(self, text: str, voice: Voice = Voice.PLAIN, advice: str = "") -> Self:
        return replace(self, note=Note(text, voice, advice))

    def refusing(self, text: str) -> Self:
        return self.saying(text, Voice.REFUSAL, self.note.hint)

    def coached(self, **changes: Any) -> Self:
        return replace(self, coaching=replace(self.coaching, used=True, **changes))
