"""A word for each guess, from the guesses lost. What the lessons teach is never scolded."""

from threading import Event

from hitblow.rules import Row, Rules
from hitblow.rules.assessment import Assessment, Fault, Rating
from hitblow.rules.sweep import is_sweep
from hitblow.solver.position import History, read_position
from hitblow.solver.review import judge, suggest

MOST_LOST = {
    Rating.BEST: 0.0,
    Rating.GOOD: 0.12,
    Rating.FAIR: 0.3,
    Rating.WEAK: 0.85,
    Rating.WASTED: float("inf"),
}
"""The most guesses that a guess may lose and still earn each rating."""


def assess(
    history: History, index: int, *, rules: Rules, last_chance: bool, cancel: Event | None = None
) -> Assessment:
    """Rate the guess at `index` for Review, and say why it fell short if it did.

    On a `last_chance` only solving counts: any candidate is best, and all else is wasted.
    """
    rows = read_position(history, rules).rows
    code, _ = rows[index]
    earlier = rows[:index]
    verdict = judge(rows, index, rules=rules, cancel=cancel)

    earlier_rows = [Row(guess, result.hits, result.blows) for guess, result in earlier]
    broken = [i for i, row in enumerate(earlier_rows) if not row.fits(code)]
    repeated = [i for i in broken if earlier_rows[i].code == code]
    sweep = not last_chance and is_sweep(earlier_rows, code)

    lost = verdict.lost
    best = verdict.best
    if last_chance and broken:
        lost = 1
        best = suggest(earlier, rules=rules, cancel=cancel, last_chance=True).guess
    elif last_chance:
        lost = 0
        best = code
    elif sweep:
        lost = 0
    elif not broken:
        lost = min(lost, MOST_LOST[Rating.FAIR])

    before = read_position(earlier, rules)
    space = before.space
    best_could_win = space.index(best) in before.candidates

    if not lost:
        fault = None
    elif repeated:
        fault = Fault.REPEATED
    elif last_chance:
        fault = Fault.THREW_LAST_CHANCE
    elif broken and lost > MOST_LOST[Rating.GOOD]:
        fault = Fault.IGNORED_A_ROW
    elif broken or best_could_win:
        fault = Fault.TOLD_LESS
    else:
        fault = Fault.SHOULD_HAVE_LEARNT

    if sweep and verdict.lost:
        rating = Rating.GOOD  # it costs the grade nothing, but a better guess exists
    else:
        rating = next(rating for rating, most in MOST_LOST.items() if lost <= most)

    return Assessment(
        rating=rating,
        fault=fault,
        lost=lost,
        last_chance=last_chance,
        sweep=sweep,
        contradicts=min(repeated or broken, default=None),
        leaves=space.largest_part(before.candidates, space.index(code)),
        best=best,
        best_could_win=best_could_win,
        best_leaves=space.largest_part(before.candidates, space.index(best)),
        verdict=verdict,
    )
