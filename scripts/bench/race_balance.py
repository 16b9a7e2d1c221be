"""Play party races with model racers, to tune them: python -m scripts.bench.race_balance

These are Arcade's model thinkers, not people. The aims are that the middle one cracks nine rounds
in ten, that the slowest scores in every round, and that the middle one beats a quick masher in 95
races of 100.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import mean
from typing import NamedTuple

from hitblow.race import scoring, tuning
from hitblow.race.dealing import position_for
from hitblow.race.tuning import RoundTerms
from hitblow.rules import Row, Rules
from scripts.bench import models
from scripts.bench.models import MASHERS, MIDDLE, THINKERS, TYPING_SECONDS
from scripts.bench.tables import print_table

Model = Callable[[Sequence[Row], Rules, Random], tuple[float, str]]
"""Given all its rows, it takes some seconds and makes a guess."""


class Played(NamedTuple):
    """One model's round."""

    cracked: bool
    points: int
    seconds: float


Race = list[Played]


def thinker(
    seconds_per_step: float, rows: Sequence[Row], rules: Rules, rng: Random
) -> tuple[float, str]:
    """Finds a number that fits every row, as Arcade's thinker does at a door."""
    seconds = models.thinking_seconds(seconds_per_step, models.steps_to_fit(rows), rng)
    return seconds, models.fitting_number(rows, rules, rng)


def masher(rows_heeded: int, rows: Sequence[Row], rules: Rules, rng: Random) -> tuple[float, str]:
    return TYPING_SECONDS, models.mashed_number(rows_heeded, rows, rules, rng)


MODELS: dict[str, Model] = {
    **{name: partial(thinker, pace) for name, pace in THINKERS.items()},
    **{name: partial(masher, rows_heeded) for name, rows_heeded in MASHERS.items()},
}
ROOMS = {
    "One thinker of each pace": list(THINKERS),
    "Two of each": list(THINKERS) * 2,
    "Four of the middle pace": [MIDDLE] * 4,
}


def play_round(model: Model, seed: str, terms: RoundTerms, racer_id: int) -> Played:
    position = position_for(seed, terms, racer_id)
    rules = Rules(digits=terms.digits)
    rng = Random(f"{seed}/model {racer_id}")
    guesses: list[Row] = []
    seconds = 0.0
    while len(guesses) < tuning.GUESS_LIMIT:
        taken, code = model([*position.given, *guesses], rules, rng)
        seconds = min(seconds + taken, terms.seconds)
        if seconds == terms.seconds:
            break
        guesses.append(position.row_for(code))
        if guesses[-1].solves:
            return Played(True, scoring.crack_points(terms, len(guesses), seconds), seconds)
    progress = scoring.progress(position.given, guesses, terms.digits)
    return Played(False, scoring.consolation_points(terms, len(guesses), progress), seconds)


def play_race(name: str, seed: int, gentle: bool, racer_id: int) -> Race:
    return [
        play_round(MODELS[name], f"{seed}/{number}", terms, racer_id)
        for number, terms in enumerate(tuning.rounds_of(gentle))
    ]


def points_of(race: Race) -> int:
    return sum(played.points for played in race)


def model_row(races: Sequence[Race], middle_races: Sequence[Race]) -> list[str]:
    by_round = list(zip(*races, strict=True))
    cracks = [mean(played.cracked for played in rounds) for rounds in by_round]
    scores = mean(played.points > 0 for race in races for played in race)
    pairs = zip(races, middle_races, strict=True)
    beaten = mean(points_of(middle) > points_of(race) for race, middle in pairs)
    return [
        f"{mean(map(points_of, races)):,.0f}",
        f"{mean(cracks):.0%}",
        " ".join(f"{share:.0%}" for share in cracks),
        f"{scores:.1%}",
        f"{beaten:.1%}",
    ]


def room_row(names: Sequence[str], seeds: range, gentle: bool) -> list[str]:
    lead_changes = []
    minutes = []
    for seed in seeds:
        races = [play_race(name, seed, gentle, racer_id) for racer_id, name in enumerate(names, 1)]
        leader_before = max(races, key=lambda race: points_of(race[:-1]))
        lead_changes.append(max(races, key=points_of) is not leader_before)
        seconds = 0.0
        for rounds in zip(*races, strict=True):
            seconds += max(played.seconds for played in rounds)
            seconds += tuning.COUNTDOWN_SECONDS + tuning.RESULTS_SECONDS
        minutes.append(seconds / 60)
    return [f"{mean(lead_changes):.0%}", f"{mean(minutes):.1f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=500, help="for each model (default: 500)")
    parser.add_argument("--gentle", action="store_true")
    options = parser.parse_args()
    seeds = range(max(10, options.races))

    def races_of(name: str, racer_id: int) -> list[Race]:
        return [play_race(name, seed, options.gentle, racer_id) for seed in seeds]

    rival = races_of(MIDDLE, racer_id=2)
    print_table(
        ["Model", "Points", "Cracks", "By round", "Rounds that score", "Beaten by the middle"],
        [[name, *model_row(races_of(name, racer_id=1), rival)] for name in MODELS],
    )
    print_table(
        ["Room", "The last round changes the lead", "Minutes"],
        [[room, *room_row(names, seeds, options.gentle)] for room, names in ROOMS.items()],
    )


if __name__ == "__main__":
    main()
