"""Expert's score against another level over every pair of secrets, a draw being half.

python -m scripts.bench.expert                     against Hard, under the standard rules
python -m scripts.bench.expert --against medium    against one seed of Medium

Nothing is sampled. Games share their moves for as long as their rows agree, and each of Expert's
moves is chosen from the rows that a real game would have shown it by then.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

import numpy as np
from tqdm import tqdm

from hitblow.rules import Rules
from hitblow.solver import next_guess
from hitblow.solver.budget import Budget
from hitblow.solver.expert.forecast import forecast
from hitblow.solver.expert.openings import plans_for
from hitblow.solver.expert.race import Floats, stakes
from hitblow.solver.levels import Turn, preference
from hitblow.solver.position import Position, read_position


@dataclass
class Rival:
    """One of the opponent's positions, and where their guess leads."""

    position: Position
    solves: bool
    """Whether the guess is a candidate, and so solves one secret."""
    outlook: Floats
    sequels: list["Rival"] = field(default_factory=list)


def after(position: Position, guess: int) -> list[Position]:
    space = position.space
    return [
        Position(space, (*position.rows, (space.code(guess), result)), part)
        for result, part in space.split(position.candidates, guess).items()
    ]


def rival_at(position: Position, level: str, seed: int, rules: Rules) -> Rival:
    guess = position.space.index(next_guess(level, position.rows, seed=seed, rules=rules))
    sequels = [rival_at(sequel, level, seed, rules) for sequel in after(position, guess)]
    return Rival(position, guess in position.candidates, forecast(position), sequels)


class Race:
    """One level in one seat. Points are two for a win and one for a draw."""

    def __init__(self, level: str, seed: int, rules: Rules, *, second: bool) -> None:
        self._level, self._seed, self._rules, self._second = level, seed, rules, second
        self._stakes: dict[int, Floats] = {}

    def score(self, rival: Rival) -> Fraction:
        start = rival.position
        points = self._their_turn([start], [rival]) if self._second else self.points(start, [rival])
        return Fraction(points, 2 * start.space.size**2)

    def points(self, position: Position, rivals: list[Rival]) -> int:
        """Points over all pairs of secrets that lead here and to one of these rivals."""
        points = 0
        for guess, met in self._choices(position, rivals).items():
            if guess in position.candidates:
                points += 2 * sum(len(rival.position.candidates) for rival in met)
                if self._rules.equal_turns and not self._second:
                    points -= len(met)  # their last chance names a candidate, and draws on it
            points += self._their_turn(after(position, guess), met)
        return points

    def _their_turn(self, positions: list[Position], rivals: list[Rival]) -> int:
        points = 0
        if self._rules.equal_turns and self._second:
            points += len(positions) * sum(rival.solves for rival in rivals)  # our last chance
        if sequels := [sequel for rival in rivals for sequel in rival.sequels]:
            points += sum(self.points(position, sequels) for position in positions)
        return points

    def _choices(self, position: Position, rivals: list[Rival]) -> dict[int, list[Rival]]:
        """The rivals by the guess that they draw. The plans are found once for all of them."""
        if len(position.candidates) == 1:
            return {int(position.candidates[0]): rivals}
        plans = None
        if self._level == "expert" and len(position.candidates) > 2:
            turn = Turn(position, self._seed, False, None, self._second, self._rules, Budget())
            plans = plans_for(position, preference(position.space, turn.dice()), turn.budget)
        if plans is None:
            return {self._ask(position, rivals[0]): rivals}
        choices = defaultdict(list)
        guesses = plans.best(np.array([self._stakes_against(rival) for rival in rivals]))
        for guess, rival in zip(guesses.tolist(), rivals, strict=True):
            choices[guess].append(rival)
        if len(choices) > 1:  # wherever the opponent matters, hold the short cut to the real move
            assert all(guess == self._ask(position, met[-1]) for guess, met in choices.items())
        return choices

    def _stakes_against(self, rival: Rival) -> Floats:
        if id(rival) not in self._stakes:
            self._stakes[id(rival)] = stakes(
                rival.outlook, second=self._second, equal_turns=self._rules.equal_turns
            )
        return self._stakes[id(rival)]

    def _ask(self, position: Position, rival: Rival) -> int:
        code = next_guess(
            self._level,
            position.rows,
            seed=self._seed,
            rules=self._rules,
            opponent=rival.position.rows,
            second=self._second,
        )
        return position.space.index(code)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--against", choices=("medium", "hard"), default="hard")
    parser.add_argument("--digits", type=int, choices=(3, 4), default=4)
    parser.add_argument("--no-leading-zero", action="store_true")
    parser.add_argument("--first-to-solve", action="store_true", help="no equal turns")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rules = Rules(
        digits=args.digits,
        leading_zero=not args.no_leading_zero,
        equal_turns=not args.first_to_solve,
    )
    rival = rival_at(read_position([], rules), args.against, args.seed + 1, rules)
    for level in tqdm(("hard", "expert"), leave=False, disable=None):
        first, second = (
            float(Race(level, args.seed, rules, second=seat).score(rival)) for seat in (False, True)
        )
        tqdm.write(
            f"{level} against {args.against}: {first:.3%} first, {second:.3%} second, "
            f"{(first + second) / 2:.3%} overall"
        )


if __name__ == "__main__":
    main()
