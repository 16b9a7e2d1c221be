"""Building a guess that fits every row: choose its digits, place them, and check each row.

It looks ahead to a good candidate, from the rows alone, so that its suppositions lead somewhere.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from hitblow.rules import DIGITS, Rules
from hitblow.rules.marks import Mark
from hitblow.solver.estimate import estimates
from hitblow.solver.position import History, read_position
from hitblow.solver.reasoning.evidence import Evidence
from hitblow.solver.reasoning.known import Clue, Known

BLANK = "_"
SHORT_ENOUGH = 6
"""A false start is shown only if the whole build then has no more moves than this."""
_COMPARED = 100


class BuildAction(Enum):
    KEEP_TYPED = auto()
    TAKE_BACK_TYPED = auto()
    CHOOSE = auto()
    TAKE_BACK = auto()
    CHOOSE_THE_REST = auto()
    PLACE_HITS = auto()
    PLACE_THE_REST = auto()
    CHECK = auto()


class Move(NamedTuple):
    deed: BuildAction
    clues: tuple[Clue, ...]
    digits: str
    """Those that it supposes, places or takes back."""
    before: str = ""
    """The digits that had been chosen."""
    draft: str = ""
    """The guess so far, with BLANK in each empty place."""

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted(clue.row for clue in self.clues))

    @property
    def marks(self) -> tuple[Mark, ...]:
        """What is only supposed is not noted."""
        return ()


def build(history: History, marks: Iterable[Mark], typed: str, *, rules: Rules) -> list[Move]:
    """The last move's draft fits every row. The marks must be ones that `doubt` accepts."""
    evidence, known = Evidence(history, rules), Known(rules.digits).plus(marks)
    clues, kept = evidence.clues, typed
    while not evidence.candidates & evidence.obeying(_in_place(kept)):
        kept = kept[:-1]
    number, known = _target(history, kept, rules), known.plus(_in_place(kept))
    chosen = "".join(digit for digit in DIGITS if known.sure(digit))
    draft = "".join(d if known.sure(d, place) else BLANK for place, d in enumerate(number, 1))
    moves = [*_choose(clues, number, chosen), *_place(clues, number, draft)]
    moves.append(Move(BuildAction.CHECK, clues, number, draft=number))
    if kept != typed:
        wrong = typed[: len(kept) + 1]
        broken = evidence.fewest(evidence.obeying(_in_place(wrong)))
        draft = wrong.ljust(rules.digits, BLANK)
        return [Move(BuildAction.TAKE_BACK_TYPED, broken, typed[len(kept) :], draft=draft), *moves]
    if typed and typed != number:
        return [Move(BuildAction.KEEP_TYPED, (), typed), *moves]
    for index, move in enumerate(moves):
        if len(moves) + 2 <= SHORT_ENOUGH and (slip := _false_start(clues, move, known)):
            return [*moves[:index], *slip, *moves[index:]]
    return moves


def _in_place(start: str) -> list[Mark]:
    return [Mark(digit, place, True) for place, digit in enumerate(start, 1)]


def _target(history: History, start: str, rules: Rules) -> str:
    position = read_position(history, rules)
    space, left = position.space, position.candidates
    pool = left[np.char.startswith(space.codes(left), start)]
    pool = pool[:: 1 + len(pool) // _COMPARED]
    return space.code(pool[estimates(space, left, pool).argmin()])


def _choose(clues: Sequence[Clue], number: str, chosen: str) -> Iterator[Move]:
    while rest := "".join(sorted(set(number) - set(chosen))):
        gains = {clue: "".join(digit for digit in clue.code if digit in rest) for clue in clues}
        if not any(gains.values()):
            yield Move(BuildAction.CHOOSE_THE_REST, tuple(clues), rest, chosen)
            return
        clue = max(gains, key=lambda clue: len(gains[clue]))
        yield Move(BuildAction.CHOOSE, (clue,), gains[clue], chosen)
        chosen += gains[clue]


def _false_start(clues: Sequence[Clue], move: Move, known: Known) -> list[Move]:
    """A person tries the row's first digits. That may plainly give another row too many."""
    if move.deed is not BuildAction.CHOOSE:
        return []
    digits = [d for d in move.clues[0].code if known.possible(d) and d not in move.before]
    tried = move._replace(digits="".join(digits[: len(move.digits)]))
    for clue in clues:
        if len(set(clue.code) & set(tried.before + tried.digits)) > clue.total:
            return [tried, tried._replace(deed=BuildAction.TAKE_BACK, clues=(clue,))]
    return []


def _place(clues: Sequence[Clue], number: str, draft: str) -> Iterator[Move]:
    while rest := "".join(digit for digit in number if digit not in draft):
        gains = {
            clue: "".join(d for d, own in zip(clue.code, number, strict=True) if d == own in rest)
            for clue in clues
        }
        if not any(gains.values()):
            yield Move(BuildAction.PLACE_THE_REST, tuple(clues), rest, draft=number)
            return
        clue = max(gains, key=lambda clue: len(gains[clue]))
        draft = "".join(digit if digit in draft + gains[clue] else BLANK for digit in number)
        yield Move(BuildAction.PLACE_HITS, (clue,), gains[clue], draft=draft)
