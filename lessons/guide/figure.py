"""An illustration: some piles of a real position, and perhaps a move to try."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from game.rules import COLUMNS, Card, Cards, Play, Position, Reason, Suit, apply

GAP = "."
WHOLE_TABLE = "stock waste . FC FD FH FS / 1 2 3 4 5 6 7"


class Pile(NamedTuple):
    """What can be seen of a pile. `suit` marks a foundation."""

    key: str
    name: str
    face_down: int = 0
    face_up: Cards = ()
    suit: Suit | None = None

    def __str__(self) -> str:
        hidden = [f"{self.face_down} face down"] if self.face_down else []
        cards = ", ".join(hidden + [card.name for card in self.face_up])
        return f"{self.name}: {cards or 'empty'}."


@dataclass(frozen=True)
class Figure:
    """`piles` names the piles to show, with `/` between rows.

    A `move` is drawn as an arrow. It is labelled legal, unless `refused` gives the engine's reason
    against it. `ringed` picks out a card, and `rows_dealt` stops the deal part of the way through.
    """

    position: Position
    piles: str
    caption: str = ""
    move: Play | None = None
    refused: Reason | None = None
    ringed: Card | None = None
    rows_dealt: int | None = None

    def after(self, caption: str, ringed: Card | None = None) -> Self:
        """The same piles once the move is made."""
        assert self.move
        position = apply(self.position, self.move)
        return replace(self, position=position, caption=caption, move=None, ringed=ringed)

    @property
    def label(self) -> str:
        if not self.move:
            return ""
        return "Illegal" if self.refused else "Legal"

    @property
    def destination(self) -> str:
        """The key of the pile that the move leads to."""
        assert self.move
        card, column = self.move.card, self.move.column
        return f"F{card.suit}" if column is None else str(column + 1)

    def rows(self) -> list[list[Pile | None]]:
        return [
            [None if key == GAP else self.pile(key) for key in row.split()]
            for row in self.piles.split("/")
        ]

    def pile(self, key: str) -> Pile:
        position = self.position
        if key == "stock":
            return Pile(key, "Stock", face_down=len(position.stock))
        if key == "waste":
            return Pile(key, "Waste", face_up=position.waste[-position.draw :])
        if key.startswith("F"):
            suit = Suit(key[1])
            top = position.foundation(suit)[-1:]
            return Pile(key, f"Foundation for {suit.plural}", face_up=top, suit=suit)
        down, up = position.columns[int(key) - 1]
        rows = self.rows_dealt or COLUMNS
        return Pile(key, f"Column {key}", min(len(down), rows), up if len(down) < rows else ())

    def description(self) -> str:
        """The drawing in words, for someone who cannot see it."""
        sentences = [str(pile) for row in self.rows() for pile in row if pile]
        if self.move:
            place = self.pile(self.destination).name.lower()
            mark = "A cross bars the way" if self.refused else "An arrow leads"
            article = "the " if self.move.column is None else ""
            sentences.append(f"{mark} from the {self.move.card.name} to {article}{place}.")
        return " ".join(sentences)
