"""Relabellings of digits and places, which change nothing that matters to a search.

Scoring only compares digits and places for equality. So relabelling a set of candidates and a
strategy alike keeps every result, and with them the total. Everything here is checked against the
candidates themselves: a symmetry that it misses costs time, never correctness.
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
        counts = np.bincount(
            (self._digits + places * space.base).ravel(), minlength=space.length * space.base
        ).reshape(space.length, space.base)

        # Sort the digits by how often they stand in each place, for each order of the places.
        # Keep the orders whose sorted profiles are least: they bring sets that are relabellings
        # of each other to the same form.
        orders = place_orders(space)
        profiles = PROFILE_BASE ** places.ravel() @ counts[orders]
        if not space.leading_zero:
            profiles[:, 0] = -1  # 0 is like no other digit, so it keeps its name
        self._profiles = profiles[0]
        ranked = np.sort(profiles).tolist()
        first = min(ranked)
        relabellings = [
            (orders[i], profiles[i].argsort(kind="stable").argsort())
            for i, row in enumerate(ranked)
            if row == first
        ]
        images = [
            np.sort(space.indices(names[self._digits[order]])).astype(np.uint16).tobytes()
            for order, names in relabellings
        ]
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

    def _onto_itself(self) -> Iterator[tuple[Ints, Ints]]:
        """The set's symmetries: apply one relabelling that gives the key, then undo another."""
        order_back, names_back = (way.argsort() for way in self._onto_key[0])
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
        names = np.arange(self._space.base)
        names[one], names[other] = other, one
        return np.array_equal(np.sort(self._space.indices(names[self._digits])), self._candidates)


@cache
def place_orders(space: Space) -> Ints:
    """The orders of places under which a number stays a number, the identity first."""
    orders = permutations(range(space.length))
    return np.array([order for order in orders if space.leading_zero or order[0] == 0])


def _in_order_of_appearance(digits: Ints, twins: list[Ints]) -> Ints:
    """Rename, in place, so that every number uses each group's smallest digits, in order."""
    for group in twins:
        is_member = np.zeros(len(DIGITS), bool)
        is_member[group] = True
        used = np.zeros(digits.shape[1], np.intp)
        for place, members in zip(digits, is_member.take(digits), strict=True):
            np.copyto(place, group.take(used, mode="clip"), where=members)
            used += members
    return digits
