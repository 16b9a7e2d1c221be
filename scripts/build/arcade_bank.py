"""Make a bank of Arcade's puzzles: python -m scripts.build.arcade_bank FILE

A released bank is never made again, since its codes must go on dealing the same puzzles. Steps
are counted only here, so a better explanation cannot change a deal. It takes about 80 seconds.

No two puzzles are the same under any relabelling. Each has at most five rows, none needless, and a
named reason for every step. `WANTED` counts only the steps that look at a row.

Within a stage, the pools go by effort: 1 for each row that a step looks at, a half for a step that
only tidies the marks, and another half for a reason that the first four lessons do not cover. A
run's first puzzle needs no such reason. The coach breaks ties by label, so each puzzle must suit
its stage under six relabellings, and under another it now and then takes one step more.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from hitblow.play.arcade import challenge, tuning
from hitblow.rules import DIGITS, Row, Rules
from hitblow.solver import reasoning
from hitblow.solver.puzzles import deal
from hitblow.solver.reasoning import Reason, Step

# What the first four lessons teach, and what follows from the marks at a glance.
FIRST_REASONS = frozenset(
    {
        Reason.NOTHING,
        Reason.ONLY_HITS_LEFT,
        Reason.JUST_ENOUGH,
        Reason.COUNT_USED_UP,
        Reason.ALL_FOUND,
        Reason.ONE_PLACE_LEFT,
        Reason.ALL_KNOWN,
    }
)
MOST_ROWS = 5
DISGUISES_TRIED = 6


class Wanted(NamedTuple):
    steps: range
    puzzles: int


WANTED = (
    Wanted(steps=range(1, 4), puzzles=40),
    Wanted(steps=range(4, 7), puzzles=100),
    Wanted(steps=range(1, 8), puzzles=80),
    Wanted(steps=range(1, 7), puzzles=100),
    Wanted(steps=range(1, 10), puzzles=80),
)
"""For each stage."""


class Entry(NamedTuple):
    beyond_first_lessons: bool
    effort: float
    guesses: str


def solution(rows: Sequence[Row]) -> list[Step]:
    history = [(row.code, row.result) for row in rows]
    return reasoning.steps(history, rules=Rules(digits=len(rows[0].code)))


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


def judge(guesses: str, wanted: Wanted) -> Entry | None:
    """The coach breaks ties by label, so the puzzle has to suit its stage in several disguises."""
    solutions = []
    for disguise in range(DISGUISES_TRIED):
        steps = solution(challenge.disguised(guesses, key=str(disguise)).rows)
        if step_count(steps) not in wanted.steps or any(step.broken for step in steps):
            return None
        solutions.append(steps)
    beyond = any(step.reason not in FIRST_REASONS for steps in solutions for step in steps)
    return Entry(beyond, sum(map(effort, solutions)) / DISGUISES_TRIED, guesses)


def entries(stage: tuning.Stage, wanted: Wanted, seen: set[tuple[str, ...]]) -> Iterator[Entry]:
    rng = Random(stage.points)
    while True:
        rows, answer = deal(Rules(digits=stage.digits), stage.grade, rng.getrandbits(32))
        guesses = guesses_for_plain_answer(rows, answer)
        if len(rows) > MOST_ROWS or shape(guesses) in seen:
            continue
        if entry := judge(" ".join(guesses), wanted):
            seen.add(shape(guesses))
            yield entry


def build() -> list[list[str]]:
    """A pool for each puzzle of a run. A stage's easiest quarter is its first pool, and so on."""
    pools = []
    seen: set[tuple[str, ...]] = set()
    for number, (stage, wanted) in enumerate(zip(tuning.STAGES, WANTED, strict=True), 1):
        supply = entries(stage, wanted, seen)
        found = [next(supply) for _ in tqdm(range(wanted.puzzles), desc=f"Stage {number}")]
        found.sort(key=lambda entry: (number == 1 and entry.beyond_first_lessons, entry.effort))
        size = wanted.puzzles // tuning.PUZZLES_PER_STAGE
        for start in range(0, len(found), size):
            pools.append([entry.guesses for entry in found[start : start + size]])
    return pools


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="where to write it; must not exist yet")
    file = parser.parse_args().file
    if file.exists():
        parser.error(f"{file} exists, and a bank is never overwritten.")
    text = json.dumps({"version": challenge.VERSION, "pools": build()}, indent=0)
    file.write_text(f"{text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
