"""What goes wrong once a mark is supposed: for a step, or for a player's note."""

from hitblow.language import either, tiles, tr
from hitblow.rules import DIGITS
from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.known import Clue, Known
from hitblow.solver.reasoning.step import Break, Count
from hitblow.solver.reasoning.suppose import tally_of
from hitblow.words.marks import then, we_know
from hitblow.words.premises import gone, has, lacks, not_blows, not_hits
from hitblow.words.values import blows, digits, hits, rows, score


def trouble(known: Known, clues: tuple[Clue, ...], broken: Break) -> list[str]:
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
        tr("That would not give row {row} its {score}.", row=last.row + 1, score=score(last[2:])),
    ]


def _wrong_count(known: Known, clue: Clue, broken: Break, counted: Count) -> list[str]:
    tally = tally_of(known.plus([broken.supposed, *broken.then]), clue, counted)
    too_many, given = tally.missing < 0, [m for m in tally.sure if m.digit != broken.supposed.digit]
    if counted is Count.BLOWS:
        given += [Mark(mark.digit, None, True) for mark in given]
    sure = we_know(known.marks.intersection(given))
    named = tally.sure if too_many else tally.sure + tally.unsure
    part = {Count.HITS: hits, Count.BLOWS: blows}.get(counted)
    wanted = part(tally.wanted) if part else score(clue[2:])
    blanks = {"row": clue.row + 1, "score": wanted, "digits": digits(named)}
    if counted is Count.OUTSIDE and too_many:
        return [sure, lacks(clue), tr("With {digits}, it would have too many.", **blanks)]
    if counted is Count.OUTSIDE:
        return [gone(known, set(DIGITS) - set(clue.code)), lacks(clue), tr("Too few are left.")]
    if too_many and part:
        blanks["more"] = part(len(named))
        return [sure, tr("Row {row} has {score}, but {digits} would give it {more}.", **blanks)]
    if too_many:
        return [sure, tr("Row {row} has {score}, but {digits} would score in it.", **blanks)]
    barred = {Count.HITS: not_hits, Count.BLOWS: not_blows}.get(counted)
    lost = barred(known, clue) if barred else gone(known, clue.code)
    if named:
        return [lost, tr("Row {row} needs {score}, but only {digits} would be left.", **blanks)]
    return [lost, tr("Row {row} needs {score}, but no digit would be left for that.", **blanks)]
