"""The jack, queen and king, in their suit's ink and gold.

A portrait is centred on x = 0, from its hat at y = 6 to its collar at y = 60. A robe is in the
card's own units, and ends at the middle of the card, where its mirror image begins.
"""

from game.art.svg import GOLD, at, dots, gold, group, line, paper, part, path, use
from game.rules import JACK, KING, QUEEN

_FACE = (
    paper("M-9 23V35C-9 42-4 46 0 46S9 42 9 35V23Z")
    + line("M-6.5 29q2.3-1.6 4.5-.3M6.5 29q-2.3-1.6-4.5-.3M.3 32l1 4.5H-.7", stroke_width=0.8)
    + path(dots(1.2, (-4, 31.8), (4, 31.8)), stroke="none")
)

_PORTRAITS = {
    JACK: (
        gold("M-10 22C-14 28-13 34-15 39-14 44-9 44-6 42H6C9 44 14 44 15 39 13 34 14 28 10 22Z"),
        paper("M-5 43-16 49-9 58 0 51 9 58 16 49 5 43Z"),
        use("face"),
        line("M-2.8 40.3q2.8 2 5.6 0"),
        gold("M3 19C5 9 14 5 25 7 22 9 23 11 19 13 19 16 13 17 12 20Z"),
        path("M-11 25C-21 22-18 13-5 12 4 11 16 17 11 25Z"),
        gold("M-11 22H11V26H-11Z"),
        line("M8 17Q12 10 20 8.5", stroke_width=0.7),
    ),
    QUEEN: (
        gold("M-9 21C-17 27-12 35-17 43-21 50-16 56-10 55H10C16 56 21 50 17 43 12 35 17 27 9 21Z"),
        line("M-12 37C-11 44-17 47-14 52M12 37C11 44 17 47 14 52", stroke_width=0.7),
        paper("M-4 43C-4 49-8 50-12 51-10 63 10 63 12 51 8 50 4 49 4 43Z"),
        use("face"),
        path("M-2.8 40.4Q0 38.8 2.8 40.4 0 43.2-2.8 40.4Z", stroke="none"),
        gold("M0 22C-2 26-6 27-10 31V22H10V31C6 27 2 26 0 22Z"),
        path("M-10 22-13 13Q-8 18-5.5 16.5-2 15 0 10 2 15 5.5 16.5 8 18 13 13L10 22Q0 20-10 22Z"),
        gold(dots(2, (-13, 12), (0, 9), (13, 12)), stroke_width=0.8),
        path(dots(1.1, (-6, 52), (-3.4, 54), (3.4, 54), (6, 52), (0, 55)), stroke="none"),
    ),
    KING: (
        paper("M-8 42-21 49C-19 58-8 61 0 61S19 58 21 49L8 42Z"),
        path(
            "M-16 50l1.2 3.5h-2.4ZM16 50l1.2 3.5h-2.4ZM-9 54l1.2 3.5h-2.4ZM9 54l1.2 3.5h-2.4Z",
            stroke="none",
        ),
        path("M-10 23C-14 28-12 34-15 39-14 44-9 44-6 42H6C9 44 14 44 15 39 12 34 14 28 10 23Z"),
        use("face"),
        path("M-9 35C-7 40-3 38 0 38S7 40 9 35C11 45 6 52 0 56-6 52-11 45-9 35Z"),
        paper(
            "M0 38.3C-3 37-4 41-8 41-5 44-1 42 0 40.5 1 42 5 44 8 41 4 41 3 37 0 38.3Z",
            stroke="none",
        ),
        gold("M-11 25-15.5 10-7 16 0 7 7 16 15.5 10 11 25Z"),
        line("M-12 21H12"),
        path(
            "M0 13l2.2 3L0 19l-2.2-3Z" + dots(1.8, (-15.5, 9.5), (0, 6.8), (15.5, 9.5)),
            stroke="none",
        ),
    ),
}

_SHOULDERS = path("M-8 46C-18 49-22 54-22 64H22C22 54 18 49 8 46Z")
_ROBE = path("M54 48C38 50 20 56 12 70H88C88 58 84 51 72 48Z")

_COSTUMES = {
    JACK: (
        gold("M25 38C21 37 18 36 16 33 12 39 12 45 16 50 18 47 21 45 25 44L32 41Z"),
        line("M25 36V64", stroke_width=1.8),
        path("M25 31l2.3 6h-4.6Z"),
        _ROBE,
        gold("M76 50 82 54 56 70H42Z", stroke="none"),
        line("M44 54 36 68M37 56 30 68M82 61l1 7M76 64l.5 4", stroke=GOLD, stroke_width=1.4),
    ),
    QUEEN: (
        line("M25 46V64"),
        path("M25 56C19 57 16 54 15 50 20 50 24 52 25 56Z"),
        path(dots(3.4, (25, 37), (29.8, 40.5), (28, 46), (22, 46), (20.2, 40.5)), stroke="none"),
        gold(dots(2.9, (25, 42)), stroke="none"),
        _ROBE,
        gold("M48 54C52 69 74 69 78 54L76 70H46Z", stroke="none"),
        gold(dots(1.4, (40, 58), (34, 61), (40, 65), (82, 60), (82, 66)), stroke="none"),
    ),
    KING: (
        paper("M22.5 55V38L25 33 27.5 38V55Z"),
        _ROBE,
        gold("M18 53H32V56.5H27V62H23V56.5H18Z"),
        gold("M55 58H71L69 70H53Z", stroke="none"),
        line("M44 57Q46 64 44 70M81 58Q78 64 79 70", stroke=GOLD, stroke_width=2),
    ),
}

_PEN: dict[str, str | float] = {"stroke_linejoin": "round", "stroke_linecap": "round"}


def parts() -> str:
    """`bust-12` is the queen's head and shoulders, and `figure-12` is half her card."""
    drawn = [part("face", _FACE)]
    for rank, portrait in _PORTRAITS.items():
        hand = paper("M22 60h5a3 3 0 0 1 0 6.5h-5a5 5 0 0 1 0-6.5Z")
        head = use(f"portrait-{rank}", transform=at(63, 0))
        drawn.append(part(f"portrait-{rank}", *portrait, **_PEN))
        drawn.append(part(f"bust-{rank}", _SHOULDERS, use(f"portrait-{rank}")))
        drawn.append(part(f"figure-{rank}", group(*_COSTUMES[rank], **_PEN), hand, head))
    return "".join(drawn)
