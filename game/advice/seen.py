"""What a player knows of a position, and nothing more."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from game.rules import KING, Cards, DrawMode, Position


class SeenColumn(NamedTuple):
    """How many cards lie face down, and the run on them with its exposed card last."""

    down: int
    up: Cards


@dataclass(frozen=True, slots=True)
class Seen:
    """A position without its secrets. Whatever is given only this cannot peek.

    The player is credited with a perfect memory: of the whole waste, and after the first refill
    of the whole stock. Until then `stock` is empty and `unseen_stock` counts its cards.
    """

    draw: DrawMode
    columns: tuple[SeenColumn, ...]
    stock: Cards
    unseen_stock: int
    waste: Cards
    foundations: tuple[int, ...]

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(
            draw=position.draw,
            columns=tuple([SeenColumn(len(down), up) for down, up in position.columns]),
            stock=position.stock if position.stock_seen else (),
            unseen_stock=0 if position.stock_seen else len(position.stock),
            waste=position.waste,
            foundations=position.foundations,
        )

    @property
    def is_won(self) -> bool:
        return all(rank == KING for rank in self.foundations)
