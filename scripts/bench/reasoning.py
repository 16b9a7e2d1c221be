"""Measure the reasoning and the dealing of puzzles: python -m scripts.bench.reasoning [GAMES]

With --read, print the reasoning for that many games instead, to be read as a beginner would.
"""

import argparse
import math
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from hitblow.language import plain
from hitblow.rules import STANDARD, Result, Rules, score
from hitblow.rules.marks import Mark
from hitblow.solver import candidates, next_guess
from hitblow.solver.puzzles import deal
from hitblow.solver.reasoning import StepKind, next_step, steps
from hitblow.words.findings import page

Rows = list[tuple[str, Result]]


def game(rules: Rules, seed: int) -> Rows:
    """The rows before the solving one, by Easy and Medium in turn."""
    secret, level = rules.random_number(Random(seed)), ("easy", "medium")[seed % 2]
    rows: Rows = []
    while (guess := next_guess(level, rows, seed=seed + 10**6, rules=rules)) != secret:
        rows.append((guess, score(secret, guess, rules=rules)))
    return rows


def positions(rules: Rules, games: int) -> Iterator[Rows]:
    for seed in range(games):
        rows = game(rules, seed)
        yield from (rows[:end] for end in range(1, len(rows) + 1))


def long_position(rules: Rules, seed: int, *, telling: bool = True) -> Rows:
    """Thirty guesses at random. Vague ones all have a hit and blows, so no row helps alone."""
    rng = Random(seed)
    secret = rules.random_number(rng)
    rows: Rows = []
    while len(rows) < 30:
        guess = rules.random_number(rng)
        result = score(secret, guess, rules=rules)
        if telling or result == (1, rules.digits - 3):
            rows.append((guess, result))
    return rows


def timed(call: Callable[[], object]) -> float:
    """Processor time, so that other programs do not count."""
    start = time.process_time()
    call()
    return time.process_time() - start


def spread(seconds: list[float]) -> str:
    ms = sorted(1000 * value for value in seconds)
    p95 = ms[math.ceil(0.95 * len(ms)) - 1]
    return f"median {statistics.median(ms):.1f} ms, 95% {p95:.1f} ms, worst {ms[-1]:.1f} ms"


def shares(games: int) -> None:
    counts: Counter[str] = Counter()
    total = longest = 0
    for rows in positions(STANDARD, games):
        for step in steps(rows, rules=STANDARD):
            total += 1
            length = len(page(step))
            longest = max(longest, length)
            counts["cite no row"] += not step.rows
            counts["cite one or two rows"] += len(step.rows) in (1, 2)
            counts["cite more"] += len(step.rows) > 2
            counts["have a named reason"] += step.reason is not StepKind.SUPPOSE
            counts["leave no cases to try"] += step.is_plain
            counts["take under 140 characters"] += length < 140
    print(f"{total} steps from {games} games. The longest takes {longest} characters.")
    for name, count in counts.items():
        print(f"  {count / total:.1%} {name}")


def step_times(name: str, rules: Rules, histories: list[Rows]) -> None:
    """Every hint that a player could ask for, each starting afresh from the marks before it."""
    seconds = []
    for rows in histories:
        marks: list[Mark] = []
        for step in steps(rows, rules=rules):
            seconds.append(timed(partial(next_step, rows, marks, rules=rules)))
            marks += step.marks
    baseline = [timed(partial(candidates, rows, rules=rules)) for rows in histories]
    print(f"Next step, {name}: {spread(seconds)}")
    print(f"  baseline, listing the candidates: {spread(baseline)}")


def deal_times(puzzles: int) -> None:
    for digits in (3, 4, 5):
        for grade in (1, 2, 3):
            seconds = [timed(partial(deal, Rules(digits=digits), grade, n)) for n in range(puzzles)]
            print(f"Dealing {digits} digits, grade {grade}: {spread(seconds)}")


def read(games: int) -> None:
    for seed in range(games):
        rows = game(STANDARD, seed)
        print("\n" + ", ".join(f"{code} {hits}H{blows}B" for code, (hits, blows) in rows))
        for step in steps(rows, rules=STANDARD):
            print(f"  {plain(page(step))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=1000)
    parser.add_argument("--read", action="store_true")
    options = parser.parse_args()
    if options.read:
        read(options.games)
        return
    shares(options.games)
    few, five = max(1, options.games // 25), Rules(digits=5)
    step_times("4 digits", STANDARD, list(positions(STANDARD, 2 * few)))
    step_times("5 digits", five, list(positions(five, max(1, few // 2))))
    for rules in (STANDARD, five):
        long = [long_position(rules, seed) for seed in range(few)]
        step_times(f"{rules.digits} digits and 30 rows", rules, long)
        unhelpful = [long_position(rules, seed, telling=False) for seed in range(1 + few // 8)]
        step_times(f"{rules.digits} digits and 30 vague rows", rules, unhelpful)
    deal_times(few)


if __name__ == "__main__":
    main()
