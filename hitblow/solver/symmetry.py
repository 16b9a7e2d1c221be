"""Relabellings of digits and places, which change nothing that matters to a search.

Scoring only compares digits and places for equality. So relabelling a set of candidates and a
strategy alike keeps every result, and with them the total. Everything here is checked against the
candidates themselves: a symmetry that it misses costs time, never correctness.

For example, after the row 0123 the digits 4 to 9 are all untried, so the guesses 0145 and 0198 are
equally good, and only the first needs a search.

A relabelling is two arrays. `order` lists the old places in their new order, and `names` gives
each digit its new name. Both are permutations, and `argsort` of a permutation is its inverse:
[2, 0, 1] gives [1, 2, 0].
"""

from collections.abc import Iterator
from functools import cache
from itertools import permutations

import numpy as np

from hitblow.rules import DIGITS
from hitblow.solver.space import Ints, Numbers, Space

PROFILE_BASE = 4001
"""A digit's *profile* is how many candidates have it in each place, packed into one integer.
This base is larger than any such count, so the packing loses nothing."""


class Symmetry:
    """The relabellings that turn a set of candidates into a standard form, or into itself."""

    def __init__(self, space: Space, candidates: Numbers) -> None:
        self._space = space
        self._candidates = candidates
        self._digits = space.digits.take(candidates, axis=1)
        places = np.arange(space.length)[:, None]
        # Giving each place its own range of values lets one `bincount` count them all: the digit 7
        # counts as 7 in the first place, and as 17 in the second. The counts are [place, digit].
        spots = self._digits + places * space.base
        counts = np.bincount(spots.ravel(), minlength=space.length * space.base)
        counts = counts.reshape(space.length, space.base)

        # Sort the digits by how often they stand in each place, for each order of the places.
        # Keep the orders whose sorted profiles are least: they bring sets that are relabellings
        # of each other to the same form.
        orders = place_orders(space)
        weights = PROFILE_BASE ** places.ravel()
        profiles = weights @ counts[orders]  # [order, digit]
        if not space.leading_zero:
            profiles[:, 0] = -1  # 0 is like no other digit, so it keeps its name
        self._profiles = profiles[0]
        ranked = np.sort(profiles).tolist()
        first = min(ranked)
        # Sorting twice gives ranks: profiles of 30, 10 and 20 give the new names 2, 0 and 1.
        relabellings = [
            (orders[i], profiles[i].argsort(kind="stable").argsort())
            for i, row in enumerate(ranked)
            if row == first
        ]
        images = [self._image(order, names) for order, names in relabellings]
        self.key = min(images)
        """The set, relabelled. Sets with the same key have the same least total."""
        self._onto_key = [
            way for way, image in zip(relabellings, images, strict=True) if image == self.key
        ]

    def distinct(self, guesses: Numbers) -> Numbers:
        """Drop guesses that a symmetry of the set maps to a smaller one, which is just as good.

        The smallest of any group of equivalent guesses has nothing smaller to map to, so it stays.
        """
        twins = list(self._twin_digits())
        for order, names in self._onto_itself():
            digits = self._space.digits.take(guesses, axis=1)
            image = _in_order_of_appearance(names.take(digits[order]), twins)
            guesses = guesses[guesses <= self._space.indices(image)]
        return guesses

    def _image(self, order: Ints, names: Ints) -> bytes:
        """The candidates after one relabelling, sorted, as bytes that can be compared."""
        relabelled = self._space.indices(names[self._digits[order]])
        return np.sort(relabelled).astype(np.uint16).tobytes()

    def _onto_itself(self) -> Iterator[tuple[Ints, Ints]]:
        """The set's symmetries: apply one relabelling that gives the key, then undo another."""
        first_order, first_names = self._onto_key[0]
        order_back = first_order.argsort()
        names_back = first_names.argsort()
        for order, names in self._onto_key:
            yield order[order_back], names_back[names]

    def _twin_digits(self) -> Iterator[Ints]:
        """Groups of digits that can be swapped freely, such as the untried or the ruled out."""
        groups: list[list[int]] = []
        profiles = self._profiles.tolist()
        for digit, profile in enumerate(profiles):
            for group in groups:
                if profiles[group[0]] == profile and self._can_swap(group[0], digit):
                    group.append(digit)
                    break
            else:
                groups.append([digit])
        return (np.array(group) for group in groups if len(group) > 1)

    def _can_swap(self, one: int, other: int) -> bool:
        """Whether swapping these two digits in every candidate gives the same set again."""
        names = np.arange(self._space.base)
        names[one] = other
        names[other] = one
        swapped = self._space.indices(names[self._digits])
        return np.array_equal(np.sort(swapped), self._candidates)


@cache
def place_orders(space: Space) -> Ints:
    """The orders of places under which a number stays a number, the identity first."""
    orders = permutations(range(space.length))
    return np.array([order for order in orders if space.leading_zero or order[0] == 0])


def _in_order_of_appearance(digits: Ints, twins: list[Ints]) -> Ints:
    """Rename digits [place, number] so that every number uses each group's smallest, in order.

    If 4 to 9 are twins, 0968 becomes 0456. For all the numbers at once, `used` counts the members
    of the group met so far, and so points at the next name. The array is changed in place.
    """
    for group in twins:
        is_member = np.zeros(len(DIGITS), bool)
        is_member[group] = True
        used = np.zeros(digits.shape[1], np.intp)
        for place, members in zip(digits, is_member.take(digits), strict=True):
            np.copyto(place, group.take(used, mode="clip"), where=members)
            used += members
    return digits
