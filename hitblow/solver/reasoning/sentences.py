"""A step or a doubt in plain words."""

from dataclasses import replace

from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.known import Clue, Known
from hitblow.solver.reasoning.phrases import (
    AMOUNTS,
    Words,
    be,
    capital,
    digits,
    digits_are,
    facts,
    listed,
    places,
    plural,
    rows,
    some_of,
)
from hitblow.solver.reasoning.step import Break, Count, Doubt, Reason, Step
from hitblow.solver.reasoning.suppose import tally_of

NO_LEADING_ZERO = "Under these rules the number cannot begin with 0."


def sentence(step: Step | Doubt, hit: str = "hit", blow: str = "blow") -> str:
    words = Words(hit, blow)
    if isinstance(step, Doubt):
        return _doubt(step, words)
    if not step.number or step.reason is Reason.SOLVED:
        return _step(step, words)
    placing = tuple(mark for mark in step.marks if mark.holds) or step.marks
    return f"{_step(replace(step, marks=placing), words)} The number is {step.number}."


def _step(step: Step, words: Words) -> str:
    if step.broken:
        trouble = _trouble(step.known, step.clues, step.broken, words)
        return f"Suppose {facts([step.broken.supposed])}. {trouble} So {facts(step.marks)}."
    if not step.clues:
        return _from_marks(step)
    if len(step.clues) == 1:
        return _from_digits(step, words) or _from_places(step, words)
    return _compared(step, words) or _added_up(step)


def _from_marks(step: Step) -> str:
    known, marks = step.known, step.marks
    everything, length = known.all_digits(), AMOUNTS[known.length]
    digit, place = marks[0].digit, places([marks[0].place])
    match step.reason:
        case Reason.NO_LEADING_ZERO:
            return NO_LEADING_ZERO
        case Reason.ONE_PLACE_LEFT:
            return f"{digit} is in, and the only place left for it is the {place}."
        case Reason.ONE_DIGIT_LEFT:
            return f"The only digit left for the {place} place is {digit}."
        case Reason.ALL_KNOWN:
            return (
                f"{digits(everything.sure)} are in. That is all {length} digits, "
                f"so {_rest_out(marks)}."
            )
        case Reason.NO_SPARE_DIGITS:
            left = digits(sorted(everything.sure + everything.unsure))
            return f"Only {left} are left, and the number needs {length} digits, so all are in."
        case Reason.NO_PLACE_LEFT:
            them = "it is" if len(marks) == 1 else "they are"
            return f"No place is left for {digits(marks, 'or')}, so {them} out."
        case Reason.PLACES_TAKEN:
            return (
                f"{listed(step.digits)} are in, and fit only in the {places(step.places)} places. "
                "So no other digit can go there."
            )
    so = "are in, and go nowhere else" if marks[0].holds else "go nowhere else"
    return (
        f"Only {listed(step.digits)} are left for the {places(step.places)} places. So they {so}."
    )


def _from_digits(step: Step, words: Words) -> str:
    """One row, counting which digits are in."""
    known, marks, (clue,) = step.known, step.marks, step.clues
    has = f"Row {clue.row + 1} has {words.score(clue)}"
    inside, outside = known.inside(clue), known.outside(clue)
    out = [Mark(digit, None, False) for digit in clue.code if not known.possible(digit)]
    its = f"{AMOUNTS[clue.total]} of its digits {be(clue.total)} in"
    rest = f"{AMOUNTS[outside.wanted]} {plural('digit', outside.wanted)} from outside that row"
    match step.reason:
        case Reason.SOLVED:
            return f"{has}, so the number is {clue.code}."
        case Reason.NOTHING:
            return f"{has}, so {facts(marks)}."
        case Reason.ALL_FOUND:
            return f"{has}, so {listed(clue.code)} are all in, and every other digit is out."
        case Reason.ONLY_HITS_LEFT:
            return f"{has}, and {facts(out)}. So {facts(marks)}."
        case Reason.COUNT_USED_UP:
            return f"{has}, so only {its}. We know {facts(inside.sure)}, so {facts(marks)}."
        case Reason.JUST_ENOUGH:
            left = digits(Mark(d, None, True) for d in clue.code if known.possible(d))
            return f"{has}, so {its}. With {digits(out)} out, that must be {left}."
        case Reason.REST_USED_UP:
            return (
                f"{has}, so the number has just {rest}: {digits(outside.sure)}. So {facts(marks)}."
            )
        case Reason.REST_NEEDED:
            return (
                f"{has}, so the number needs {rest}. "
                f"Only {digits_are(sorted(outside.sure + outside.unsure))} left, so {facts(marks)}."
            )
    return ""


