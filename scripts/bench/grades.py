"""Grade the computer's games, to show what Review's grades mean and how little luck moves them."""

import argparse
from collections import Counter
from random import Random
from statistics import fmean
from typing import NamedTuple

from hitblow.rules import DIGITS, Row, Rules, history_of, score
from hitblow.rules.assessment import GRADES, Grade, grade
from hitblow.rules.sweep import calls_for_sweep
from hitblow.solver import next_guess
from hitblow.solver.grading import assess


class Graded(NamedTuple):
    luck: float
    guesses: int
    grade: Grade


def _guess(level: str, rows: list[Row], seed: int, rules: Rules) -> str:
    """The "learner" does as the lessons say: a sweep, and then always a number that fits."""
    if level == "learner" and calls_for_sweep(rows):
        unplayed = [digit for digit in DIGITS if digit not in rows[0].code]
        sweep = Random(seed).sample(unplayed, rules.digits)
        return "".join(sweep if rules.leading_zero else sorted(sweep, reverse=True))
    level = "medium" if level == "learner" else level
    return next_guess(level, history_of(rows), seed=seed, rules=rules)


def graded_games(level: str, rules: Rules, count: int) -> list[Graded]:
    rng, games = Random(1), []
    for seed in range(count):
        secret = rules.random_number(rng)
        rows: list[Row] = []
        while not rows or not rows[-1].solves:
            guess = _guess(level, rows, seed, rules)
            rows.append(Row(guess, *score(secret, guess, rules=rules)))
        history = history_of(rows)
        guesses = [assess(history, i, rules=rules, last_chance=False) for i in range(len(rows))]
        if earned := grade(guesses):
            games.append(Graded(sum(guess.verdict.luck for guess in guesses), len(rows), earned))
    return games


def report(level: str, games: list[Graded]) -> None:
    letters = Counter(game.grade.letter for game in games)
    print(level, *(f"{letter} {letters[letter] / len(games):.0%}" for letter in GRADES), sep="  ")
    by_luck, third = sorted(games, key=lambda game: game.luck), len(games) // 3
    for name, part in ("all", games), ("unlucky", by_luck[:third]), ("lucky", by_luck[-third:]):
        guesses = fmean(game.guesses for game in part)
        lost = fmean(game.grade.lost_per_guess for game in part)
        steps = fmean(list(GRADES).index(game.grade.letter) for game in part)
        print(f"  {name}: {guesses:.1f} guesses, {lost:.3f} lost each, {steps:.2f} grades below A+")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "levels", nargs="*", default=["hard", "medium", "learner", "casual", "easy"]
    )
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--digits", type=int, choices=(3, 4, 5), default=4)
    options = parser.parse_args()
    for level in options.levels:
        report(level, graded_games(level, Rules(digits=options.digits), options.games))


if __name__ == "__main__":
    main()
