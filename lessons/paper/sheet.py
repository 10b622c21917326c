"""What a deal sheet says."""

from math import ceil
from typing import Any

import segno
from django.utils.safestring import SafeString, mark_safe

from game.rules import Deal, numbered_cards
from game.solver import Solution
from lessons.guide.figure import WHOLE_TABLE, Figure
from lessons.paper.steps import short_name, steps

# What page two holds in its usual type. A longer solution is set smaller.
ROOMY_LINES, CHARACTERS_PER_LINE = 80, 36


def sheet_context(deal: Deal, solution: Solution, link: str) -> dict[str, Any]:
    start = deal.position()
    told = steps(start, solution.moves)
    lines = sum(ceil(len(step) / CHARACTERS_PER_LINE) for step in told)
    return {
        "title": f"Klondike deal {deal.number}, {deal.draw.label}",
        "deal": deal,
        "link": link,
        "qr_code": _qr_code(link),
        "pack": [short_name(card) for card in numbered_cards(deal.number)],
        "table": Figure(start, WHOLE_TABLE),
        "solution": solution,
        "steps": told,
        "spacing": "roomy" if lines <= ROOMY_LINES else "tight",
    }


def _qr_code(link: str) -> SafeString:
    code = segno.make(link, error="m", micro=False)
    svg = code.svg_inline(omitsize=True, light="#fff", title="QR code of this deal's address")
    return mark_safe(svg)
