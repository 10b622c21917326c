from lessons.course.goals import face_down, spaces
from lessons.course.script import Lesson, Step

LESSON = Lesson(
    slug="uncovering",
    title="Hidden cards and spaces",
    summary="Turn up face-down cards, clear a column, and fill the space with a king.",
    figure="king_to_space",
    steps=(
        Step(
            shown=True,
            cards="""
                3: <4C> <JD> 5S
                5: <9H> 6D
            """,
            goal=face_down(2),
            task="Most cards start face down, and your job is to dig them out. "
            "Move the black 5 onto the red 6.",
            clue="That takes the last face-up card off its column.",
            praise="The card beneath turned up by itself, and now it is yours to play.",
        ),
        Step(
            cards="""
                1: 4H
                2: <KC> 5C
                4: <2D> <7C> 9H 8S
                5: <3H> QD
                7: <6S> <JD> TC
            """,
            goal=face_down(5),
            task="There are two moves here. Make the one that turns up a card.",
            clue="Look for a run that has face-down cards beneath it.",
            miss="it turned nothing up.",
            praise="Good choice. A move that turns up a card is usually the best one.",
        ),
        Step(
            shown=True,
            cards="""
                1: <6C> 3D
                2: <9D> QH
                3: <4S> 8C
                4: JS TD
                5: <2H> 5H
                6: <7S> <5C> KD
                7: <JH> 8S
            """,
            goal=spaces(1),
            task="Nothing is hidden under the black jack. Move it onto the red queen to clear "
            "its column.",
            clue="Its whole column goes with it.",
            praise="An empty column is called a space.",
        ),
        Step(
            shown=True,
            cards="""
                1: <6C> 3D
                2: <9D> QH JS TD
                3: <4S> 8C
                5: <2H> 5H
                6: <7S> <5C> KD
                7: <JH> 8S
            """,
            goal=face_down(6),
            task="Only a king can fill a space. Move the red king into column 4.",
            clue="A king fits on no other card, so it needs a space.",
            praise="That freed another card. A space is worth most when a king is waiting.",
        ),
        Step(
            cards="""
                1: <8H> JS
                2: 7D 6C
                3: <2C> 9S
                4: <5S> <9C> KH QS
                5: <JC> 2D
                6: <3S> 8C
                7: 5H
            """,
            goal=face_down(5),
            task="This king is sitting on two hidden cards. Make a space, and move it there.",
            clue="Clear a column that hides nothing, and the king can have it.",
            miss="the king is no nearer to moving.",
            praise="You can dig out hidden cards, make a space and put a king in it.",
        ),
    ),
)
