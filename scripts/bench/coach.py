"""Follow the coach through whole games: python -m scripts.bench.coach [GAMES]

The player sweeps when the lessons say so, and otherwise plays the guess that Hint builds.
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random

from hitblow.language import plain
from hitblow.rules import DIGITS, STANDARD, Row, history_of, score
from hitblow.rules.assessment import grade
from hitblow.rules.marks import Mark
from hitblow.rules.sweep import calls_for_sweep
from hitblow.solver import candidates
from hitblow.solver.grading import assess
from hitblow.solver.reasoning.building import MOST_MOVES, BuildAction, Move, build
from hitblow.solver.reasoning.teaching import Told, all_told
from hitblow.words.findings import page
from scripts.bench.reasoning import spread, timed


def hints(rows: list[Row], seconds: list[float]) -> Iterator[Told | Move]:
    history, marks, start = history_of(rows), list[Mark](), time.process_time()
    for told in all_told(history, rules=STANDARD):
        seconds.append(time.process_time() - start)
        marks += told.marks
        yield told
        start = time.process_time()
    moves = build(history, marks, "", rules=STANDARD)
    seconds.append(time.process_time() - start)
    yield from moves


def play(seed: int, seconds: list[float]) -> tuple[list[Row], list[list[Told | Move]]]:
    secret, rows, said = STANDARD.random_number(Random(seed)), list[Row](), []
    while not (rows and rows[-1].solves):
        pages = list(hints(rows, seconds)) if rows and not calls_for_sweep(rows) else []
        last = pages[-1] if pages else None
        guess = last.draft if isinstance(last, Move) else DIGITS[4 * len(rows) :][:4]
        rows.append(Row(guess, *score(secret, guess)))
        said.append(pages)
    return rows, said


def letter(rows: list[Row]) -> str:
    history = history_of(rows)
    earned = grade(
        [assess(history, i, rules=STANDARD, last_chance=False) for i in range(len(rows))]
    )
    return earned.letter if earned else "none"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=1000)
    parser.add_argument("--graded", type=int, default=100, help="how many of them to review")
    parser.add_argument("--read", type=int, metavar="SEED", help="print one game's hints instead")
    options, seconds = parser.parse_args(), list[float]()
    if options.read is not None:
        for row, pages in zip(*play(options.read, seconds), strict=True):
            print(*(f"  {plain(page(each))}" for each in pages), row, sep="\n")
        return
    games = [play(seed, seconds) for seed in range(options.games)]
    print(f"Guesses: {statistics.mean(len(rows) for rows, _ in games):.2f}")
    builds = [[p for p in pages if isinstance(p, Move)] for _, s in games for pages in s if pages]
    short = statistics.mean(len(moves) <= MOST_MOVES for moves in builds)
    back = statistics.mean(
        sum(move.action is BuildAction.TAKE_BACK for move in moves) for moves in builds
    )
    print(
        f"{len(builds)} builds: {statistics.mean(map(len, builds)):.1f} steps, {short:.1%} in four"
    )
    print(f"Take-backs for each build: {back:.2f}\nNext hint: {spread(seconds)}")
    listing = [timed(partial(candidates, history_of(rows[:2]))) for rows, _ in games]
    print(f"  baseline, listing the candidates: {spread(listing)}")
    print("Grades:", sorted(Counter(letter(rows) for rows, _ in games[: options.graded]).items()))


if __name__ == "__main__":
    main()
