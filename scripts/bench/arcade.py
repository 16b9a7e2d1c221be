"""Play Arcade with model players, to tune it: python -m scripts.bench.arcade

These are models, not people. The aims are that the slowest thinker usually opens the first door;
that the middle one meets four digits within three minutes in nine runs of ten, and usually falls in
vault 3 or 4; that only the fastest often finishes, in about ten minutes at most; and that mashing
or skipping earns under a fifth of the middle score. Nothing stops a real player from copying the
rows and thinking during a pause.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import cache, partial
from random import Random
from statistics import mean, median, pstdev
from typing import NamedTuple

from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import DealtRound, new_code
from hitblow.play.arcade.run import Beat, Run
from scripts.bench import models
from scripts.bench.models import MASHERS, MIDDLE, THINKERS, TYPING_SECONDS
from scripts.bench.tables import print_table
from scripts.build.arcade_bank import solution, step_count

SLIP_PER_STEP = 0.03

Move = tuple[float, str | None]
"""The seconds taken, and then the answer, or None to skip."""
Player = Callable[[Run, "Dice"], Move]


class Dice(NamedTuple):
    """Kept apart, so that the luck at doors can change while all else stays the same."""

    form: Random
    doors: Random


@cache
def steps_in(puzzle: DealtRound) -> int:
    return step_count(solution(puzzle.rows))


def thinker(seconds_per_step: float, run: Run, dice: Dice) -> Move:
    """Takes no hints. After a slip at a lock, half of its steps are done again."""
    if run.terms.is_door:
        seconds = models.thinking_seconds(
            seconds_per_step, models.steps_to_fit(run.rows), dice.form
        )
        return seconds, models.fitting_number(run.rows, run.rules, dice.doors)
    steps = steps_in(run.puzzle) / (2 if run.attempts[-1].wrong else 1)
    seconds = models.thinking_seconds(seconds_per_step, steps, dice.form)
    slipped = dice.form.random() > (1 - SLIP_PER_STEP) ** steps
    answer = run.puzzle.answer
    return seconds, answer[::-1] if slipped else answer


def masher(rows_heeded: int, run: Run, dice: Dice) -> Move:
    """Types at once. Its own wrong answers count among the latest rows."""
    return TYPING_SECONDS, models.mashed_number(rows_heeded, run.rows, run.rules, dice.form)


def skipper(every: int, run: Run, dice: Dice) -> Move:
    """Tries to reach the richer vaults sooner, and is otherwise the middle thinker."""
    if run.terms.is_door or (run.round + 1) % every:
        return PLAYERS[MIDDLE](run, dice)
    return TYPING_SECONDS, None


PLAYERS: dict[str, Player] = {
    **{name: partial(thinker, pace) for name, pace in THINKERS.items()},
    **{name: partial(masher, rows_heeded) for name, rows_heeded in MASHERS.items()},
    "Skips every lock": partial(skipper, 1),
    "Skips one lock in each vault": partial(skipper, 2),
}


OPPONENT_PACES = {"easy": 22, "casual": 15, "medium": 11, "hard": 8, "expert": 4}
"""The seconds for a step of the thinker whose median score each opponent holds, to two figures."""
OPPONENT_RUNS = 51


def play(player: Player, seed: int, luck: int = 0) -> list[Run]:
    """The run as each round begins, and then as it ends."""
    run = Run.begin(new_code(Random(seed)))
    moments: list[Run] = []
    while run.beat is not Beat.OVER:
        if not run.running:
            run = run.at(run.now + run.beat_seconds + 1e-6)
            continue
        if run.round == len(moments):
            moments.append(run)
            dice = Dice(Random(f"{seed}/{run.round}"), Random(f"{seed}/{run.round}/{luck}"))
        seconds, code = player(run, dice)
        if seconds >= run.seconds:
            run = run.give_up(run.now + run.seconds)
        else:
            now = run.now + seconds
            run = run.skip(now) if code is None else run.answer(code, now)
    return [*moments, run]


def seconds_played(run: Run) -> float:
    return sum(attempt.seconds for attempt in run.attempts)


def outcomes(played: Sequence[list[Run]], middle: float) -> list[str]:
    ends = [moments[-1] for moments in played]
    points = mean(run.score for run in ends)
    door = tuning.ROUNDS_PER_VAULT
    shares = [
        points / middle,
        mean(len(run) > door + 1 and seconds_played(run[door]) <= 180 for run in played),
        *(
            mean(run.vault == at and not run.finished for run in ends)
            for at in range(tuning.VAULTS)
        ),
        mean(run.finished for run in ends),
    ]
    minutes = mean(map(seconds_played, ends)) / 60
    return [f"{points:,.0f}", *(f"{share:.0%}" for share in shares), f"{minutes:.1f}"]


def details(name: str, played: Sequence[list[Run]]) -> list[str]:
    """Luck is the deviation among runs that differ only in the numbers picked at doors."""
    ends = [moments[-1] for moments in played]
    luck = mean(
        pstdev(play(PLAYERS[name], seed, luck)[-1].score for luck in range(20)) ** 2
        for seed in range(1 + len(played) // 10)
    )
    over = mean(
        len(attempt.wrong) >= terms.allowed
        for run in ends
        for attempt, terms in zip(run.attempts, run.table.rounds, strict=False)
        if terms.is_door
    )
    finishes = sorted(seconds_played(run) / 60 for run in ends if run.finished)
    return [
        f"{luck**0.5:,.0f}",
        f"{pstdev(run.score for run in ends):,.0f}",
        f"{over:.1%}",
        f"{median(finishes):.1f}, {finishes[len(finishes) * 9 // 10]:.1f}" if finishes else "",
    ]


def opponent(level: str) -> list[str]:
    pace = OPPONENT_PACES[level]
    scores = [play(partial(thinker, pace), seed)[-1].score for seed in range(OPPONENT_RUNS)]
    held = tuning.OPPONENT_SCORES[tuning.VERSION][level]
    return [level, f"{pace} s a step", f"{median(scores):,.0f}", f"{held:,}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=500, help="for each player (default: 500)")
    seeds = range(max(10, parser.parse_args().runs))
    played = {name: [play(player, seed) for seed in seeds] for name, player in PLAYERS.items()}
    middle = mean(moments[-1].score for moments in played[MIDDLE])
    falls = (f"Falls in {vault + 1}" for vault in range(tuning.VAULTS))
    print_table(
        ["Model", "Score", "Share", "4 digits by 3:00", *falls, "Finishes", "Minutes"],
        [[name, *outcomes(runs, middle)] for name, runs in played.items()],
    )
    print_table(
        [
            "Model",
            "Deviation from doors",
            "Deviation in all",
            "Doors over the allowance",
            "Minutes to finish: median, 90%",
        ],
        [[name, *details(name, played[name])] for name in THINKERS],
    )
    print_table(["Opponent", "Model", "Median score", "Holds"], [*map(opponent, OPPONENT_PACES)])


if __name__ == "__main__":
    main()
