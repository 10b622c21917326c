from lessons.course.goals import built_on, on_waste, refilled
from lessons.course.script import Lesson, Step

LESSON = Lesson(
    slug="stock",
    title="The stock and the waste",
    summary="Draw fresh cards, go round again, and reach the buried cards of Draw Three.",
    figure="draw_three",
    steps=(
        Step(
            shown=True,
            cards="""
                stock: 8H TC 4S JD
                3: <5D> 9S
                4: <2C> <7H> QC
                5: <6S> 2H
            """,
            goal=on_waste("8H"),
            task="Nothing to move? The face-down pile is the stock. Click it to draw a card.",
            clue="No card in the columns can move.",
            praise="Drawn cards land face up beside the stock, on a pile called the waste.",
        ),
        Step(
            shown=True,
            cards="""
                stock: TC 4S JD
                waste: 8H
                3: <5D> 9S
                4: <2C> <7H> QC
                5: <6S> 2H
            """,
            goal=built_on("8H"),
            task="The top card of the waste is yours to play. Move the red 8 onto the black 9.",
            clue="Only the top card of the waste can be played.",
            miss="the red 8 is no longer on top of the waste.",
            praise="That is how new cards join the columns.",
        ),
        Step(
            cards="""
                stock: TC 4S JD
                3: <5D> 9S 8H
                4: <2C> <7H> QC
                5: <6S> 2H
            """,
            goal=built_on("JD"),
            task="Draw until you find a card that fits, and play it.",
            clue="The black queen is waiting for a red jack.",
            miss="you have gone past a card that fits.",
            praise="Well spotted. The black 10 would fit now, but it is buried in the waste.",
        ),
        Step(
            shown=True,
            cards="""
                waste: TC 4S
                3: <5D> 9S 8H
                4: <2C> <7H> QC JD
                5: <6S> 2H
            """,
            goal=refilled,
            task="The stock has run out. Click its empty place to turn the waste over.",
            clue="The waste becomes the new stock.",
            praise="The same cards, in the same order. You may go round as often as you like.",
        ),
        Step(
            cards="""
                seen stock: TC 4S
                3: <5D> 9S 8H
                4: <2C> <7H> QC JD
                5: <6S> 2H
            """,
            goal=built_on("TC"),
            task="Now fetch that black 10, and play it.",
            clue="The black 10 comes first, and fits on the red jack.",
            miss="you have gone past the black 10.",
            praise="Got it. One card at a time like this is Draw One, the gentler game.",
        ),
        Step(
            shown=True,
            cards="""
                draw: 3
                stock: 2S 9D 5H QS 8C 3D
                3: <KD> 6C
                4: <4H> <7S> JH
                5: <TD> 2C
            """,
            goal=built_on("5H"),
            task="In Draw Three, three cards turn at once and only the top one plays. "
            "Draw, then move the top card onto the black 6.",
            clue="The last of the three lands on top.",
            miss="you have gone past a card that fits.",
            praise="Playing the top card frees the one beneath it.",
        ),
        Step(
            cards="""
                draw: 3
                stock: 4C KS 2D
                waste: JC 7D 3S
                2: <9S> 8C
                3: <QD> 4H
                5: <6H> <5S> TH
                6: <2C> 4D
            """,
            goal=built_on("7D"),
            task="The red 7 is buried in the waste. Free it, and play it.",
            clue="Each card played from the waste frees the one beneath.",
            miss="the red 7 is no nearer to a column.",
            praise="You can draw, go round again, and dig out a buried card in Draw Three.",
        ),
    ),
)
