"""What goes wrong once a mark is supposed: for a step, or for a player's note."""

from hitblow.language import either, tiles, tr, trn
from hitblow.rules import DIGITS
from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.known import Clue, Known, Quota
from hitblow.solver.reasoning.step import Break, Count
from hitblow.solver.reasoning.suppose import quota_of
from hitblow.words.marks import then, we_know
from hitblow.words.premises import gone, has, holds, lacks, not_blows, not_hits
from hitblow.words.values import blows, digits, hits, rows, score


def trouble(known: Known, clues: tuple[Clue, ...], broken: Break) -> list[str]:
    """The sentences that lead from a supposition to the last of these rows, which it breaks."""
    *others, last = clues
    if broken.counted:
        fault = _wrong_count(known, last, broken, broken.counted)
        return [*map(has, others), then(broken.then), *fault]
    if not broken.numbers:
        cited = rows(clue.row for clue in clues)
        if known.marks:
            return [tr("Then no number would fit {rows} and what we already know.", rows=cited)]
        return [tr("Then no number would fit {rows}.", rows=cited)]
    return [
        *map(has, others),
        tr("Then the number would be {numbers}.", numbers=either(map(tiles, broken.numbers))),
        tr(
            "That would not give row {row} its {score}.", row=last.row + 1, score=score(last.result)
        ),
    ]


def _wrong_count(known: Known, clue: Clue, broken: Break, counted: Count) -> list[str]:
    """Say how the row's count would come out too high, or too low."""
    quota = quota_of(known.plus([broken.supposed, *broken.then]), clue, counted)
    if quota.missing >= 0:
        return _too_few(known, clue, counted, quota)
    given = [mark for mark in quota.sure if mark.digit != broken.supposed.digit]
    if counted is Count.BLOWS:  # a blow also rests on its digit being in
        given += [Mark(mark.digit, None, True) for mark in given]
    return [we_know(known.marks.intersection(given)), *_too_many(clue, counted, quota)]


def _too_many(clue: Clue, counted: Count, quota: Quota) -> list[str]:
    blanks = {"row": clue.row + 1, "score": _wanted(clue, counted), "digits": digits(quota.sure)}
    if counted is Count.OUTSIDE:
        return [holds(clue), lacks(clue), tr("With {digits}, it would have too many.", **blanks)]
    if counted is Count.INSIDE:
        too_low = trn(
            "But row {row} has {score}, so {digits} cannot be in.",
            "But row {row} has only {score}, so {digits} cannot be in together.",
            len(quota.sure),
            **blanks,
        )
        return [too_low]
    in_words = hits if counted is Count.HITS else blows
    more = in_words(len(quota.sure))
    return [tr("Row {row} has {score}, but {digits} would give it {more}.", more=more, **blanks)]


def _too_few(known: Known, clue: Clue, counted: Count, quota: Quota) -> list[str]:
    match counted:
        case Count.OUTSIDE:
            outside = set(DIGITS) - set(clue.code)
            return [gone(known, outside), holds(clue), lacks(clue), tr("Too few are left.")]
        case Count.HITS:
            lost = not_hits(known, clue)
        case Count.BLOWS:
            lost = not_blows(known, clue)
        case Count.INSIDE:
            lost = gone(known, clue.code)
    left = quota.sure + quota.unsure
    blanks = {"row": clue.row + 1, "score": _wanted(clue, counted), "digits": digits(left)}
    if left:
        return [lost, tr("Row {row} needs {score}, but only {digits} would be left.", **blanks)]
    return [lost, tr("Row {row} needs {score}, but no digit would be left for that.", **blanks)]


def _wanted(clue: Clue, counted: Count) -> str:
    """The part of the row's result that is being counted, in words."""
    if counted is Count.HITS:
        return hits(clue.hits)
    if counted is Count.BLOWS:
        return blows(clue.blows)
    return score(clue.result)
