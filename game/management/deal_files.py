"""Files of deals, as people type and export them. No Django.

An entry is a deal number, 52 cards, ShootMe's 156 digits or a PySolFC layout. Any but the last may
be followed by `|` and moves. Cards may run over several lines.

>>> from io import BytesIO
>>> good, bad = read_entries(BytesIO(b"# Two deals\\n617 | d, d\\n0"), DrawMode.ONE)
>>> good.line, good.number, len(good.position.waste)
(2, 617, 2)
>>> bad
BadEntry(line=3, cause='Deal numbers start at 1 and have at most 20 digits.')
"""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import BinaryIO

from game.management import spellings
from game.rules import COLUMNS, PACK, DrawMode, NotationError, Position

MAX_LINE_LENGTH = 100_000  # Room for a deal and twice the longest game that a table keeps.
_UNDECODED = "\N{REPLACEMENT CHARACTER}"


@dataclass(frozen=True, slots=True)
class Entry:
    line: int  # Where the entry starts.
    position: Position
    number: int | None = None  # If the deal was given by its number.


@dataclass(frozen=True, slots=True)
class BadEntry:
    line: int
    cause: str


def read_entries(file: BinaryIO, draw: DrawMode) -> Iterator[Entry | BadEntry]:
    """Each entry in order, as soon as its last line arrives. A bad one spoils no other."""
    for line, texts in _entries(_lines(file)):
        try:
            yield _read(line, texts, draw)
        except NotationError as error:
            yield BadEntry(line, str(error))


def _read(line: int, texts: list[str], draw: DrawMode) -> Entry:
    text = " ".join(texts)
    if len(text) > MAX_LINE_LENGTH:
        raise NotationError(f"A line may have at most {MAX_LINE_LENGTH:,} characters.")
    if _UNDECODED in text or "\0" in text:
        raise NotationError("This is not UTF-8 or UTF-16 text. Save the file as plain UTF-8.")
    if spellings.is_talon(text):
        return Entry(line, Position.deal(spellings.read_layout(texts), draw))
    deal, _, moves = text.partition("|")
    cards, number = spellings.read_deal(deal)
    return Entry(line, spellings.play_moves(Position.deal(cards, draw), moves), number)


def _lines(file: BinaryIO) -> Iterator[str]:
    """Tidied lines. Of one that is too long, only enough is kept to show that it is."""
    buffered = file if isinstance(file, io.BufferedReader) else io.BufferedReader(file)  # type: ignore[type-var]
    text = io.TextIOWrapper(buffered, _encoding(buffered.peek(4)), errors="replace")
    while line := text.readline(MAX_LINE_LENGTH + 1):
        if len(line.removesuffix("\n")) <= MAX_LINE_LENGTH:
            yield spellings.tidy(line)
            continue
        yield "?" * len(line)
        while line and not line.endswith("\n"):
            line = text.readline(MAX_LINE_LENGTH)


def _encoding(start: bytes) -> str:
    if start.startswith((b"\xff\xfe", b"\xfe\xff")):
        return "utf-16"
    # With no byte-order mark, UTF-16 shows in the zero byte of the first character.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(start.find(0), "utf-8")


def _entries(lines: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
    """Gather the lines of each entry, with the number of its first."""
    start, held, after_gap = 0, list[str](), False
    for number, text in enumerate(lines, 1):
        if text:
            if held and not _continues(held, text, after_gap):
                yield start, held
                held = []
            if not held:
                start = number
            held.append(text)
            if _is_complete(held):
                yield start, held
                held = []
        after_gap = not text
    if held:
        yield start, held


def _is_complete(held: list[str]) -> bool:
    if spellings.is_talon(held[0]):
        return len(held) > COLUMNS
    text = " ".join(held)
    return "|" in text or not spellings.is_cards(text) or len(spellings.words(text)) >= len(PACK)


def _continues(held: list[str], text: str, after_gap: bool) -> bool:
    """Whether a line belongs to the unfinished entry, rather than starting the next."""
    deal = text.partition("|")[0]
    if spellings.is_talon(text) or not spellings.is_cards(deal):
        return False
    old, new = spellings.words(" ".join(held)), spellings.words(deal)
    if spellings.is_talon(held[0]):
        return len(new) <= len(PACK) // 2
    overflows = len(old) + len(new) > len(PACK)
    mostly_repeats = 2 * sum(word in old for word in new) > len(new)
    if overflows:
        return not mostly_repeats and len(new) <= len(PACK) // 2
    return not (after_gap and mostly_repeats)
