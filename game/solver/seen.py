"""The states that need no second visit: hash tables of whole keys, so no two are confused.

A table is either a set of keys, filled by `remember`, or holds a set of cards under each key,
filled by `claim`. A full bucket drops one of its keys. That can cost a second visit, but never a
wrong verdict.
"""

from game.solver.compiler import Numbers, compiled, inner

BUCKET = 8  # One cache line. A table's size is a power of two, and at least this.


@inner
def scramble(number: int) -> int:
    """Spread any change in a number over all 31 bits of the result."""
    number = (number ^ number >> 29) * 0x2545_F491_4F6C_DD1D
    return (number ^ number >> 32) * 0x2545_F491_4F6C_DD1D >> 33 & 0x7FFF_FFFF


@inner
def remember(seen: Numbers, key: int) -> bool:
    """Add a key, and say whether it was new."""
    slot = scramble(key) & len(seen) - 1
    free = slot
    for turn in range(BUCKET):
        held = seen[slot ^ turn]
        if held == key:
            return False
        if held == 0:
            free = slot ^ turn
    seen[free] = key
    return True


@inner
def claim(seen: Numbers, key: int, cards: int) -> int:
    """Add `cards` to those held under a key, and return the ones that are new."""
    slot = _slot(seen, key)
    held = seen[slot + 1] if seen[slot] == key else 0
    seen[slot], seen[slot + 1] = key, held | cards
    return cards & ~held


@inner
def release(seen: Numbers, key: int, cards: int) -> None:
    """Undo a claim."""
    slot = _slot(seen, key)
    if seen[slot] == key:
        seen[slot + 1] &= ~cards


@compiled
def copy_claims(source: Numbers, target: Numbers) -> None:
    for slot in range(0, len(source), 2):
        if source[slot + 1]:
            claim(target, source[slot], source[slot + 1])


@inner
def _slot(seen: Numbers, key: int) -> int:
    """Where a key is, or else where it should go."""
    start = scramble(key) & len(seen) - 2
    for turn in range(0, BUCKET, 2):
        if seen[start ^ turn] == key or seen[start ^ turn] == 0:
            return start ^ turn
    return start
