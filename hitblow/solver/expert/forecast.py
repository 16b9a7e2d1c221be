"""When the opponent will finish, judged from their public rows alone.

Every number that fits their rows counts as equally likely: Expert is not told its own secret.
An opponent who has played Hard's book so far is expected to go on with it. Any other is expected
to name candidates, and to waste turns about as often as they have done.
"""

from functools import cache

import numpy as np

from hitblow.rules import Result
from hitblow.solver.book import follows, stored
from hitblow.solver.expert.race import IN_REACH, SOLVED, STEPS, Floats
from hitblow.solver.position import Position, fitting
from hitblow.solver.space import Numbers, Space


def forecast(opponent: Position) -> Floats:
    """The opponent's outlook, from their next guess on."""
    space = opponent.space
    rows = opponent.rows
    on_book = 0
    while on_book < len(rows) and follows(space, rows[: on_book + 1]):
        on_book += 1
    if on_book == len(rows):
        counts = _by_the_book(space, tuple(result for _, result in rows))
        return counts / len(opponent.candidates)

    left = space.everything
    slips = 0
    for count, (code, result) in enumerate(rows):
        if count >= on_book and space.index(code) not in left:
            slips += 1
        left = fitting(space, left, code, result)
    outlook = _play_out(space, left, results=None) / len(left)
    return _slowed(outlook, waste=slips / (len(rows) + 1))


def usual(space: Space, rows: int) -> Floats:
    """For an unseen opponent: Hard's profile, given only that this many rows have not solved."""
    counts = np.zeros((2, STEPS))
    rest = _by_the_book(space, ())[:, rows:]
    counts[:, : rest.shape[1]] = rest
    counts[:, -1] += 1  # so that an opponent who outlasts Hard's longest game has an outlook
    chances: Floats = counts / counts[SOLVED].sum()
    return chances


@cache
def _by_the_book(space: Space, results: tuple[Result, ...]) -> Floats:
    """The profile of a player who has followed Hard's book to these results, and goes on so."""
    left = space.everything
    for count, result in enumerate(results):
        entry = stored(space, results[:count])
        assert entry, "these results follow the book"
        left = fitting(space, left, entry.guess, result)
    return _play_out(space, left, results)


def _play_out(space: Space, candidates: Numbers, results: tuple[Result, ...] | None) -> Floats:
    """The profile of following the book after `results`, or if None, of guessing candidates."""
    counts = np.zeros((2, STEPS))
    waiting = [(candidates, results, 0)]
    while waiting:
        left, line, step = waiting.pop()
        if len(left) <= 2:
            for later in range(step, step + len(left)):
                counts[:, min(later, STEPS - 1)] += 1
            continue
        entry = None if line is None else stored(space, line)
        guess = space.index(entry.guess) if entry else int(left[len(left) // 2])
        column = min(step, STEPS - 1)
        counts[IN_REACH, column] += 1
        if guess in left:
            counts[SOLVED, column] += 1
        for result, part in space.split(left, guess).items():
            longer_line = None if line is None else (*line, result)
            waiting.append((part, longer_line, step + 1))
    return counts


def _slowed(outlook: Floats, waste: float) -> Floats:
    """The same outlook if each turn is wasted with this chance.

    `to_come` holds the chances by how many useful guesses are still needed. On each turn the share
    `waste` stays where it is, and the rest moves one step nearer. With a waste of a half, a sure
    finish on the next guess becomes 1/2, 1/4, 1/8 and so on.
    """
    slowed = np.zeros_like(outlook)
    to_come = outlook.copy()
    for step in range(STEPS - 1):
        slowed[:, step] = (1 - waste) * to_come[:, 0]
        advanced = (1 - waste) * to_come[:, 1:]
        to_come *= waste
        to_come[:, :-1] += advanced
    slowed[:, -1] = to_come.cumsum(axis=-1)[:, -1]
    return slowed
