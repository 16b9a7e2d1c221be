"""Plans for a set of candidates, from every pairing of a likely guess with the guess after it.

The third guess solves one secret in each part that the first two leave. So choosing two guesses
gives exact counts of the secrets solved on three turns. The counts for later turns are estimated,
and seldom decide a race.
"""

import numpy as np

from hitblow.solver.bounds import ResultMatrix, flags_of_parts
from hitblow.solver.budget import Budget
from hitblow.solver.estimate import usual_totals
from hitblow.solver.expert.race import IN_REACH, SECRET, SOLVED, STEPS, Floats, Plans
from hitblow.solver.space import Bytes, Ints, Numbers, Space

POOL = 12
"""How many times more guesses are considered for the second turn than are tried for the first."""
BATCH = 48
EXTRA_PARTS = np.array([2, 3, 99])[:, None, None]
"""Each first guess gets three plans. A plan's second guess is a non-candidate only where that
makes at least this many more parts than a candidate would. 99 means never."""


def look_ahead(
    space: Space, table: ResultMatrix, candidates: Numbers, width: int, budget: Budget
) -> Plans:
    """`width` bounds the work: about that many first guesses are tried."""
    size = len(candidates)
    own_reach = table.own_reach(candidates)
    if own_reach.max() > size:  # a candidate that tells all the others apart is best in any race
        profile = np.zeros((1, 2, STEPS))
        profile[0, :, :2] = SECRET, SECRET * (size - 1)
        return Plans(candidates[[own_reach.argmax()]], profile)

    pool = _pool(table, candidates, POOL * width)
    results = table.results(candidates, pool)
    sizes = space.part_sizes(results)
    flags = table.flags(candidates, pool)
    tried = shortlist(space, sizes, size, width)
    guesses, profiles = [], []
    for start in range(0, len(tried), BATCH):
        budget.check()
        batch = tried[start : start + BATCH]
        guesses.append(np.tile(pool[batch], len(EXTRA_PARTS)))
        profiles.append(_profiles(flags, results.T[batch], sizes.T[batch]))
    return Plans(np.concatenate(guesses), np.concatenate(profiles)).worthwhile()


def shortlist(space: Space, sizes: Ints, size: int, width: int) -> Numbers:
    """From part sizes [miss, guess]: a shortlist of first guesses.

    It takes those with the least estimated total, the best candidates, and those with most parts.
    """
    cost = usual_totals(space.size).take(sizes).sum(axis=0)
    soundest = cost.argsort(kind="stable")
    to_win = soundest[sizes.sum(axis=0)[soundest] < size]
    most_parts = np.lexsort((cost, -np.count_nonzero(sizes, axis=0)))
    chosen = np.concatenate(
        [soundest[: width // 2], to_win[: width // 3], most_parts[: width // 4]]
    )
    in_order: Numbers = soundest[np.isin(soundest, chosen)]
    return in_order


def _pool(table: ResultMatrix, candidates: Numbers, count: int) -> Numbers:
    """The candidates, and then the other guesses with the most parts, no two scoring alike."""
    reach = table.reach(candidates)
    reach[candidates] = 0
    others = (~reach).argsort(kind="stable")[: min(2 * count, np.count_nonzero(reach > 1))]
    columns = np.ascontiguousarray(table.results(candidates, others).T)
    _, firsts = np.unique(columns.view(f"V{len(candidates)}"), return_index=True)
    return np.concatenate([candidates, others[np.sort(firsts)[:count]]])


def _profiles(flags: Ints, results: Bytes, sizes: Ints) -> Floats:
    """One profile for each of EXTRA_PARTS and each guess, from sizes [guess, miss]."""
    size = results.shape[1]
    # The most parts that a second guess makes of each part: one of its members, and any other.
    by_member, by_other = np.maximum(sizes - 1, 0), np.zeros_like(sizes)
    parts, seen = flags_of_parts(flags, results, sizes)
    reach = np.bitwise_count(seen)
    is_member = seen[:, :size] >= flags[0, 0]  # solving has the highest flags
    by_member.flat[parts] = (reach[:, :size] * is_member).max(axis=1) - 2
    reach[:, :size] *= ~is_member
    by_other.flat[parts] = reach.max(axis=1)

    learns = by_other - by_member >= EXTRA_PARTS
    second = (sizes > 0) & ~learns
    third = np.where(learns, by_other, by_member)
    later = sizes - second - third
    # The larger the parts that the second guess leaves, the more secrets need a fifth guess.
    fifth = later * np.minimum((sizes - second) * 3 // np.maximum(2 * third, 1), SECRET)

    profiles = np.zeros((len(EXTRA_PARTS), len(sizes), 2, STEPS))
    profiles[..., SOLVED, 0] = SECRET * (size - sizes.sum(axis=1))
    profiles[..., IN_REACH, 0] = SECRET
    profiles[..., SOLVED, 1] = SECRET * second.sum(axis=2)
    profiles[..., IN_REACH, 1] = SECRET * np.count_nonzero(sizes, axis=1)
    for step, counts in enumerate((SECRET * third, SECRET * later - fifth, fifth), 2):
        profiles[..., step] = counts.sum(axis=2)[..., None]
    return profiles.reshape(-1, 2, STEPS)
