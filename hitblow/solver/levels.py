"""The computer players. Each is a pure function of a position and a seed."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from threading import Event

import numpy as np

from hitblow.rules import STANDARD, Rules
from hitblow.solver.book import LONGEST, look_up
from hitblow.solver.budget import Budget
from hitblow.solver.estimate import promising_guesses
from hitblow.solver.expert.forecast import forecast, usual
from hitblow.solver.expert.openings import plans_for
from hitblow.solver.expert.race import stakes
from hitblow.solver.position import History, Position, fitting, read_position, read_unsolved
from hitblow.solver.space import Numbers, Space

EASY_RECALL = 0.28
"""The chance that Easy heeds an older row. It always heeds the latest."""
CASUAL_SPAN = 2
"""How many of the latest rows Casual always heeds."""
CASUAL_RECALL = 0.4
"""The chance that Casual heeds each row before those."""


@dataclass(frozen=True, slots=True)
class Turn:
    """All that a level may know when it chooses one guess. The secret is no part of it."""

    position: Position
    seed: int
    last_chance: bool
    opponent: Position | None
    second: bool
    rules: Rules
    budget: Budget

    def dice(self) -> Random:
        """A new generator for this seed and these rows.

        It is seeded with a string because, unlike a hash, that is the same in every process.
        """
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
    opponent: History | None = None,
    second: bool = False,
) -> str:
    """The guess of the "easy", "casual", "medium", "hard" or "expert" level after these rows.

    The same seed and rows always give the same guess. On a `last_chance` only solving counts, so
    all but Easy name a candidate. Raises Cancelled if `cancel` is set before the answer.

    Only Expert heeds `opponent`, the other player's rows, and `second`, which says that the other
    player guesses first in each round.
    """
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}. Choose from {', '.join(LEVELS)}.")
    position = read_unsolved(history, rules)
    seed = secrets.randbits(64) if seed is None else seed
    budget = Budget(cancel=cancel)
    turn = Turn(
        position=position,
        seed=seed,
        last_chance=last_chance,
        opponent=_read_opponent(opponent, rules),
        second=second,
        rules=rules,
        budget=budget,
    )
    guess = LEVELS[level](turn)
    budget.check()
    return position.space.code(guess)


def expert_has_edge(rules: Rules) -> bool:
    """Whether Expert outscores Hard under these rules. Where it does not, it plays as Hard."""
    return rules.digits <= LONGEST


def _read_opponent(opponent: History | None, rules: Rules) -> Position | None:
    try:
        return None if opponent is None else read_position(opponent, rules)
    except ValueError as error:
        raise type(error)(f"The opponent's rows: {error}") from None


def _easy(turn: Turn) -> int:
    return _forgetful(turn, span=1, recall=EASY_RECALL)


def _casual(turn: Turn) -> int:
    if turn.last_chance:  # with the game at stake, it goes over every row
        return _medium(turn)
    return _forgetful(turn, span=CASUAL_SPAN, recall=CASUAL_RECALL)


def _forgetful(turn: Turn, span: int, recall: float) -> int:
    """Pick an untried number that fits the rows that the player remembers.

    Those are the latest `span` rows, and each older one with the chance `recall`.
    """
    space = turn.position.space
    rows = turn.position.rows
    dice = turn.dice()
    plausible = np.delete(space.everything, [space.index(code) for code, _ in rows])
    for age, (code, result) in enumerate(reversed(rows)):
        if age < span or dice.random() < recall:
            plausible = fitting(space, plausible, code, result)
    return _pick(plausible, dice)


def _medium(turn: Turn) -> int:
    return _pick(turn.position.candidates, turn.dice())


def _hard(turn: Turn) -> int:
    """Play the book's guess, or off the book, one whose parts look cheapest to finish."""
    position = turn.position
    space = position.space
    candidates = position.candidates
    dice = turn.dice()
    entry = look_up(position, preference(space, dice))
    if entry and (not turn.last_chance or space.index(entry.guess) in candidates):
        return space.index(entry.guess)
    if turn.last_chance or len(candidates) <= 2 or not position.rows:
        return _pick(candidates, dice)
    guesses, _ = promising_guesses(space, candidates)
    return _pick(guesses, dice)


def _expert(turn: Turn) -> int:
    """Play the plan that scores most against the opponent. With no plans, play as Hard."""
    position = turn.position
    opponent = turn.opponent
    if opponent and any(result.hits == turn.rules.digits for _, result in opponent.rows):
        turn = replace(turn, last_chance=True)
    if turn.last_chance or len(position.candidates) <= 2 or not expert_has_edge(turn.rules):
        return _hard(turn)
    plans = plans_for(position, preference(position.space, turn.dice()), turn.budget)
    if plans is None:
        return _hard(turn)
    if opponent:
        outlook = forecast(opponent)
    else:
        opponent_rows = len(position.rows)
        if turn.second:
            opponent_rows += 1
        outlook = usual(position.space, opponent_rows)
    worth = stakes(outlook, second=turn.second, equal_turns=turn.rules.equal_turns)
    return int(plans.best(worth))


def preference(space: Space, dice: Random) -> list[float]:
    """A random sort key for each digit and each place, to choose among a book's relabellings."""
    return [dice.random() for _ in range(space.base + space.length)]


def _pick(numbers: Numbers, dice: Random) -> int:
    # random() is the one method whose sequence Python promises to keep between versions.
    return int(numbers[int(dice.random() * len(numbers))])


LEVELS: dict[str, Callable[[Turn], int]] = {
    "easy": _easy,
    "casual": _casual,
    "medium": _medium,
    "hard": _hard,
    "expert": _expert,
}
