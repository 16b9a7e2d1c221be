"""Make a bank of Arcade's rounds: python -m scripts.build.arcade_bank FILE

A released bank is never made again, since its codes must go on dealing the same puzzles. Steps
are counted only here, so a better explanation cannot change a deal. It takes about five minutes.

No two locks are the same under any relabelling. Each has at most five rows, none needless, and a
named reason for every step. `VAULTS` counts only the steps that look at a row.

Within a vault, the locks go by effort: 1 for each row that a step looks at, a half for a step that
only tidies the marks, and another half for a reason that the first four lessons do not cover. A
run's first lock needs no such reason. The coach breaks ties by label, so each lock must suit its
vault under six relabellings, and under another it now and then takes one step more.

The doors of a vault all take about as many guesses, for a player who always fits the rows.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, permutations
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

from tqdm import tqdm

from hitblow.play.arcade import challenge, tuning
from hitblow.rules import DIGITS, Row, Rules, history_of, score
from hitblow.solver import candidates, reasoning
from hitblow.solver.puzzles import deal
from hitblow.solver.reasoning import Step, StepKind

# What the first four lessons teach, and what follows from the marks at a glance.
FIRST_REASONS = frozenset(
    {
        StepKind.NOTHING,
        StepKind.ONLY_HITS_LEFT,
        StepKind.JUST_ENOUGH,
        StepKind.COUNT_USED_UP,
        StepKind.ALL_FOUND,
        StepKind.ONE_PLACE_LEFT,
        StepKind.ALL_KNOWN,
    }
)
MOST_ROWS = 5
DISGUISES_TRIED = 6
POOL = 40
DOOR_TRIALS = 200
DOOR_SPREAD = 0.1
"""How far a door's mean number of guesses may be from its vault's."""
MOST_OFTEN_OVER = 0.05
"""The share of trials in which a door may take more guesses than it allows."""


class Locks(NamedTuple):
    grade: int
    steps: range
    drawn: int = 0
    """If more are drawn than are needed, the easiest are kept."""


class Door(NamedTuple):
    rows: int
    fitting: range
    guesses: float


VAULTS = (
    (
        Locks(grade=1, steps=range(1, 5), drawn=220),
        Door(rows=2, fitting=range(8, 16), guesses=2.35),
    ),
    (Locks(grade=1, steps=range(1, 5)), Door(rows=2, fitting=range(16, 50), guesses=2.9)),
    (Locks(grade=1, steps=range(5, 6)), Door(rows=2, fitting=range(40, 120), guesses=3.3)),
    (Locks(grade=2, steps=range(1, 8)), Door(rows=2, fitting=range(80, 300), guesses=3.6)),
    (Locks(grade=2, steps=range(8, 10)), Door(rows=1, fitting=range(150, 1000), guesses=4.2)),
)


class Entry(NamedTuple):
    beyond_first_lessons: bool
    effort: float
    guesses: str


def solution(rows: Sequence[Row]) -> list[Step]:
    return reasoning.steps(history_of(rows), rules=Rules(digits=len(rows[0].code)))


def step_count(steps: Sequence[Step]) -> int:
    """The steps that need a look at a row. The others only tidy the marks."""
    return sum(bool(step.clues) for step in steps)


def effort(steps: Sequence[Step]) -> float:
    """Each look at a row counts 1, each tidying a half, and each less familiar reason a half."""
    return sum(
        (len(step.clues) or 0.5) + 0.5 * (step.reason not in FIRST_REASONS) for step in steps
    )


def shape(guesses: Sequence[str]) -> tuple[str, ...]:
    """The same for a puzzle under any relabelling, given that its answer is 012 or 0123."""
    answer = DIGITS[: len(guesses[0])]
    uses = Counter("".join(guesses))

    def seen_in(order: tuple[str, ...]) -> tuple[str, ...]:
        names = {digit: chr(ord("a") + uses[digit]) for digit in DIGITS}
        names |= {digit: str(place) for place, digit in enumerate(order)}
        return tuple(sorted("".join(names[guess[int(at)]] for at in order) for guess in guesses))

    return min(map(seen_in, permutations(answer)))


def guesses_for_plain_answer(rows: Sequence[Row], answer: str) -> list[str]:
    """The rows' guesses, relabelled so that the answer is 012 or 0123."""
    order = answer + "".join(digit for digit in DIGITS if digit not in answer)
    return [row.code.translate(str.maketrans(order, DIGITS)) for row in rows]


