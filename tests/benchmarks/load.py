"""A crowd of players on one server, for SQLite and for Redis. docs/benchmarks.md has the method."""

import argparse
import re
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count, cycle, takewhile
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.hosting.player import NO_REPLY, Player
from tests.hosting.servers import Redis, Site
from tests.known import rows

QUIET_P99_MS = 100
BUSY_P99_MS = 250
ASKERS = 10
ANSWERS_A_SECOND = 5
RATES_TO_TRY = range(250, 2001, 50)
# A server that has fallen this far behind has failed; the moves not yet sent count as faults.
GIVE_UP_SECONDS = 5


@dataclass
class Run:
    delays_ms: list[float]
    faults: int
    answers: Counter
    cpu_seconds: float

    @property
    def p99(self):
        return quantiles(self.delays_ms, n=100)[98]

    def holds(self, limit_ms):
        return not self.faults and self.p99 < limit_ms

    def __str__(self):
        return (
            f"{len(self.delays_ms):,} moves, {self.faults} failed, lost or doubled; "
            f"median {median(self.delays_ms):.0f} ms, 99th percentile {self.p99:.0f} ms; "
            f"server CPU {1000 * self.cpu_seconds / len(self.delays_ms):.1f} ms a move"
        )


def seat(port, index):
    """A player, and the moves that win their deal."""
    games = [row for row in rows("numbered") if row["moves"]]
    game = games[index % len(games)]
    return Player(port, deal=game["number"], draw=game["draw"]), game["moves"].split()


def play(player, line, times):
    """Make a move at each of the times, and give the delays from then and the count of faults."""
    delays = []
    for due, move in zip(times, cycle([*line[:-1], "restart"])):
        if time.monotonic() > due + GIVE_UP_SECONDS:
            break
        time.sleep(max(0, due - time.monotonic()))
        expected = player.rev + 1
        try:
            if player.move(move).status != 200 or player.rev != expected:
                break
        except NO_REPLY:
            break
        delays.append(1000 * (time.monotonic() - due))
    return delays, len(times) - len(delays)


def pester(port, first_deal, end):
    """Ask for hints and the coach without pause, moving on so that no answer can be reused."""
    answers = Counter()
    asker = Player(port, deal=first_deal)
    questions = cycle(["hint", "outlook", "hint", "review"])
    deals = count(first_deal + ASKERS, ASKERS)
    while time.monotonic() < end:
        reply = asker.ask(question := next(questions))
        if reply.status != 200:
            answers["busy" if reply.status == 503 else "failed"] += 1
            continue
        answers["hint" if question == "hint" else "coach"] += 1
        advice = re.search(r'data-hint="(\w\w-\w)"', reply.text)
        asker.move(advice[1] if advice else "D")
        if asker.rev >= 40:
            deal = next(deals)
            asker.open(deal, draw=3 if deal // ASKERS % 2 else 1)
    return answers


def crowd(site, players, rate, seconds, askers=0):
    seats = [seat(site.port, index) for index in range(players)]
    cpu_before = cpu_seconds(site)
    start = time.monotonic() + 1
    end = start + seconds

    def times(index):
        turns = (start + turn / rate for turn in count(index, players))
        return list(takewhile(lambda due: due < end, turns))

    with ThreadPoolExecutor(players + askers) as pool:
        games = [pool.submit(play, *seats[index], times(index)) for index in range(players)]
        time.sleep(max(0, start - time.monotonic()))
        asking = [pool.submit(pester, site.port, 1000 + index, end) for index in range(askers)]
    cpu = cpu_seconds(site) - cpu_before

    delays, faults = [], 0
    answers = sum((asker.result() for asker in asking), Counter())
    for (player, _), game in zip(seats, games, strict=True):
        its_delays, its_faults = game.result()
        delays += its_delays
        faults += its_faults + abs(player.look().rev - len(its_delays))
        player.close()
    return Run(delays, faults + answers["failed"], answers, cpu)


def cpu_seconds(site):
    return sum(sum(worker.cpu_times()[:2]) for worker in site.workers)


@contextmanager
def serving(store):
    with TemporaryDirectory() as folder:
        if store == "sqlite":
            with Site(folder) as site:
                yield site
        else:
            with (
                Redis(Path(folder, "redis")) as redis,
                Site(folder, KLONDIKE_REDIS_URL=redis.url) as site,
            ):
                yield site


def measure(site, players, seconds, step_seconds):
    """Print the figures, and say whether they meet the targets."""
    quiet = crowd(site, players, players, seconds)
    print(f"  {players} players: {quiet}")
    busy = crowd(site, players, players, seconds, ASKERS)
    hints, coached, refused = (busy.answers[kind] / seconds for kind in ("hint", "coach", "busy"))
    print(f"  with {ASKERS} more asking: {busy}")
    print(f"    each second: {hints:.1f} hints, {coached:.1f} coach's answers, {refused:.1f} busy")
    if step_seconds and quiet.holds(QUIET_P99_MS):
        held = takewhile(
            lambda rate: crowd(site, players, rate, step_seconds).holds(QUIET_P99_MS), RATES_TO_TRY
        )
        print(f"  most held: {max(held, default=players)} moves a second")
    return (
        quiet.holds(QUIET_P99_MS)
        and busy.holds(BUSY_P99_MS)
        and hints + coached >= ANSWERS_A_SECOND
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store", choices=["sqlite", "redis"], help="default: both")
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60, help="length of each main run")
    parser.add_argument("--step-seconds", type=float, default=10, help="at each rate; 0 skips them")
    options = parser.parse_args()
    met = True
    for store in [options.store] if options.store else ["sqlite", "redis"]:
        print(store)
        with serving(store) as site:
            met &= measure(site, options.players, options.seconds, options.step_seconds)
    return 0 if met else "A target was missed."


if __name__ == "__main__":
    sys.exit(main())
