"""A step or a doubt in plain words."""

from dataclasses import replace

from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.comparisons import comparison_in_words
from hitblow.solver.reasoning.objections import doubt_in_words, supposition_in_words
from hitblow.solver.reasoning.phrases import (
    AMOUNTS,
    NO_LEADING_ZERO,
    Words,
    be,
    capital,
    digits,
    digits_are,
    facts,
    listed,
    places,
    plural,
    rest_out,
    some_of,
    the,
)
from hitblow.solver.reasoning.step import Doubt, Reason, Step


def sentence(step: Step | Doubt, hit: str = "hit", blow: str = "blow") -> str:
    words = Words(hit, blow)
    if isinstance(step, Doubt):
        return doubt_in_words(step, words)
    if not step.number or step.reason is Reason.SOLVED:
        return _step(step, words)
    placing = tuple(mark for mark in step.marks if mark.holds) or step.marks
    return f"{_step(replace(step, marks=placing), words)} The number is {step.number}."


def _step(step: Step, words: Words) -> str:
    if step.broken:
        return supposition_in_words(step, step.broken, words)
    if not step.clues:
        return _from_marks(step)
    if len(step.clues) == 1:
        return _from_digits(step, words) or _from_room(step, words) or _from_places(step, words)
    return comparison_in_words(step, words)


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
                f"so {rest_out(marks)}."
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
            return f"{has}, so only {its}: {digits(inside.sure)}. So {facts(marks)}."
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
    marked = {mark.digit for mark in marks}
    spots = [Mark(d, p, True) for p, d in enumerate(clue.code, 1) if d in marked]
    match step.reason:
        case Reason.NO_HITS:
            return f"{has_hits}, so {facts(marks)}."
        case Reason.HITS_USED_UP:
            return f"{has_hits}, and we know {facts(hits.sure)}. So {facts(marks)}."
        case Reason.JUST_ENOUGH_HITS:
            able = digits(sorted(hits.sure + hits.unsure, key=lambda mark: mark.place or 0))
            those = f"{'that' if clue.hits == 1 else 'those'} {plural(words.hit, clue.hits)}"
            return f"{has_hits}, and only {able} can still be {those}. So {facts(marks)}."
        case Reason.JUST_ENOUGH_BLOWS:
            able = digits(blows.sure + blows.unsure)
            those = f"{'that' if clue.blows == 1 else 'those'} {plural(words.blow, clue.blows)}"
            return f"{has_blows}, and only {able} can still be {those}. So {facts(marks)}."
    if clue.blows:
        has_blows += f", which must be {digits(blows.sure)}"
    if step.reason is Reason.HIT_OR_OUT:
        if len(spots) == 1:
            return f"{has_blows}. So {digits(spots)} is either {places([spots[0].place])} or out."
        first, *others = (f"{spot.digit} only {places([spot.place])}" for spot in spots)
        only = listed([first.replace(" only", " can be only"), *others])
        return f"{has_blows}. So {only}, if they are in at all."
    a_hit = f"a {words.hit}" if len(marks) == 1 else f"{words.hit}s"
    if marks[0].holds:
        they = "it" if len(marks) == 1 else "they"
        return f"{has_blows}. {digits_are(marks)} in, so {they} must be {a_hit}: {facts(marks)}."
    barred = facts([spot._replace(holds=False) for spot in spots])
    return (
        f"{has_blows}, so {digits(marks)} could only be {a_hit}. But {barred}, so {facts(marks)}."
    )


def _from_room(step: Step, words: Words) -> str:
    """One row, asking where its digits can go."""
    known, marks, (clue,) = step.known, step.marks, step.clues
    row, where = f"row {clue.row + 1}", f"{places(step.places)} {plural('place', len(step.places))}"
    inside, hits, blows = known.inside(clue), known.hits(clue), known.blows(clue)
    group = [Mark(digit, None, True) for digit in step.digits]
    kept = "So no other digit can go there."
    match step.reason:
        case Reason.PLACE_USES_UP:
            besides = f"With {digits(inside.sure)}, that" if inside.sure else "That"
            out = [mark for mark in marks if mark.place is None]
            so = [facts(out)] * bool(out)
            so += [f"{digits(group)} can go nowhere else"] * (len(out) < len(marks))
            able = digits(group, "or" if len(step.places) == 1 else "and")
            return (
                f"Only {able} can fill the {where}. {besides} uses up "
                f"{the(words.score(clue))} of {row}, so {', and '.join(so)}."
            )
        case Reason.ONE_PLACE_FOR_TWO:
            return (
                f"{digits(group)} fit only in the {where}, so at most one of them is in. "
                f"{capital(row)} needs {AMOUNTS[clue.total]} of its digits, so {facts(marks)}."
            )
        case Reason.BLOWS_NEED_PLACES:
            more = f" besides {digits(blows.sure)}" if blows.sure else ""
            return (
                f"{capital(row)} needs {words.blows(blows.missing)}{more}, so "
                f"{some_of(blows.missing, group)} must move, and can only reach the {where}. {kept}"
            )
        case Reason.DIGITS_NEED_PLACES:
            return (
                f"{capital(row)} needs {some_of(inside.missing, group)} to be in, "
                f"and they fit only in the {where}. {kept}"
            )
        case Reason.LONE_BLOW:
            return (
                f"{capital(row)} has {words.score(clue)}, so the one digit from outside it stands "
                f"where the {words.blow} is. {digits(group)} cannot be that {words.blow}, "
                f"so {_not_there(marks)}."
            )
        case Reason.EITHER_HIT:
            has = f"{capital(row)} has {words.hits(clue.hits)}"
            more = f". Besides {digits(hits.sure)}," if hits.sure else ", so"
            if hits.missing == 1:
                one, other = hits.unsure
                either = f"either {facts([one])} or {facts([other])}"
                return f"{has}{more} {either}. Either way, {facts(marks)}."
            return (
                f"{has}{more} {some_of(hits.missing, hits.unsure)} keep their places. "
                f"The other cannot take those, so {_barred(marks)}."
            )
    return ""


def _not_there(marks: tuple[Mark, ...]) -> str:
    return f"{digits_are(marks)} not {places([marks[0].place])}"


def _barred(marks: tuple[Mark, ...]) -> str:
    return facts(marks) if len(marks) <= 3 else "none of them moves to another's place"
