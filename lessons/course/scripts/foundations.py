from lessons.course.goals import face_down, home, won
from lessons.course.script import Lesson, Step

LESSON = Lesson(
    slug="foundations",
    title="Foundations and winning",
    summary="Send each suit home from its ace, borrow a card back, and win a game.",
    figure="home",
    steps=(
        Step(
            shown=True,
            cards="""
                3: <9C> <2H> AH
                5: <5D> 8S
            """,
            goal=home("AH"),
            task="To win, send every card home to the four foundations, one for each suit. "
            "Aces go first: click the ace of hearts.",
            clue="An ace needs only one click.",
            praise="The hearts have begun.",
        ),
        Step(
            shown=True,
            cards="""
                foundations: AH
                3: <9C> 2H
                5: <5D> 8S
            """,
            goal=home("2H"),
            task="A foundation builds upwards, in one suit. Move the 2 of hearts onto its ace.",
            clue="After the ace comes the 2 of the same suit.",
            praise="Ace, 2, 3 and on up to the king. A double-click sends a card home, too.",
        ),
        Step(
            cards="""
                foundations: 2H
                stock: JS 7C
                waste: 3H
                2: <KC> 3D
                4: <QS> 5S 4H
                6: <8D> 4C
            """,
            goal=home("4H"),
            task="Build the hearts up to the 4.",
            clue="The 3 of hearts goes first, and then the 4.",
            miss="it sends no heart home.",
            praise="Cards go home one at a time, from the waste or from the end of a column.",
        ),
        Step(
            shown=True,
            cards="""
                foundations: 4H
                3: <JD> 5C
                5: <9S> <QH> 3S
            """,
            goal=face_down(2),
            task="A card can come back when it helps. Bring the red 4 down onto the black 5, "
            "then move the black 3 onto it.",
            clue="The black 3 needs a red 4.",
            miss="the black 3 is still on its hidden cards.",
            praise="Borrowing one card turned up another.",
        ),
        Step(
            cards="""
                foundations: 6C 3D 4H 2S
                2: <KS> 9C
                4: <TH> <QD> 5D
                6: <JC> 8S 7H
            """,
            goal=face_down(3),
            task="Turn up a hidden card. You will need to borrow from a foundation.",
            clue="The red 5 needs a black 6.",
            miss="it brings no hidden card nearer to turning up.",
            praise="Neatly done. Only one thing is left to learn.",
        ),
        Step(
            cards="""
                foundations: KC JD QH TS
                waste: KH
                3: KS QD JS
                5: <QS> KD
            """,
            goal=won,
            task="Six cards to go. Send them all home, and the game is yours.",
            clue="Each foundation takes the next card of its suit.",
            miss="it sends no card home.",
            praise="All 52 cards are home. You know every rule, and are ready for a real deal.",
        ),
    ),
)
