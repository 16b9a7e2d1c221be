"""In plain words, the named reasons that set rows side by side."""

from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.phrases import (
    AMOUNTS,
    Words,
    capital,
    digits,
    digits_are,
    facts,
    plural,
    rest_out,
    rows,
    some_of,
    the,
)
from hitblow.solver.reasoning.step import Reason, Step


def comparison_in_words(step: Step, words: Words) -> str:
    return _compared(step, words) or _added_up(step)


def _compared(step: Step, words: Words) -> str:
    known, marks, (needy, full, *_) = step.known, step.marks, step.clues
    by_hits = step.reason in (Reason.SHARED_HITS_USE_UP, Reason.SHARED_HITS_FALL_SHORT)
    first, second = map(known.hits if by_hits else known.inside, (needy, full))
    shared = [mark for mark in first.unsure if mark in second.unsure]
    some = some_of(second.missing, shared)
    besides = f"With {digits(second.sure)}, that" if second.sure else "That"
    one, other = needy.row + 1, full.row + 1
    match step.reason:
        case Reason.ONE_DIGIT_DIFFERS:
            (new,), (old,) = set(needy.code) - set(full.code), set(full.code) - set(needy.code)
            alike = f"Row {one} has the digits of row {other}, but with {new} instead of {old}."
            together = f"Its {words.hit}s and {words.blow}s add up to"
            if needy.total > full.total:
                return f"{alike} {together} one more, so {facts(marks)}."
            was = facts([Mark(old if marks[0].digit == new else new, None, marks[0].holds)])
            return f"{alike} {together} the same, and {was}, so {facts(marks)} too."
        case Reason.SHARED_USE_UP:
            return (
                f"Row {one} needs {some} to be in. {besides} uses up "
                f"{the(words.score(full))} of row {other}, so {facts(marks)}."
            )
        case Reason.SHARED_FALL_SHORT:
            return (
                f"Row {other} allows only {some} to be in. Row {one} needs "
                f"{AMOUNTS[needy.total]} of its digits, so {facts(marks)}."
            )
        case Reason.SHARED_HITS_USE_UP:
            return (
                f"Row {one} needs {words.hits(second.missing)} from {digits(shared)}, which stand "
                f"in the same places in row {other}. {besides} uses up row {other}'s "
                f"{plural(words.hit, full.hits)}, so {facts(marks)}."
            )
        case Reason.SHARED_HITS_FALL_SHORT:
            return (
                f"Row {other} allows only {words.hits(second.missing)} from {digits(shared)}, "
                f"which stand in the same places in row {one}. Row {one} has "
                f"{words.hits(needy.hits)}, so {facts(marks)}."
            )
    return ""


def _added_up(step: Step) -> str:
    known, marks, clues = step.known, step.marks, step.clues
    length, found = AMOUNTS[known.length], known.all_digits().sure
    tallies = [known.inside(clue) for clue in clues]
    apart = len({digit for clue in clues for digit in clue.code}) == known.length * len(clues)
    total, these = sum(clue.total for clue in clues), capital(rows(clues))
    sum_shown = f"{' + '.join(str(clue.total) for clue in clues)} = {total}"
    elsewhere = known.outside(*clues)
    overlap = any(sum(mark in tally.sure for tally in tallies) > 1 for mark in found)
    verb = "allows only" if step.reason is Reason.ADD_UP_SHORT else "needs"
    *first, last = (
        f"row {clue.row + 1} {verb} {some_of(tally.missing, tally.unsure)}"
        for clue, tally in zip(clues, tallies, strict=True)
    )
    needs = capital(f"{', '.join(first)}, and {last}")
    with_found = f"With {digits(found)}, that" if found else "That"
    if step.reason is Reason.COUNTED_TWICE:
        unless = f"unless both rows count {digits(marks)}"
        return f"{needs}. {with_found} is over {length} digits {unless}, so {facts(marks)}."
    if step.reason is Reason.ADD_UP_TO_ALL:
        if not apart:
            return f"{needs}. {with_found} makes all {length} digits, so {rest_out(marks)}."
        besides = f"With {digits(elsewhere.sure)}, that" if elsewhere.sure else "That"
        return (
            f"{these} share no digit, and hold {sum_shown} of the number's digits. "
            f"{besides} is all {length}, so {facts(marks)}."
        )
    if overlap:
        return (
            f"{needs}. {with_found} is short of {length} digits, "
            f"and only {digits_are(marks)} left, so {facts(marks)}."
        )
    left = sorted(elsewhere.sure + elsewhere.unsure)
    return (
        f"{these} hold {'only' if apart else 'at most'} {sum_shown} of the number's {length} "
        f"digits. Outside them only {digits_are(left)} left, so {facts(marks)}."
    )
