"""Plays any lesson: takes the learner's turn, and says what came of it."""

from dataclasses import replace

from game.rules import Move, Play, Position, Reason, Refusal, parse_move
from game.tables.actions import Action, perform
from game.tables.narration import move_in_words, narrate
from game.tables.table import Note, Table, Voice
from lessons.course.attempt import NEXT, RESTART, Attempt
from lessons.course.script import Lesson


def begin(lesson: Lesson) -> Table:
    attempt = Attempt(lesson)
    return Table(attempt.as_game(), note=Note(_opening(attempt)))


def act(lesson: Lesson, table: Table, action: Action) -> Table:
    """The table after a move, `next`, `undo`, `redo` or `restart`. Raises `Refusal`."""
    before = Attempt.of(lesson, table.game)
    match action:
        case "undo":
            _require(table.game.can_undo, "There is nothing to undo.")
            after = before.seeking(-1)
        case "redo":
            _require(table.game.can_redo, "There is nothing to redo.")
            after = before.seeking(+1)
        case "restart":
            _require(before.has_begun, "This is the start of the lesson already.")
            after = before.recording(RESTART)
        case "next":
            _require(before.is_step_done, "Finish this step first. Hint will show you how.")
            _require(not before.is_complete, "That was the last step of this lesson.")
            after = before.recording(NEXT)
        case _:
            after = Attempt.of(lesson, perform(table, action).game)
    note = _taken_back(after) if action == "undo" else _outcome(before, after)
    return replace(table, game=after.as_game(), step=after.index, note=note)


def hint(lesson: Lesson, table: Table) -> Table:
    attempt = Attempt.of(lesson, table.game)
    if attempt.is_complete:
        text, advice = "You have finished this lesson. Restart plays it again.", "none"
    elif attempt.is_step_done:
        text, advice = "This step is done. Press Next when you are ready.", "none"
    elif route := attempt.route:
        text, advice = f"{_bidding(attempt.position, route[0])} {attempt.step.clue}", str(route[0])
    else:
        text, advice = "Press Undo: your last move led away from the goal.", "undo"
    return table.saying(text, Voice.HINT, advice)


def highlight(attempt: Attempt) -> str:
    """The move to light up unasked, in notation: only a shown step has one."""
    return str(attempt.route[0]) if attempt.step.shown and attempt.route else ""


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise Refusal(Reason.NOT_NOW, otherwise)


def _outcome(before: Attempt, after: Attempt) -> Note:
    entry = after.log[before.cursor]
    if entry == RESTART:
        return Note("Back to the start of the lesson. Undo returns you to where you were.")
    if entry == NEXT:
        return Note(_opening(after))
    told = narrate(before.position, parse_move(entry), after.position)
    if after.has_missed:
        return Note(f"{told} That is allowed, but {after.step.miss}", Voice.REFUSAL)
    return Note(told)


def _taken_back(after: Attempt) -> Note:
    entry = after.log[after.cursor]
    if entry in (NEXT, RESTART):
        return Note(f"Back at step {after.number}.")
    return Note(f"Took back {move_in_words(after.position, parse_move(entry))}.")


def _opening(attempt: Attempt) -> str:
    if attempt.step.shown:
        return "Follow the glow. You can undo anything."
    return "No glow this time. Hint is there if you want it."


def _bidding(position: Position, move: Move) -> str:
    if isinstance(move, Play):
        return f"Move {move_in_words(position, move)}."
    return "Draw from the stock." if position.stock else "Refill the stock."
