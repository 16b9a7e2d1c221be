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
    """The plans that are best in some race. About `width` first guesses are tried."""
    size = len(candidates)
    own_reach = table.own_reach(candidates)
    if own_reach.max() > size:  # a candidate that tells all the others apart is best in any race
        profile = np.zeros((1, 2, STEPS))
        profile[0, :, 0] = SECRET
        profile[0, :, 1] = SECRET * (size - 1)
        return Plans(candidates[[own_reach.argmax()]], profile)

    pool = _pool(table, candidates, POOL * width)
    results = table.results(candidates, pool)
    sizes = space.part_sizes(results)
    flags = table.flags(candidates, pool)
    tried = shortlist(space, sizes, size, width)
    guesses = []
    profiles = []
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
    # A candidate solves one secret, so its parts add up to less than the whole set.
    to_win = soundest[sizes.sum(axis=0)[soundest] < size]
    # `lexsort` sorts by its last key first, so the cost only breaks ties.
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
    # Bytes have no sign, but flipping their bits reverses their order: 3 and 5 become 252 and 250.
    furthest_first = (~reach).argsort(kind="stable")
    others = furthest_first[: min(2 * count, np.count_nonzero(reach > 1))]
    # Each guess's results are viewed as one block of raw bytes, so that `unique` can compare
    # whole guesses as it would single values.
    columns = np.ascontiguousarray(table.results(candidates, others).T)
    _, firsts = np.unique(columns.view(f"V{len(candidates)}"), return_index=True)
    return np.concatenate([candidates, others[np.sort(firsts)[:count]]])


def _profiles(flags: Ints, results: Bytes, sizes: Ints) -> Floats:
    """One profile for each of EXTRA_PARTS and each guess, from sizes [guess, miss]."""
    size = results.shape[1]
    # The most parts that a second guess makes of each part: one of its members, and any other.
    by_member = np.maximum(sizes - 1, 0)
    by_other = np.zeros_like(sizes)
    parts, seen = flags_of_parts(flags, results, sizes)
    reach = np.bitwise_count(seen)
    # The first `size` guesses of the pool are the candidates, so flags[0, 0] is a candidate against
    # itself: the flag for solving. That is the highest flag, and only a part's members have it.
    is_member = seen[:, :size] >= flags[0, 0]
    # Multiplying by a mask keeps the reach where it is true, and gives 0 elsewhere. A member's
    # reach includes 2 for solving, which is no part.
    by_member.flat[parts] = (reach[:, :size] * is_member).max(axis=1) - 2
    reach[:, :size] *= ~is_member
    by_other.flat[parts] = reach.max(axis=1)

    # These are [plan, guess, miss], and count the secrets of each part by the guess that solves
    # them. If a member splits the rest of a part of 6 three ways, the second guess solves 1
    # secret, the third solves 3, and 2 come later. A non-member solves none itself.
    learns = by_other - by_member >= EXTRA_PARTS
    second = (sizes > 0) & ~learns
    third = np.where(learns, by_other, by_member)
    later = sizes - second - third
    # The larger the parts that the second guess leaves, the more secrets need a fifth guess. If
    # they average 4 secrets, the estimate is that 6 in 32 of the later secrets do.
    secrets_left = sizes - second
    share_of_fifth = np.minimum(secrets_left * 3 // np.maximum(2 * third, 1), SECRET)
    fifth = later * share_of_fifth

    profiles = np.zeros((len(EXTRA_PARTS), len(sizes), 2, STEPS))
    profiles[..., SOLVED, 0] = SECRET * (size - sizes.sum(axis=1))
    profiles[..., IN_REACH, 0] = SECRET
    profiles[..., SOLVED, 1] = SECRET * second.sum(axis=2)
    profiles[..., IN_REACH, 1] = SECRET * np.count_nonzero(sizes, axis=1)
    fourth = SECRET * later - fifth
    for step, counts in enumerate((SECRET * third, fourth, fifth), start=2):
        profiles[..., step] = counts.sum(axis=2)[..., None]
    return profiles.reshape(-1, 2, STEPS)
