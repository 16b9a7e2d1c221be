"""What a search has shown about sets of candidates, in bounded memory."""

from collections import Counter, defaultdict

SHELF_BYTES = 6_000_000
ENTRY_BYTES = 170
"""What Python spends on an entry, besides the bytes of its key."""


class Memo:
    """A cache of floors and totals, split into *shelves* by the size of the set.

    There is one shelf for each doubling of size, and a shelf is emptied when it is full.
    So the many small sets, which are quick to solve again, never push out the few large ones.
    """

    def __init__(self) -> None:
        self._shelves: defaultdict[int, dict[bytes, tuple[int, bool]]] = defaultdict(dict)
        self._bytes: Counter[int] = Counter()

    def recall(self, key: bytes) -> tuple[int, bool]:
        """A floor for the set's total, and whether it is exact."""
        return self._shelves[_shelf_of(key)].get(key, (0, False))

    def remember(self, key: bytes, floor: int, *, exact: bool) -> None:
        shelf = _shelf_of(key)
        if self._bytes[shelf] >= SHELF_BYTES:
            self._shelves[shelf].clear()
            self._bytes[shelf] = 0
        self._bytes[shelf] += len(key) + ENTRY_BYTES
        self._shelves[shelf][key] = (floor, exact)


def _shelf_of(key: bytes) -> int:
    """A key has two bytes for each candidate, so sets of 4 to 7 share a shelf, as do 8 to 15."""
    return len(key).bit_length()
