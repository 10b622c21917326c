"""The board: a position made ready for templates. It never identifies a face-down card."""

from game.board.presenter import Board

__all__ = ["Board"]
