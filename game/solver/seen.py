"""The states that need no second visit: a hash table of whole keys, so no two are confused.

A full bucket drops one of its keys. That can cost a second visit, but never a wrong verdict.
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
def forget(seen: Numbers, key: int) -> None:
    slot = scramble(key) & len(seen) - 1
    for turn in range(BUCKET):
        if seen[slot ^ turn] == key:
            seen[slot ^ turn] = 0


@compiled
def copy_keys(source: Numbers, target: Numbers) -> None:
    for key in source:
        if key:
            remember(target, key)
