"""Every playable example in the guide."""

from dataclasses import dataclass

from game.rules import Position, parse_diagram
from lessons.course.goals import Goal, built_on, face_down, home, refilled


@dataclass(frozen=True, kw_only=True)
class Example:
    """`piles` names the piles to show, and no legal move may lead to any other."""

    title: str
    position: Position
    piles: str
    task: str
    goal: Goal
    praise: str


EXAMPLES = {
    "uncover": Example(
        title="Uncover a card",
        position=parse_diagram("1: <QD> <4C> 9H\n2: <6D> TS"),
        piles="1 2",
        task="Drag the red 9 onto the black 10, or click one and then the other.",
        goal=face_down(2),
        praise="One more card to play with.",
    ),
    "stock": Example(
        title="Turn the stock",
        position=parse_diagram("stock: 4D JS 7H"),
        piles="stock waste",
        task="Click the stock to draw. When it is empty, click there once more.",
        goal=refilled,
        praise="The cards come round in the same order.",
    ),
    "three": Example(
        title="Draw Three",
        position=parse_diagram("draw: 3\nstock: 4D JS 7H 2C QD 9S\n1: 8C"),
        piles="stock waste 1",
        task="Draw, then move the top card onto the black 8. The two beneath it cannot move yet.",
        goal=built_on("7H"),
        praise="Each card that you play frees the one beneath.",
    ),
    "ace": Example(
        title="Send an ace home",
        position=parse_diagram("1: <7D> <2S> AS"),
        piles="1 FS",
        task="Click the ace, just once.",
        goal=home("AS"),
        praise="The spades have begun.",
    ),
}
