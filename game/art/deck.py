"""Every card gathered into one sprite."""

from functools import cache
from typing import Literal

from game.art import backs, courts, faces
from game.art.glyphs import RANK_STROKES, SUIT_OUTLINES
from game.art.svg import HEIGHT, INKS, PAPER, WIDTH, at, element, group, line, part, path, use
from game.rules import PACK, SUITS, Card

Style = Literal["full", "bold"]


def symbol_id(card: Card, style: Style) -> str:
    return f"{style}-{card}".lower()


@cache
def sprite() -> str:
    """The inner markup of one hidden `<svg>` that defines every symbol."""
    return element(
        "defs",
        *_parts(),
        *(_face(card, "full", faces.full(card)) for card in PACK),
        *(_face(card, "bold", faces.bold(card)) for card in PACK),
        _symbol("back", backs.SCREEN_BACK),
        _symbol("paper-back", backs.PAPER_BACK),
        *(
            _symbol(name, use(name, transform=at(50, 50)), height=WIDTH)
            for name in (f"suit-{suit.lower()}" for suit in SUITS)
        ),
    )


def _parts() -> list[str]:
    blank = element(
        "rect",
        x=0.5,
        y=0.5,
        width=WIDTH - 1,
        height=HEIGHT - 1,
        rx=6.5,
        class_="card-paper",
        fill=PAPER,
        stroke="#8d897d",
    )
    return [
        part("blank", blank),
        part("trellis", backs.TRELLIS),
        courts.parts(),
        *(
            part(f"suit-{suit.lower()}", path(outline, stroke="none"))
            for suit, outline in SUIT_OUTLINES.items()
        ),
        *(
            part(
                f"rank-{rank}",
                line(strokes, stroke_width=4.8, stroke_linecap="round", stroke_linejoin="round"),
            )
            for rank, strokes in enumerate(RANK_STROKES, start=1)
        ),
    ]


def _face(card: Card, style: Style, drawing: str) -> str:
    ink, name = INKS[card.colour], f"card-{card.colour}"
    inked = group(drawing, class_=f"{name} {name}-line", fill=ink, stroke=ink)
    return _symbol(symbol_id(card, style), use("blank") + inked)


def _symbol(name: str, drawing: str, height: int = HEIGHT) -> str:
    return element("symbol", drawing, id=name, viewBox=f"0 0 {WIDTH} {height}")
