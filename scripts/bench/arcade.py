"""Play Arcade with model players, to tune it: python -m scripts.bench.arcade

These are models, not people. The aim is that the slowest thinker reaches stage 2, that only the
fastest often finishes, and that mashing or skipping earns under a fifth of the middle thinker's
score. Nothing stops a real player from copying the rows and thinking during a pause.
"""

import argparse
from collections.abc import Callable
from functools import cache, partial
from random import Random
from statistics import mean

from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import Puzzle, new_code
from hitblow.play.arcade.run import Beat, Run
from hitblow.rules import score
from scripts.build.arcade_bank import solution, step_count

TYPING_SECONDS = 1.5
SLIP_PER_STEP = 0.03
PACE_SPREAD = 0.3
"""The standard deviation of the logarithm of a player's pace, from puzzle to puzzle."""

Move = tuple[float, str | None]
"""The seconds taken, and then the answer, or None to skip."""
Player = Callable[[Run, Random], Move]


@cache
def steps_in(puzzle: Puzzle) -> int:
    return step_count(solution(puzzle.rows))


def thinker(seconds_per_step: float, run: Run, rng: Random) -> Move:
    """Works through the steps without hints. After a slip, half of them are done again."""
    steps = steps_in(run.puzzle) / (2 if run.attempts[-1].wrong else 1)
    pace = seconds_per_step * rng.lognormvariate(-(PACE_SPREAD**2) / 2, PACE_SPREAD)
    slipped = rng.random() > (1 - SLIP_PER_STEP) ** steps
    answer = run.puzzle.answer
    return steps * pace + TYPING_SECONDS, answer[::-1] if slipped else answer


def masher(rows_heeded: int, run: Run, rng: Random) -> Move:
    """At once types a new number that fits the latest rows, its own wrong answers included."""
    rows, rules = run.rows, run.rules
    heeded, tried = rows[::-1][:rows_heeded], {row.code for row in rows}
    while True:
        code = rules.random_number(rng)
        if code not in tried and all(score(code, r.code, rules=rules) == r.result for r in heeded):
            return TYPING_SECONDS, code


def skipper(run: Run, rng: Random) -> Move:
    return TYPING_SECONDS, None


def half_skipper(run: Run, rng: Random) -> Move:
    """Tries to reach the richer stages sooner."""
    return skipper(run, rng) if run.round % 2 else thinker(8, run, rng)


MIDDLE = "8 s a step"
PLAYERS: dict[str, Player] = {
    "15 s a step": partial(thinker, 15),
    MIDDLE: partial(thinker, 8),
    "4 s a step": partial(thinker, 4),
    "Mashes any number": partial(masher, 0),
    "Mashes to fit the latest row": partial(masher, 1),
    "Mashes to fit the latest two rows": partial(masher, 2),
    "Skips everything": skipper,
    "8 s a step, but skips every other": half_skipper,
}


def play(player: Player, seed: int) -> Run:
    rng = Random(seed)
    run = Run(new_code(rng))
    while run.beat is not Beat.OVER:
        if not run.running:
            run = run.at(run.now + 0.1)
            continue
        seconds, code = player(run, rng)
        if seconds >= run.seconds:
            return run.give_up(run.now + run.seconds)
        now = run.now + seconds
        run = run.skip(now) if code is None else run.answer(code, now)
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="for each player (default: 200)")
    seeds = range(max(1, parser.parse_args().runs))
    played = {name: [play(player, seed) for seed in seeds] for name, player in PLAYERS.items()}
    middle = mean(run.score for run in played[MIDDLE])
    later_stages = range(1, len(tuning.STAGES))
    headings = ["Model", "Score", "Share", *(f"Stage {index + 1}" for index in later_stages)]
    print("|", " | ".join([*headings, "Finishes", "Minutes"]), "|")
    print("|---" * (len(headings) + 2) + "|")
    for name, runs in played.items():
        points = mean(run.score for run in runs)
        shares = [
            points / middle,
            *(mean(run.stage_index >= index for run in runs) for index in later_stages),
            mean(run.finished for run in runs),
        ]
        minutes = mean(run.now for run in runs) / 60
        cells = [name, f"{points:,.0f}", *(f"{share:.0%}" for share in shares), f"{minutes:.1f}"]
        print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