def _from_places(step: Step, words: Words) -> str:
    """One row, counting its hits or its blows."""
    known, marks, (clue,) = step.known, step.marks, step.clues
    hits, blows = known.hits(clue), known.blows(clue)
    has_hits = f"Row {clue.row + 1} has {words.hits(clue.hits)}"
    has_blows = f"Row {clue.row + 1} has {words.blows(clue.blows)}"
    spots = [Mark(d, p, True) for p, d in enumerate(clue.code, 1) if d in digits(marks)]
    match step.reason:
        case Reason.NO_HITS:
            return f"{has_hits}, so {facts(marks)}."
        case Reason.HITS_USED_UP:
            return f"{has_hits}, and we know {facts(hits.sure)}. So {facts(marks)}."
        case Reason.JUST_ENOUGH_HITS:
            able = digits(sorted(hits.sure + hits.unsure, key=lambda mark: mark.place or 0))
            where = "it stands" if clue.hits == 1 else "they stand"
            return f"{has_hits}, and only {able} can be right where {where}. So {facts(marks)}."
        case Reason.JUST_ENOUGH_BLOWS:
            able = digits(blows.sure + blows.unsure)
            return f"{has_blows}, and only {able} can belong in another place. So {facts(marks)}."
    if clue.blows:
        has_blows += f", which must be {digits(blows.sure)}"
    if step.reason is Reason.HIT_OR_OUT:
        if len(spots) == 1:
            return f"{has_blows}. So {digits(spots)} is either {places([spots[0].place])} or out."
        only = listed(f"{spot.digit} only {places([spot.place])}" for spot in spots)
        return f"{has_blows}. So if they are in at all, {only.replace(' only', ' can be only', 1)}."
    if marks[0].holds:
        a_hit = f"a {words.hit}" if len(marks) == 1 else f"{words.hit}s"
        return f"{has_blows}. {digits_are(marks)} in, so must be {a_hit}: {facts(marks)}."
    barred = facts([spot._replace(holds=False) for spot in spots])
    a_hit = f"a {words.hit}" if len(marks) == 1 else f"{words.hit}s"
    return (
        f"{has_blows}, so {digits(marks)} could only be {a_hit}. But {barred}, so {facts(marks)}."
    )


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
                f"Row {one} needs {some} to be in. {besides} uses up the "
                f"{words.score(full)} of row {other}, so {facts(marks)}."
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
    needs = listed(
        f"row {clue.row + 1} has {some_of(tally.missing, tally.unsure)}"
        for clue, tally in zip(clues, tallies, strict=True)
    )
    with_found = f"With {digits(found)}, that" if found else "That"
    if step.reason is Reason.COUNTED_TWICE:
        twice = f"so {digits(marks)} must count for both rows: {facts(marks)}"
        needs = needs.replace(" has ", " needs ").replace(" and row", ", and row")
        return f"{capital(needs)}. {with_found} would be over {length} digits, {twice}."
    needs = capital(needs.replace(" and row", ", and row"))
    if step.reason is Reason.ADD_UP_TO_ALL:
        if not apart:
            needs = needs.replace(" has ", " needs ")
            return f"{needs}. {with_found} makes all {length} digits, so {_rest_out(marks)}."
        besides = f"With {digits(elsewhere.sure)}, that" if elsewhere.sure else "That"
        return (
            f"{these} share no digit, and hold {sum_shown} of the number's digits. "
            f"{besides} is all {length}, so {facts(marks)}."
        )
    if overlap:
        needs = needs.replace(" has ", " allows only ")
        return f"{needs}. {with_found} is short of {length} digits, so {facts(marks)}."
    left = sorted(elsewhere.sure + elsewhere.unsure)
    return (
        f"{these} hold {'only' if apart else 'at most'} {sum_shown} of the number's {length} "
        f"digits. Outside them only {digits_are(left)} left, so {facts(marks)}."
    )


def _trouble(known: Known, clues: tuple[Clue, ...], broken: Break, words: Words) -> str:
    """What goes wrong once the mark is supposed."""
    *others, last = clues
    row = f"row {last.row + 1}"
    if broken.counted:
        after = known.plus([broken.supposed, *broken.then])
        fault = _wrong_count(after, last, broken.counted, words)
        if not broken.then:
            return f"Then {fault}."
        by = f"By {rows(others)}," if others else "Then"
        return f"{by} {facts(broken.then)}. But then {fault}."
    if broken.numbers:
        none = ("which does not fit", "and neither fits", "and none of them fits")
        by = f"By {rows(others)}," if others else "Then"
        return (
            f"{by} the number must be {listed(broken.numbers, 'or')}, "
            f"{none[len(broken.numbers) - 1]} {row}."
        )
    fitting = f" that fits {rows(others)}" if others else ""
    return f"Then no number{fitting} gives {row} its {words.score(last)}."


def _wrong_count(known: Known, clue: Clue, counted: Count, words: Words) -> str:
    tally, row = tally_of(known, clue, counted), f"row {clue.row + 1}"
    able = tally.sure + tally.unsure
    if counted is Count.OUTSIDE:
        holds = f"the {AMOUNTS[clue.total]} from {row}"
        if tally.missing < 0:
            return f"{digits(tally.sure)} and {holds} make too many digits"
        return f"too few digits are left to go with {holds}"
    has = {
        Count.INSIDE: words.score(clue),
        Count.HITS: words.hits(clue.hits),
        Count.BLOWS: words.blows(clue.blows),
    }[counted]
    if tally.missing >= 0:
        left = f"only {digits(able)}" if able else "no digit"
        return f"{row} has {left} left for its {has}"
    has = f"only {has}" if tally.wanted else has
    if counted is Count.INSIDE:
        return f"{digits(tally.sure)} would score in {row}, which has {has}"
    noun = words.hit if counted is Count.HITS else words.blow
    would_be = f"a {noun}" if len(tally.sure) == 1 else f"{noun}s"
    return f"{digits(tally.sure)} would be {would_be} in {row}, which has {has}"


def _doubt(doubt: Doubt, words: Words) -> str:
    note = f"Your notes say {facts([doubt.mark])}"
    if not doubt.wrong:
        return f"{note}, but the rows do not show that yet. The number could be {doubt.example}."
    if doubt.broken is None:
        return f"{note}. {NO_LEADING_ZERO}"
    nothing = Known(len(doubt.clues[0].code))
    return f"{note}, but that cannot be. {_trouble(nothing, doubt.clues, doubt.broken, words)}"


def _rest_out(marks: tuple[Mark, ...]) -> str:
    return facts(marks) if len(marks) <= 4 else "every other digit is out"
