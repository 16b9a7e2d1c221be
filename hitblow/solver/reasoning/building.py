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
MOST_MOVES = 4
"""No build is longer. A move that only helps to explain is left out if it would make it so."""
_PICKS_AT_A_GLANCE = 2
_ROWS_ON_A_PAGE = 3
"""A move tells of further rows only up to this many, or its words would crowd out the board."""
_COMPARED = 100
"""The most candidates that are compared in choosing the one to build."""


class BuildAction(Enum):
    """What one move of a build does."""

    KEEP_TYPED = auto()
    TAKE_BACK_TYPED = auto()
    TAKE_BACK = auto()
    CHOOSE = auto()
    PLACE_HITS = auto()
    FINISH = auto()
    """Place the rest of the digits, and check each row."""


class Pick(NamedTuple):
    """Some digits that are chosen, or placed, for the sake of one row."""

    clue: Clue | None
    """None for digits that no row has tried."""
    digits: str
    held: str = ""
    """Those that the row had already."""


class Move(NamedTuple):
    """One move of building a guess, which Hint shows as one page."""

    action: BuildAction
    clues: tuple[Clue, ...]
    digits: str
    """Those that it supposes, places or takes back."""
    draft: str
    """The guess so far, with BLANK in each empty place."""
    chosen: str = ""
    """All the digits that are known or supposed to be in, whether placed or not."""
    picks: tuple[Pick, ...] = ()
    also_met: tuple[Clue, ...] = ()
    """A row or two that it picks nothing from, yet gives all the digits that they need."""

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted(clue.row for clue in self.clues + self.also_met))

    @property
    def named(self) -> str:
        """The digits to look for in its rows."""
        if self.action is BuildAction.FINISH:
            return ""
        held = "".join(pick.held for pick in self.picks)
        return self.digits + held + "".join(_among(self.chosen, clue) for clue in self.also_met)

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
    draft = _only(placed, number)
    picks = tuple(_choose(clues, number, chosen))

    opening: list[Move] = []
    if kept != typed:
        opening = [_take_back_typed(evidence, typed, kept, rules)]
    elif typed and typed != number:
        opening = [Move(BuildAction.KEEP_TYPED, (), typed, draft, chosen)]
    elif picks:
        opening = _false_start(clues, picks[0], known, draft, chosen)
    placing = _placing(clues, number, placed)
    choosing = _choosing(clues, [picks], draft, chosen)
    has_a_move_to_spare = len(opening + choosing + placing) < MOST_MOVES
    if len(picks) > _PICKS_AT_A_GLANCE and has_a_move_to_spare:
        half = len(picks) // 2
        choosing = _choosing(clues, [picks[:half], picks[half:]], draft, chosen)
    return opening + choosing + placing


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


def _choose(clues: Sequence[Clue], number: str, chosen: str) -> Iterator[Pick]:
    """Choose the number's digits, each time from the row that supplies the most of them."""
    while rest := "".join(sorted(set(number) - set(chosen))):
        gains = {clue: _among(rest, clue) for clue in clues}
        if not any(gains.values()):
            yield Pick(None, rest)
            return
        clue = max(gains, key=lambda clue: len(gains[clue]))
        yield Pick(clue, gains[clue], held=_among(chosen, clue))
        chosen += gains[clue]


def _choosing(
    clues: Sequence[Clue], portions: Iterable[tuple[Pick, ...]], draft: str, chosen: str
) -> list[Move]:
    """A move for each portion of the picks that has any."""
    moves = []
    for picks in filter(None, portions):
        lacking = [clue for clue in clues if not _is_met(clue, chosen)]
        chosen += _digits_of(picks)
        move = _move_of(BuildAction.CHOOSE, picks, draft, chosen)
        also_met = [clue for clue in lacking if _is_met(clue, chosen) and clue not in move.clues]
        room = max(0, _ROWS_ON_A_PAGE - len(picks))
        moves.append(move._replace(also_met=tuple(also_met[:room])))
    return moves


def _is_met(clue: Clue, chosen: str) -> bool:
    return len(_among(chosen, clue)) == clue.total


def _false_start(
    clues: Sequence[Clue], pick: Pick, known: Known, draft: str, chosen: str
) -> list[Move]:
    """A person tries the row's first digits. That may plainly give another row too many."""
    if not pick.clue:
        return []
    free = [digit for digit in pick.clue.code if known.possible(digit) and digit not in chosen]
    tried = "".join(free[: len(pick.digits)])
    for clue in clues:
        if len(_among(chosen + tried, clue)) > clue.total:
            picks = (pick._replace(digits=tried),)
            cited = pick.clue, clue
            return [Move(BuildAction.TAKE_BACK, cited, tried, draft, chosen + tried, picks)]
    return []


def _placing(clues: Sequence[Clue], number: str, placed: str) -> list[Move]:
    """A move that places the hits, if any are left to place, and one that finishes the guess."""
    moves = []
    if picks := tuple(_place_hits(clues, number, placed)):
        placed += _digits_of(picks)
        moves.append(_move_of(BuildAction.PLACE_HITS, picks, _only(placed, number), number))
    rest = "".join(digit for digit in number if digit not in placed)
    return [*moves, Move(BuildAction.FINISH, (), rest, draft=number, chosen=number)]


def _place_hits(clues: Sequence[Clue], number: str, placed: str) -> Iterator[Pick]:
    """Place the digits that are hits, each time by the row with most hits on those left."""
    while True:
        rest = "".join(digit for digit in number if digit not in placed)
        gains = {clue: _hits_among(rest, clue, number) for clue in clues}
        if not any(gains.values()):
            return
        clue = max(gains, key=lambda clue: len(gains[clue]))
        yield Pick(clue, gains[clue], held=_hits_among(placed, clue, number))
        placed += gains[clue]


def _move_of(action: BuildAction, picks: tuple[Pick, ...], draft: str, chosen: str) -> Move:
    clues = tuple(pick.clue for pick in picks if pick.clue)
    return Move(action, clues, _digits_of(picks), draft, chosen, picks)


def _digits_of(picks: Iterable[Pick]) -> str:
    return "".join(pick.digits for pick in picks)


def _only(placed: str, number: str) -> str:
    """The number, with BLANK for each digit that has not been placed."""
    return "".join(digit if digit in placed else BLANK for digit in number)


def _among(digits: str, clue: Clue) -> str:
    """Those of the digits that the row has."""
    return "".join(digit for digit in clue.code if digit in digits)


def _hits_among(digits: str, clue: Clue, number: str) -> str:
    """Those of the digits that stand at the same place in the row as in the number."""
    return "".join(digit for digit in digits if clue.code.find(digit) == number.find(digit))
