"""Plays any lesson: takes the learner's turn, and says what came of it."""

from dataclasses import replace

from game.rules import Move, Play, Position, Reason, Refusal, parse_move
from game.rules.history import RESTART
from game.tables.actions import Action, perform
from game.tables.narration import move_in_words, narrate
from game.tables.table import Note, Table, Voice
from lessons.course.attempt import NEXT, Attempt
from lessons.course.script import Lesson

# Each turn replays its step, so a log must stay short. A lesson played straight takes about 20.
MAX_ENTRIES = 500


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
        case "finish":
            raise Refusal(Reason.NOT_NOW, "A lesson has no Auto-complete. Hint will show you how.")
        case _ if before.cursor >= MAX_ENTRIES:
            note = Note("This lesson has had a long game, so the step is laid out afresh.")
            return replace(table, game=before.afresh().as_game(), note=note)
        case _:
            after = Attempt.of(lesson, perform(table, action).game)
    note = _note(action, before, after)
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


def _note(action: Action, before: Attempt, after: Attempt) -> Note:
    if action == RESTART:
        return Note("Back to the start of the lesson. Undo returns you to where you were.")
    if action == NEXT:
        return Note(_opening(after))
    entry = after.log[min(before.cursor, after.cursor)]
    if entry in (NEXT, RESTART):
        # Focus stays on Undo or Redo, so this is all that a screen reader hears of the step.
        task = "It is done." if after.is_step_done else after.step.task
        return Note(f"Back at step {after.number}. {task}")
    move = parse_move(entry)
    if action == "undo":
        return Note(f"Took back {move_in_words(after.position, move)}.")
    told = narrate(before.position, move, after.position)
    if after.has_missed:
        return Note(f"{told} That is allowed, but {after.step.miss}", Voice.REFUSAL)
    return Note(told)


def _opening(attempt: Attempt) -> str:
    if attempt.step.shown:
        return "Follow the glow. You can undo anything."
    return "No glow this time. Hint is there if you want it."


def _bidding(position: Position, move: Move) -> str:
    if isinstance(move, Play):
        return f"Move {move_in_words(position, move)}."
    return "Draw from the stock." if position.stock else "Refill the stock."
