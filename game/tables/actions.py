"""The actions that every table offers: a move, Undo, Redo and Restart."""

from dataclasses import replace

from game.rules import Game, Move, Reason, Refusal, parse_moves
from game.tables.narration import move_in_words, narrate, waste_in_words
from game.tables.store import MAX_ACTIONS
from game.tables.table import Note, Table

COMMANDS = ("undo", "redo", "restart")

Action = Move | str


def perform(table: Table, action: Action) -> Table:
    """The table after a move or one of `COMMANDS`, saying what happened. Raises `Refusal`."""
    before = table.game
    match action:
        case "undo":
            game = before.undo()
            text = f"Took back {_last_entry(game, before)}."
            if game.position.waste != before.position.waste:
                text += f" {waste_in_words(game.position)}"
        case "redo":
            game = before.redo()
            moves = _moves_between(before, game)
            text = (
                narrate(before.position, moves[0], game.position)
                if len(moves) == 1
                else f"Repeated {_last_entry(before, game)}."
            )
        case "restart":
            game = _within_limit(before.restart())
            text = "Back to the start. Undo brings your game back."
        case str():
            raise ValueError(f"unknown command {action!r}")
        case _:
            game = _within_limit(before.play(action))
            text = narrate(before.position, action, game.position)
    return replace(table, game=game, note=Note(text))


def _moves_between(earlier: Game, later: Game) -> tuple[Move, ...]:
    """The moves of the one log entry that separates two games: none for a restart."""
    return parse_moves(later.log[earlier.cursor]) if later.count else ()


def _last_entry(earlier: Game, later: Game) -> str:
    match _moves_between(earlier, later):
        case ():
            return "the restart"
        case (move,):
            return move_in_words(earlier.position, move)
        case _:
            return "Auto-complete"


def _within_limit(game: Game) -> Game:
    if " ".join(game.log).count(" ") >= MAX_ACTIONS:
        raise Refusal(
            Reason.NOT_NOW,
            f"This game has reached the limit of {MAX_ACTIONS:,} actions. "
            "Undo some of them, or start a new deal.",
        )
    return game
