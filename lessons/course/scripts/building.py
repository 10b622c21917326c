from lessons.course.goals import built_on, exposed, spaces
from lessons.course.script import Lesson, Step

LESSON = Lesson(
    slug="building",
    title="Building down",
    summary="Put red on black and black on red, then move whole runs and split them.",
    figure="build",
    steps=(
        Step(
            shown=True,
            cards="""
                3: 6H
                5: 7S
            """,
            goal=built_on("6H"),
            task="Cards stack downwards, in alternating colours. Drag the red 6 onto the black 7, "
            "or click one and then the other.",
            clue="A red 6 fits on a black 7.",
            praise="One rank lower, and the other colour. That is the heart of the game.",
        ),
        Step(
            cards="""
                1: TS
                2: 8D
                4: 9C
                5: JD
                6: TH
                7: TD
            """,
            goal=built_on("9C"),
            task="Move the black 9 onto a card that will take it.",
            clue="A black 9 needs a red 10.",
            miss="it is the black 9 that needs a place.",
            praise="Yes. Either red 10 would do: the colour matters here, and the suit does not.",
        ),
        Step(
            shown=True,
            cards="""
                3: 8D 7S 6H
                5: TH 9C
            """,
            goal=built_on("8D"),
            task="Cards stacked like this are a run, and they travel together. "
            "Move the red 8 onto the black 9.",
            clue="Pick up the first card of the run, and the rest come too.",
            praise="Three cards in one move. Only the first card of a run has to fit.",
        ),
        Step(
            cards="""
                2: 9S 8H
                4: KS QH
                6: JC TD
            """,
            goal=spaces(6),
            task="Join all six cards into one run. The ranks go king, queen, jack, 10, 9, 8.",
            clue="Look at the first card of each run.",
            miss="it joins no two runs together.",
            praise="King down to 8, black and red all the way.",
        ),
        Step(
            shown=True,
            cards="""
                3: TH 9C 8D 7S
                5: 9S
            """,
            goal=exposed("9C"),
            task="You can split a run, too. Move the red 8 to the other black 9, and the 7 will "
            "go with it.",
            clue="A run can be picked up at any card.",
            praise="Now nothing lies on the 9 of clubs. Splitting reaches a card that you need.",
        ),
        Step(
            cards="""
                2: QC JH TS 9D 8C
                4: JS
                5: JD
                7: 9H
            """,
            goal=exposed("JH"),
            task="Split the long run so that nothing lies on the jack of hearts.",
            clue="The black 10 needs another red jack.",
            miss="the jack of hearts is still covered.",
            praise="You can build down, move a run and split one. Most moves are one of those.",
        ),
    ),
)
