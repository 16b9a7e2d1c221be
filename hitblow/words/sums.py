"""Adding up what several rows found, and comparing that with the length of the number."""

from collections import Counter
from collections.abc import Sequence

from hitblow.language import sentences, tr, trn
from hitblow.rules import DIGITS
from hitblow.solver.reasoning.known import Clue, Known
from hitblow.words.premises import gone, holds, needs
from hitblow.words.values import amount, digits, rows


def untried(clues: Sequence[Clue]) -> set[str]:
    """The digits that none of these rows has."""
    return set(DIGITS).difference(*(clue.code for clue in clues))


def name_untried(clues: Sequence[Clue]) -> str:
    return tr(
        "The digits that {rows} did not try are {digits}.",
        rows=rows(clue.row for clue in sorted(clues)),
        digits=digits(untried(clues)),
    )


def added_up(known: Known, clues: Sequence[Clue]) -> list[str]:
    """A line for each row, and one that says how many digits are left to find outside them."""
    uses = Counter("".join(clue.code for clue in clues))
    shared = [digit for digit, times in uses.items() if times > 1]
    counted_again = [digit for digit in shared if known.sure(digit)]
    undecided = [digit for digit in shared if known.possible(digit) and not known.sure(digit)]
    total = sum(clue.total for clue in clues) - sum(uses[digit] - 1 for digit in counted_again)

    if undecided:
        sum_said = tr("So together these rows found at most {total}.", total=amount(total))
    else:
        sum_said = tr("So together they found {total} of the number’s digits.", total=amount(total))
    rest = _rest(known.length, known.length - total, at_least=bool(undecided))
    if shared and not counted_again and not undecided:
        # Each row is told without the digits that are out, so that the rows plainly add up.
        told = [_without_those_out(known, clue) for clue in sorted(clues)]
        return [gone(known, uses), *told, sum_said, rest]
    return [*map(holds, sorted(clues)), sentences(_overlap(shared, counted_again), sum_said), rest]


def _without_those_out(known: Known, clue: Clue) -> str:
    return needs(known, clue) if known.inside(clue).missing else holds(clue)


def counted_twice(known: Known, clues: Sequence[Clue], twice: str) -> list[str]:
    """The lines for rows that find too many digits, unless both count those in `twice`."""
    too_many = tr(
        "That is too many for a number of {length} digits, unless both rows count {digits}.",
        length=amount(known.length),
        digits=digits(twice),
    )
    return [*map(holds, sorted(clues)), too_many]


def _overlap(shared: list[str], counted_again: list[str]) -> str:
    """Say what the rows have in common, since that decides whether their counts can be added."""
    if counted_again:
        return trn(
            "We know that {digits} is in, so it has been counted more than once.",
            "We know that {digits} are in, so they have been counted more than once.",
            len(counted_again),
            digits=digits(counted_again),
        )
    return "" if shared else tr("These rows share no digit.")


def _rest(length: int, missing: int, at_least: bool) -> str:
    blanks = {"length": amount(length), "amount": amount(missing)}
    if not missing:
        return tr("The number has only {length} digits, so it has room for no other.", **blanks)
    if at_least:
        return tr(
            "The number has {length} digits, so it needs at least {amount} that these rows did "
            "not try.",
            **blanks,
        )
    return tr(
        "The number has {length} digits, so it needs {amount} more that these rows did not try.",
        **blanks,
    )
