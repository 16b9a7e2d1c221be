"""A word for each guess, from the guesses lost. What the lessons teach is never scolded."""

from threading import Event

from hitblow.rules import Row, Rules, score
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


def assess(
    history: History, index: int, *, rules: Rules, last_chance: bool, cancel: Event | None = None
) -> Assessment:
    """On a `last_chance` only solving counts: any candidate is best, and all else is wasted."""
    rows = read_position(history, rules).rows
    code, earlier = rows[index][0], rows[:index]
    verdict = judge(rows, index, rules=rules, cancel=cancel)
    broken = [i for i, row in enumerate(earlier) if score(code, row[0], rules=rules) != row[1]]
    repeated = [i for i in broken if earlier[i][0] == code]
    sweep = not last_chance and is_sweep([Row(c, *result) for c, result in earlier], code)
    lost, best = verdict.lost, verdict.best
    if last_chance and broken:
        lost, best = 1, suggest(earlier, rules=rules, cancel=cancel, last_chance=True).guess
    elif last_chance:
        lost, best = 0, code
    elif sweep:
        lost = 0
    elif not broken:
        lost = min(lost, MOST_LOST[Rating.FAIR])

    before = read_position(earlier, rules)
    space, left = before.space, before.candidates
    best_could_win = space.index(best) in left

    def leaves(guess: str) -> int:
        return max(map(len, space.split(left, space.index(guess)).values()), default=0)

    if not lost:
        fault = None
    elif repeated:
        fault = Fault.REPEATED
    elif last_chance:
        fault = Fault.THREW_LAST_CHANCE
    elif broken:
        fault = Fault.IGNORED_A_ROW if lost > MOST_LOST[Rating.GOOD] else Fault.TOLD_LESS
    else:
        fault = Fault.TOLD_LESS if best_could_win else Fault.SHOULD_HAVE_LEARNT
    rating = next(rating for rating, most in MOST_LOST.items() if lost <= most)
    return Assessment(
        rating=Rating.GOOD if sweep and verdict.lost else rating,
        fault=fault,
        lost=lost,
        last_chance=last_chance,
        sweep=sweep,
        contradicts=next(iter(repeated or broken), None),
        leaves=leaves(code),
        best=best,
        best_could_win=best_could_win,
        best_leaves=leaves(best),
        verdict=verdict,
    )