def judge(guesses: str, wanted: Locks) -> Entry | None:
    """The coach breaks ties by label, so the puzzle has to suit its vault in several disguises."""
    solutions = []
    for disguise in range(DISGUISES_TRIED):
        steps = solution(challenge.disguised(guesses, key=str(disguise)).rows)
        if step_count(steps) not in wanted.steps or any(step.broken for step in steps):
            return None
        solutions.append(steps)
    beyond = any(step.reason not in FIRST_REASONS for steps in solutions for step in steps)
    return Entry(beyond, mean(map(effort, solutions)), guesses)


def locks(rules: Rules, wanted: Locks, seen: set[tuple[str, ...]], rng: Random) -> Iterator[Entry]:
    judged = set(seen)
    while True:
        rows, answer = deal(rules, wanted.grade, rng.getrandbits(32))
        guesses = guesses_for_plain_answer(rows, answer)
        if len(rows) > MOST_ROWS or shape(guesses) in judged:
            continue
        judged.add(shape(guesses))
        if entry := judge(" ".join(guesses), wanted):
            seen.add(shape(guesses))
            yield entry


def guesses_taken(rows: Sequence[Row], answer: str, rng: Random) -> int:
    """By a player who picks any number that fits."""
    rules, history = Rules(digits=len(answer)), list(history_of(rows))
    while (code := rng.choice(candidates(history, rules=rules))) != answer:
        history.append((code, score(answer, code, rules=rules)))
    return len(history) - len(rows) + 1


def doors(terms: tuning.Round, wanted: Door, rng: Random) -> Iterator[str]:
    rules, answer = Rules(digits=terms.digits), DIGITS[: terms.digits]
    while True:
        codes = [rules.random_number(rng) for _ in range(wanted.rows)]
        rows = [Row(code, *score(answer, code, rules=rules)) for code in codes]
        if len(set(codes)) < wanted.rows:
            continue
        if len(candidates(history_of(rows), rules=rules)) not in wanted.fitting:
            continue
        taken = [guesses_taken(rows, answer, rng) for _ in range(DOOR_TRIALS)]
        over = mean(guesses > terms.allowed for guesses in taken)
        if abs(mean(taken) - wanted.guesses) <= DOOR_SPREAD and over <= MOST_OFTEN_OVER:
            yield " ".join(codes)


def build() -> list[list[str]]:
    """A pool for each round of a run. A vault's easiest third is its first lock's, and so on."""
    pools = []
    seen: set[tuple[str, ...]] = set()
    size = (tuning.ROUNDS_PER_VAULT - 1) * POOL
    for number, (lock, door) in enumerate(VAULTS, 1):
        terms = tuning.TABLES[tuning.VERSION].rounds[number * tuning.ROUNDS_PER_VAULT - 1]
        drawn = lock.drawn or size
        supply = islice(locks(Rules(digits=terms.digits), lock, seen, Random(number)), drawn)
        found = sorted(tqdm(supply, f"Vault {number}", drawn), key=lambda entry: entry.effort)
        if number == 1:
            first = [entry for entry in found if not entry.beyond_first_lessons][:POOL]
            found = first + [entry for entry in found if entry not in first]
        entries = [entry.guesses for entry in found]
        pools += [entries[start : start + POOL] for start in range(0, size, POOL)]
        pools.append(list(islice(doors(terms, door, Random(number)), POOL)))
    return pools


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="where to write it; must not exist yet")
    file = parser.parse_args().file
    if file.exists():
        parser.error(f"{file} exists, and a bank is never overwritten.")
    text = json.dumps({"version": tuning.VERSION, "pools": build()}, indent=0)
    file.write_text(f"{text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
