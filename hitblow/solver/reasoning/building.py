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
"""The most candidates that are compared in choosing the one to build."""


class BuildAction(Enum):
    """What one move of a build does."""

    KEEP_TYPED = auto()
    TAKE_BACK_TYPED = auto()
    CHOOSE = auto()
    TAKE_BACK = auto()
    CHOOSE_THE_REST = auto()
    PLACE_HITS = auto()
    PLACE_THE_REST = auto()
    CHECK = auto()


class Move(NamedTuple):
    """One move of building a guess, which Hint shows as one page."""

    action: BuildAction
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
    """The moves that lead from what is typed to a guess that fits every row.

    That guess is the last move's draft. The marks must be ones that `doubt` accepts.
    """
    evidence = Evidence(history, rules)
    clues = evidence.clues
    kept = _longest_fitting_start(evidence, typed)
    number = _target(history, kept, rules)
    known = Known(rules.digits).plus(marks).plus(_in_place(kept))

    chosen = "".join(digit for digit in DIGITS if known.sure(digit))
    placed = "".join(digit for place, digit in enumerate(number, 1) if known.sure(digit, place))
    moves = [
        *_choose(clues, number, chosen),
        *_place(clues, number, placed),
        Move(BuildAction.CHECK, clues, number, draft=number),
    ]
    if kept != typed:
        return [_take_back_typed(evidence, typed, kept, rules), *moves]
    if typed and typed != number:
        return [Move(BuildAction.KEEP_TYPED, clues=(), digits=typed), *moves]
    return _with_false_start(clues, moves, known)


def _longest_fitting_start(evidence: Evidence, typed: str) -> str:
    """As much of what was typed as some candidate begins with."""
    kept = typed
    while not evidence.candidates & evidence.obeying(_in_place(kept)):
        kept = kept[:-1]
    return kept


def _take_back_typed(evidence: Evidence, typed: str, kept: str, rules: Rules) -> Move:
    """The move that shows the first wrong digit, and the fewest rows that rule it out."""
    wrong_start = typed[: len(kept) + 1]
    return Move(
        BuildAction.TAKE_BACK_TYPED,
        clues=evidence.fewest(evidence.obeying(_in_place(wrong_start))),
        digits=typed[len(kept) :],
        draft=wrong_start.ljust(rules.digits, BLANK),
    )


def _with_false_start(clues: Sequence[Clue], moves: list[Move], known: Known) -> list[Move]:
    """Add one false start, to show how a person recovers, if the build stays short enough."""
    for index, move in enumerate(moves):
        detour = _false_start(clues, move, known)
        if detour and len(moves) + len(detour) <= SHORT_ENOUGH:
            return [*moves[:index], *detour, *moves[index:]]
    return moves


def _in_place(start: str) -> list[Mark]:
    """The marks which say that the number begins with these digits."""
    return [Mark(digit, place, True) for place, digit in enumerate(start, 1)]


def _target(history: History, start: str, rules: Rules) -> str:
    """The candidate to build: of those that begin with `start`, the best by estimate."""
    position = read_position(history, rules)
    space = position.space
    left = position.candidates
    pool = left[np.char.startswith(space.codes(left), start)]
    stride = 1 + len(pool) // _COMPARED
    pool = pool[::stride]
    return space.code(pool[estimates(space, left, pool).argmin()])


def _choose(clues: Sequence[Clue], number: str, chosen: str) -> Iterator[Move]:
    """Choose the number's digits, each time from the row that supplies the most of them."""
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
    if move.action is not BuildAction.CHOOSE:
        return []
    digits = [d for d in move.clues[0].code if known.possible(d) and d not in move.before]
    tried = move._replace(digits="".join(digits[: len(move.digits)]))
    for clue in clues:
        if len(set(clue.code) & set(tried.before + tried.digits)) > clue.total:
            return [tried, tried._replace(action=BuildAction.TAKE_BACK, clues=(clue,))]
    return []


def _place(clues: Sequence[Clue], number: str, placed: str) -> Iterator[Move]:
    """Place the digits that are not yet `placed`, each time by the row with most hits on them."""
    while rest := "".join(digit for digit in number if digit not in placed):
        gains = {clue: _hits_among(rest, clue, number) for clue in clues}
        if not any(gains.values()):
            yield Move(BuildAction.PLACE_THE_REST, tuple(clues), rest, draft=number)
            return
        clue = max(gains, key=lambda clue: len(gains[clue]))
        placed += gains[clue]
        draft = "".join(digit if digit in placed else BLANK for digit in number)
        yield Move(BuildAction.PLACE_HITS, (clue,), gains[clue], draft=draft)


def _hits_among(digits: str, clue: Clue, number: str) -> str:
    """Those of the digits that stand at the same place in the row as in the number."""
    return "".join(digit for digit in digits if clue.code.find(digit) == number.find(digit))
