import time
from typing import Any

from game.advice.hints import hint, warm_up
from game.advice.seen import Seen
from game.management.base import DealFileCommand, Result
from game.management.deal_files import Entry
from game.rules import apply


class Command(DealFileCommand):
    help = "Follow the Hint button through each deal or position, to a win or a dead end."

    def prepare(self) -> None:
        warm_up()

    def examine(self, entry: Entry, options: dict[str, Any]) -> Result:
        began = time.thread_time()
        position, moves = entry.position, []
        while move := hint(Seen.of(position)).move:
            position = apply(position, move)
            moves.append(str(move))
        return {
            "won": position.is_won,
            "moves": moves,
            "cpu_ms": round(1000 * (time.thread_time() - began), 3),
        }

    def describe(self, result: Result) -> str:
        outcome, count = "won" if result["won"] else "dead end", len(result["moves"])
        return f"{outcome} after {count} move{'s' * (count != 1)} ({result['cpu_ms']:,.1f} ms)"

    def summarise(self, results: list[Result]) -> str:
        wins = sum(result["won"] for result in results)
        return f"Won {wins:,} of {len(results):,} ({wins / len(results):.1%})"
