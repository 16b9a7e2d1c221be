"""The computer players. Each is a pure function of a position and a seed."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from threading import Event

import numpy as np

from hitblow.rules import STANDARD, Rules
from hitblow.solver.book import look_up
from hitblow.solver.budget import Budget
from hitblow.solver.estimate import promising_guesses
from hitblow.solver.position import History, Position, fitting, read_unsolved
from hitblow.solver.space import Numbers

EASY_RECALL = 0.28
"""The chance that Easy heeds an older row. It always heeds the latest."""


@dataclass(frozen=True, slots=True)
class Turn:
    """All that a level may know."""

    position: Position
    seed: int
    last_chance: bool

    def dice(self) -> Random:
        """Fresh for each position. A string seeds alike in every process, unlike a hash."""
        rows = " ".join(f"{code}={hits},{blows}" for code, (hits, blows) in self.position.rows)
        return Random(f"{self.seed} {rows}")


def next_guess(
    level: str,
    history: History,
    *,
    seed: int | None = None,
    rules: Rules = STANDARD,
    last_chance: bool = False,
    cancel: Event | None = None,
) -> str:
    """The guess of the "easy", "medium" or "hard" computer after these rows.

    The same seed and rows always give the same guess. On a `last_chance` only solving counts, so
    Medium and Hard name a candidate. Raises Cancelled if `cancel` is set before the answer.
    """
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}. Choose from {', '.join(LEVELS)}.")
    position = read_unsolved(history, rules)
    turn = Turn(position, secrets.randbits(64) if seed is None else seed, last_chance)
    guess = LEVELS[level](turn)
    Budget(cancel=cancel).check()
    return position.space.code(guess)


def _easy(turn: Turn) -> int:
    space, rows, dice = turn.position.space, turn.position.rows, turn.dice()
    plausible = np.delete(space.everything, [space.index(code) for code, _ in rows])
    for age, (code, result) in enumerate(reversed(rows)):
        if age == 0 or dice.random() < EASY_RECALL:
            plausible = fitting(space, plausible, code, result)
    return _pick(plausible, dice)


def _medium(turn: Turn) -> int:
    return _pick(turn.position.candidates, turn.dice())


def _hard(turn: Turn) -> int:
    position = turn.position
    space, candidates = position.space, position.candidates
    dice = turn.dice()
    entry = look_up(position, [dice.random() for _ in range(space.base + space.length)])
    if entry and (not turn.last_chance or space.index(entry.guess) in candidates):
        return space.index(entry.guess)
    if turn.last_chance or len(candidates) <= 2 or not position.rows:
        return _pick(candidates, dice)
    guesses, _ = promising_guesses(space, candidates)
    return _pick(guesses, dice)


def _pick(numbers: Numbers, dice: Random) -> int:
    # random() is the one method whose sequence Python promises to keep between versions.
    return int(numbers[int(dice.random() * len(numbers))])


LEVELS: dict[str, Callable[[Turn], int]] = {"easy": _easy, "medium": _medium, "hard": _hard}
