"""How long a player waits for a winnable deal, and for the coach. See docs/solver.md."""

import argparse
import random
import sys
import time
from collections import Counter
from datetime import date, timedelta
from statistics import median, quantiles

from game.advice import coach, dealer
from game.rules import DRAW, DrawMode, parse_moves
from game.solver import Verdict, warm_up
from tests import known

DEAL_P99_MS = 100
OUTLOOK_MS = 1000


def timed(name, jobs):
    """Run each job and print their CPU times. Returns the answers and the milliseconds."""
    answers, times = [], []
    for function, *arguments in jobs:
        began = time.thread_time()
        answers.append(function(*arguments))
        times.append(1000 * (time.thread_time() - began))
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    print(
        f"{name}: median {median(times):.1f}, p99 {p99:.0f}, most {max(times):.0f} ms", flush=True
    )
    return answers, p99, max(times)


def dealing_passes(draw, count):
    deals = dealer.winnable_deals(draw, random.Random(1))
    # The table labels the deal that it is sent to, perhaps in another worker, so count that too.
    jobs = [(lambda: dealer.deal_verdict(next(deals)),)] * count
    verdicts, p99, _ = timed(f"{count:,} winnable deals, {draw.label}", jobs)
    return p99 <= DEAL_P99_MS and set(verdicts) == {Verdict.WINNABLE}


def coach_passes():
    deals = [known.dealt(row) for row in known.rows("deals")]
    verdicts, _, most = timed("Outlook, every deal", [(coach.outlook, deal) for deal in deals])
    hard = [deal for deal, it in zip(deals, verdicts, strict=True) if it is Verdict.UNKNOWN]
    print(f"  could not tell: {len(hard)} of {len(deals):,}")

    lost = [row for row in known.rows("positions") if row["verdict"] == Verdict.UNWINNABLE]
    jobs = [(coach.review, known.dealt(row), parse_moves(row["moves"])) for row in lost]
    reviews, _, _ = timed(f"Review, {len(lost)} lost positions", jobs)
    findings = Counter(review.finding for review in reviews)
    print("  " + ", ".join(f"{finding}: {count}" for finding, count in findings.items()))
    if len(hard) > 1:
        timed("Review, undecided deals", [(coach.review, deal, [DRAW] * 200) for deal in hard])
    return most <= OUTLOOK_MS


def calendar_passes():
    """The table must be able to call every daily deal winnable, whatever the solver has become."""
    verdicts = Counter()
    for year, draw, turns in map(str.split, dealer.CALENDAR.read_text().splitlines()):
        for days in range(len(turns)):
            deal = dealer.daily_deal(date(int(year), 1, 1) + timedelta(days), DrawMode(int(draw)))
            verdicts[dealer.deal_verdict(deal)] += 1
    print(f"Daily deals: {verdicts[Verdict.WINNABLE]:,} of {verdicts.total():,} proved winnable")
    return set(verdicts) == {Verdict.WINNABLE}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="for each mode")
    count = parser.parse_args().deals
    warm_up()
    passes = [
        *(dealing_passes(draw, count) for draw in DrawMode),
        coach_passes(),
        calendar_passes(),
    ]
    return 0 if all(passes) else "A target was missed."


if __name__ == "__main__":
    sys.exit(main())
