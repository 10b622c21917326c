"""Every illustration in the guide, on the home page and in the printed reference."""

from game.rules import (
    DRAW,
    Deal,
    DrawMode,
    Play,
    Reason,
    apply,
    parse_card,
    parse_diagram,
    parse_move,
)
from lessons.guide.figure import WHOLE_TABLE, Figure

_DEALT = Deal(1, DrawMode.ONE).position()
_COLUMNS = "1 2 3 4 5 6 7"
_FOUNDATIONS = "FC FD FH FS"


def _move(move: str, diagram: str, caption: str, refused: Reason | None = None) -> Figure:
    """A move from column 1 to the pile beside it. Semicolons part the diagram's lines."""
    play = parse_move(move)
    assert isinstance(play, Play)
    piles = f"1 F{play.card.suit}" if play.column is None else "1 2"
    return Figure(parse_diagram(diagram.replace(";", "\n")), piles, caption, play, refused)


def _drawn(mode: DrawMode, caption: str) -> Figure:
    position = apply(parse_diagram(f"draw: {mode}\nstock: 4D JS 7H 2C KD"), DRAW)
    return Figure(position, "stock waste", caption, ringed=position.waste[-1])


_SPLIT = _move(
    "8D-2", "1: 9C 8D 7S; 2: <3H> 9S", "The red 8 goes to the other black 9, and takes the 7 along."
)
_UNCOVER = _move("5C-2", "1: <2H> <JD> 5C; 2: 6D", "Move the 5 off the face-down cards…")

FIGURES = {
    "won": Figure(
        parse_diagram("foundations: KC KD KH KS"),
        _FOUNDATIONS,
        "A game won: four piles, each with its ace at the bottom and its king on top.",
    ),
    "first_row": Figure(_DEALT, _COLUMNS, "Row one: seven cards, the first face up.", rows_dealt=1),
    "second_row": Figure(_DEALT, _COLUMNS, "Row two: six cards, from column 2.", rows_dealt=2),
    "third_row": Figure(_DEALT, _COLUMNS, "Row three: five cards, from column 3.", rows_dealt=3),
    "dealt": Figure(_DEALT, WHOLE_TABLE, "Ready to play: columns of 1 to 7 cards, 28 in all."),
    "build": _move("6H-2", "1: 6H; 2: 8D 7S", "The red 6 fits on the black 7."),
    "same_colour": _move(
        "6C-2", "1: 6C; 2: 8D 7S", "The 6 and the 7 are both black.", Reason.WRONG_COLOUR
    ),
    "skipped_rank": _move(
        "5H-2", "1: 5H; 2: 8D 7S", "A 7 takes a 6, never a 5.", Reason.WRONG_RANK
    ),
    "split": _SPLIT,
    "after_split": _SPLIT.after("The 9 of clubs is now exposed."),
    "whole_run": _move(
        "JD-2",
        "1: <5S> JD TC 9H; 2: QS",
        "Moving a whole run is allowed in the stricter books too.",
    ),
    "uncover": _UNCOVER,
    "uncovered": _UNCOVER.after("…and the next one turns up.", parse_card("JD")),
    "king_to_space": _move("KS-2", "1: <4D> KS", "A king fills the empty column."),
    "queen_to_space": _move("QH-2", "1: <4D> QH JC", "A queen cannot.", Reason.KING_ONLY),
    "home": _move("3H-F", "1: 4S 3H; foundations: 2H", "The 3 of hearts follows the 2."),
    "home_too_soon": _move(
        "4H-F", "1: 4H; foundations: 2H", "The 3 must go before the 4.", Reason.WRONG_RANK
    ),
    "ace_home": _move("AS-F", "1: <7D> AS", "An ace starts its foundation."),
    "draw_one": _drawn(DrawMode.ONE, "Draw One: the 4 is turned, and can be played."),
    "draw_three": _drawn(DrawMode.THREE, "Draw Three, same stock: the 7 first, then the jack."),
    "ending": Figure(
        parse_diagram("foundations: QC JD QH JS\n1: KS QD\n3: KD QS\n4: KC\n6: KH"),
        WHOLE_TABLE,
        "Six moves from a win: two queens, then four kings.",
    ),
    "take_back": Figure(
        parse_diagram("foundations: 4D\n1: 5C\n2: <9H> 3S"),
        "FD 1 2",
        "The 4 comes back to the 5, and gives the black 3 somewhere to go.",
        Play(parse_card("4D"), column=0),
    ),
    "double_click": Figure(
        parse_diagram("foundations: AS\n1: 3H\n2: 2S"),
        "1 2 FS",
        "A double-click sends the 2 home. To put it on the red 3 instead, drag it.",
        Play(parse_card("2S")),
    ),
    "choice": Figure(
        parse_diagram("1: <2C> 8H\n2: 9S\n3: <KD> <4S> <JH> <6C> 8D"),
        "1 2 3",
        "Either red 8 fits. Choose the one with more cards hidden beneath it.",
        ringed=parse_card("8D"),
    ),
}
