"""The coach's side of the conversation: its findings in words, and what it remembers."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from game.advice import coach
from game.advice.coach import Finding
from game.advice.hints import hint
from game.advice.seen import Seen
from game.rules import DRAW, Move, Position, Reason, Refusal, apply, replay
from game.solver import Verdict
from game.tables.actions import Action, perform
from game.tables.narration import move_in_words
from game.tables.table import Coaching, Table, Voice

OUTLOOKS = {
    Verdict.WINNABLE: "Yes, this game can still be won.",
    Verdict.UNWINNABLE: "No, this game cannot be won from here.",
    Verdict.UNKNOWN: "I could not tell in the time I had. It may still be winnable.",
}


def outlook(table: Table) -> Table:
    """Can I still win?"""
    verdict = table.coaching.outlook or coach.outlook(table.game.position)
    return table.coached(outlook=verdict).saying(OUTLOOKS[verdict], Voice.COACH)


def watch(table: Table) -> Table:
    """Keep the outlook current, and speak only to judge a second try."""
    verdict = table.coaching.outlook or coach.outlook(table.game.position)
    table = table.coached(outlook=verdict)
    if not is_on_trial(table):
        return table
    if verdict is Verdict.UNWINNABLE:
        judgement = "That loses too. Go back and try another."
    elif verdict is Verdict.UNKNOWN:
        judgement = "I could not tell whether that keeps the win. Play on, or go back."
    elif table.game.line()[-1] == DRAW:
        judgement = "The game can still be won."
    else:
        judgement = "Well found: that keeps the win alive."
        table = table.coached(turning_point=None, retrying=False)
    return table.saying(f"{table.note.text} {judgement}", Voice.COACH)


def review(table: Table) -> Table:
    """Where did I lose it?"""
    game = table.game
    found = coach.review(game.start, game.line())
    if found.finding is Finding.STILL_WINNABLE:
        text = "You have not lost it: this game can still be won."
        return table.coached(outlook=Verdict.WINNABLE).saying(text, Voice.COACH)
    if found.finding is Finding.NEVER_WINNABLE:
        text = "It was not your doing: this deal could never have been won."
    elif found.move and found.position and found.index is not None:
        text = (
            f"It was lost at move {found.index + 1}: {move_in_words(found.position, found.move)}. "
            + _fair_opinion(found.position, found.move)
        )
    else:
        text = (
            "The game is lost, but I could not tell at which move."
            if found.finding is Finding.LOST_SOMEWHERE
            else OUTLOOKS[Verdict.UNKNOWN]
        )
        if found.index is not None:
            text += f" It could certainly be won before move {found.index + 1}."
    verdict = Verdict.UNKNOWN if found.finding is Finding.COULD_NOT_TELL else Verdict.UNWINNABLE
    table = table.coached(outlook=verdict, turning_point=found.index, retrying=False)
    beyond_help = verdict is Verdict.UNWINNABLE and found.index is None
    return table.saying(text, Voice.COACH, "none" if beyond_help else "")


def way(table: Table) -> Table:
    """Show me the way. Asking again keeps to the same line, so it never circles."""
    position = table.game.position
    if position.is_won:
        return table.saying("You are there already: every card is home.", Voice.COACH)
    if not table.coaching.way:
        found = coach.way_to_win(position)
        table = table.coached(outlook=found.verdict, way=found.moves)
        if found.verdict is Verdict.UNWINNABLE:
            return table.saying("There is no way to win from here.", Voice.COACH)
        if found.verdict is Verdict.UNKNOWN:
            return table.saying("I could not find a way in the time I had.", Voice.COACH)
    moves = len(table.coaching.way)
    lead = f"There is a win in {moves} move{'' if moves == 1 else 's'}."
    return _pointing_the_way(table.coached(turning_point=None, retrying=False), lead)


def dismiss(table: Table) -> Table:
    """Take over from the coach."""
    quiet = replace(table.coaching, way=(), turning_point=None, retrying=False)
    return replace(table, coaching=quiet).saying("Over to you.")


QUESTIONS: dict[str, Callable[[Table], Table]] = {
    "outlook": outlook,
    "watch": watch,
    "review": review,
    "way": way,
}


def act(table: Table, action: Action) -> Table:
    """Like `perform`, adding `follow` and `rewind`, and keeping only coaching that still holds."""
    before = table.coaching
    if action == "rewind":
        return _rewind(table)
    if action == "follow":
        if not before.way:
            raise Refusal(Reason.NOT_NOW, "Ask the coach to show you the way first.")
        action = before.way[0]
    table = replace(perform(table, action), coaching=Coaching(before.used))
    if before.way[:1] == (action,):
        table = table.coached(outlook=Verdict.WINNABLE, way=before.way[1:])
        return _pointing_the_way(table, table.note.text) if table.coaching.way else table
    if before.retrying and table.game.count >= (before.turning_point or 0):
        return table.coached(turning_point=before.turning_point, retrying=True)
    return table


def is_on_trial(table: Table) -> bool:
    """Whether the player has gone back to the turning point and tried something."""
    return table.coaching.retrying and table.game.count != table.coaching.turning_point


def _rewind(table: Table) -> Table:
    point = table.coaching.turning_point
    if point is None or point == table.game.count:
        raise Refusal(Reason.NOT_NOW, "There is no losing move to go back from.")
    table = replace(table, game=table.game.rewind(point))
    text = f"Back to just before move {point + 1}. You can win from here: try something else."
    return table.coached(outlook=Verdict.WINNABLE, retrying=True).saying(text, Voice.COACH)


def _fair_opinion(position: Position, played: Move) -> str:
    """Whether a player who could not see the hidden cards might have done better."""
    advised = hint(Seen.of(position)).move
    if advised == played:
        return "That was bad luck: the fair hint would have played the same."
    if advised is None or coach.outlook(apply(position, advised)) is Verdict.UNWINNABLE:
        return "That was bad luck: the fair hint would have played otherwise, and lost too."
    return "The fair hint would have played otherwise."


def _pointing_the_way(table: Table, lead: str) -> Table:
    position, line = table.game.position, table.coaching.way
    draws = tuple(takewhile(lambda move: move == DRAW, line))
    play = f"move {move_in_words(replay(position, draws), line[len(draws)])}"
    if draws:
        times = {1: "once", 2: "twice"}.get(len(draws), f"{len(draws)} times")
        play = f"turn the stock {times}, then {play}"
    return table.saying(f"{lead} Next, {play}.", Voice.COACH, str(line[0]))
