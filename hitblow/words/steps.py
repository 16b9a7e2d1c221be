"""A step or a doubt in plain words: the premises, and then what follows."""

from collections.abc import Sequence

from hitblow.language import marked, sentences, tiles, tr
from hitblow.rules import DIGITS
from hitblow.rules.marks import Mark
from hitblow.solver.reasoning import Doubt, Step, StepKind
from hitblow.solver.reasoning.known import Known, denied
from hitblow.words import premises as say
from hitblow.words.marks import noted, so, suppose, we_know
from hitblow.words.suppositions import trouble
from hitblow.words.values import amount, blows, digits, hits, places, row_numbers, rows

_NO_ZERO = marked("Under these rules the number cannot begin with {digits}.")
_ONLY_DIGITS = marked("We know that no digit but {digits} can be {barred}.")
_ONLY_PLACES = marked("We know that {digits} can only be {places}.")
_KEPT = marked("So no other digit can be {barred}.")
_MOVED = marked("So {digits} do not belong where they stand in that row.")
# Conclusions about several digits, whose marks would make a long list.
_SUMMED_UP = {
    StepKind.PLACES_TAKEN: _KEPT,
    StepKind.BLOWS_NEED_PLACES: _KEPT,
    StepKind.DIGITS_NEED_PLACES: _KEPT,
    StepKind.NO_HITS: _MOVED,
    StepKind.HITS_USED_UP: _MOVED,
    StepKind.JUST_ENOUGH_BLOWS: marked("So {digits} are in, but not where that row has them."),
    StepKind.HIT_OR_OUT: marked("So each of {digits} is either in the right place or out."),
}
_OF_SEVERAL = {
    StepKind.NOTHING: marked("Rows {rows} score nothing. So all their digits are out."),
    StepKind.NO_HITS: marked(
        "Rows {rows} have no {hit}s. So none of their digits belongs where it stands."
    ),
    StepKind.HIT_OR_OUT: marked(
        "Rows {rows} have no {blow}s. So each of their digits is either in the right place or out."
    ),
}


def sentence(step: Step | Doubt) -> str:
    if isinstance(step, Doubt):
        return sentences(noted(step.mark), *_doubted(step))
    # The marks that only round off a finished number go without saying.
    marks = [mark for mark in step.marks if mark.holds or not step.number] or step.marks
    if step.reason in _OF_SEVERAL and len(step.clues) > 1:
        return tr(_OF_SEVERAL[step.reason], rows=row_numbers(step.rows))
    if step.broken:
        premises = [suppose(denied(marks)), *trouble(step.known, step.clues, step.broken)]
    elif len(step.clues) > 1:
        premises = _compared(step) or _added_up(step)
    else:
        premises = _from_row(step, marks) if step.clues else _from_marks(step)
    conclusion = "" if step.reason is StepKind.SOLVED else so(marks)
    if step.reason in _SUMMED_UP and len({mark.digit for mark in marks}) > 1:
        conclusion = tr(_SUMMED_UP[step.reason], digits=digits(marks), **_at(step.places))
    if step.reason is StepKind.JUST_ENOUGH and say.found(step.known, step.clues[0].code):
        left = digits(digit for digit in step.clues[0].code if step.known.possible(digit))
        conclusion = tr("So the digits that are in must be {digits}.", digits=left)
    number = step.number and tr("The number is {number}.", number=tiles(step.number))
    return sentences(*premises, conclusion, number)


def _at(spots: Sequence[int]) -> dict[str, str]:
    return {"places": places(spots), "barred": places(spots, denied=True)}


def _doubted(doubt: Doubt) -> list[str]:
    if not doubt.wrong:
        example = tr("The number could still be {number}.", number=tiles(doubt.example))
        return [tr("The rows do not show that yet."), example]
    if not doubt.broken:
        return [tr(_NO_ZERO, digits=tiles("0"))]
    nothing = Known(len(doubt.clues[0].code))
    return [*trouble(nothing, doubt.clues, doubt.broken), tr("So that note is wrong.")]


def _from_marks(step: Step) -> list[str]:
    known, place = step.known, step.marks[0].place
    named = step.digits or [mark.digit for mark in step.marks if mark.place == place]
    blanks = {"digits": digits(named), **_at(step.places or [place or 1])}
    length = tr("The number has {amount} digits.", amount=amount(known.length))
    blanks["others"] = places(set(known.places) - {place or 0}, denied=True)
    return {
        StepKind.NO_LEADING_ZERO: [tr(_NO_ZERO, **blanks)],
        StepKind.ONE_PLACE_LEFT: [tr("We know that {digits} is in, but not {others}.", **blanks)],
        StepKind.ALL_KNOWN: [length, say.found(known, DIGITS)],
        StepKind.NO_SPARE_DIGITS: [length, say.gone(known, DIGITS), say.leaves(known, DIGITS)],
        StepKind.NO_PLACE_LEFT: [tr("We have ruled out every place for {digits}.", **blanks)],
        StepKind.PLACES_TAKEN: [say.found(known, step.digits), tr(_ONLY_PLACES, **blanks)],
    }.get(step.reason, [tr(_ONLY_DIGITS, **blanks)])


def _from_row(step: Step, marks: Sequence[Mark]) -> list[str]:
    known, (clue,) = step.known, step.clues
    code, outside = clue.code, set(DIGITS) - set(clue.code)
    blanks = {"digits": digits(step.digits or marks), **_at(step.places)}
    holds, found, gone = say.holds(clue), say.found(known, code), say.gone(known, code)
    not_hits, not_blows = say.not_hits(known, clue), say.not_blows(known, clue)
    has_hits = [say.has_hits(clue), we_know(known.hits(clue).sure)]
    has_blows = [say.has_blows(clue)]
    if spent := known.blows(clue).sure:
        given = {"score": blows(len(spent)), "digits": digits(spent)}
        has_blows.append(tr("We know that it gets {score} from {digits}.", **given))
    able = [digit for place, digit in enumerate(code, 1) if known.possible(digit, place)]
    stays = [*has_blows, tr("That means {digits} must be in the right place, or out.", **blanks)]
    # Such a digit is settled by knowing that it is in, or that it is not at its own place.
    settled = we_know(Mark(d, None if yes else code.find(d) + 1, yes) for d, _, yes in marks)
    only_places = tr(_ONLY_PLACES, **blanks)
    return {
        StepKind.ALL_FOUND: [holds],
        StepKind.ONLY_HITS_LEFT: [say.has(clue), gone, say.left_to_hit(known, clue)],
        StepKind.COUNT_USED_UP: [holds, found],
        StepKind.JUST_ENOUGH: [holds, gone],
        StepKind.NO_HITS: has_hits,
        StepKind.HITS_USED_UP: has_hits,
        StepKind.JUST_ENOUGH_HITS: [has_hits[0], not_hits, say.leaves(known, able)],
        StepKind.NO_BLOWS: [*stays, settled],
        StepKind.NO_BLOWS_SO_OUT: [*stays, settled],
        StepKind.BLOWS_USED_UP: [*stays, settled],
        StepKind.HIT_OR_OUT: has_blows if len({mark.digit for mark in marks}) > 1 else stays,
        StepKind.JUST_ENOUGH_BLOWS: [*has_blows, not_blows],
        StepKind.REST_USED_UP: [say.lacks(clue), say.found(known, outside)],
        StepKind.REST_NEEDED: [
            say.lacks(clue),
            say.gone(known, outside),
            say.leaves(known, outside),
        ],
        StepKind.PLACE_USES_UP: [holds, found, tr(_ONLY_DIGITS, **blanks)],
        StepKind.ONE_PLACE_FOR_TWO: [
            holds,
            gone,
            only_places,
            tr("Only one of them can be there."),
        ],
        StepKind.DIGITS_NEED_PLACES: [found, gone, say.needs(known, clue), only_places],
        StepKind.BLOWS_NEED_PLACES: [
            *has_blows,
            not_blows,
            tr("To be a {blow}, {digits} would have to be {places}.", **blanks),
        ],
        StepKind.EITHER_HIT: [*has_hits, not_hits, say.all_but_one(known.hits(clue).unsure)],
        StepKind.LONE_BLOW: [
            say.has(clue),
            tr("The {blow} must move, and a new digit takes its place."),
            tr("We know that {digits} cannot be that {blow}.", **blanks),
        ],
    }.get(step.reason, [say.has(clue)])


def _compared(step: Step) -> list[str]:
    known, (needy, full, *_) = step.known, step.clues
    if step.reason is StepKind.ONE_DIGIT_DIFFERS:
        (new,), (old,) = set(needy.code) - set(full.code), set(full.code) - set(needy.code)
        blanks = {"row": needy.row + 1, "other": full.row + 1, "new": tiles(new), "old": tiles(old)}
        alike = tr(
            "Rows {other} and {row} differ in one digit: {old} in row {other}, {new} in row {row}.",
            **blanks,
        )
        if needy.total > full.total:
            totals = {"more": amount(needy.total), "fewer": amount(full.total), **blanks}
            more = tr("Row {row} found {more} of the digits, and row {other} {fewer}.", **totals)
            return [alike, more]
        given = say.found(known, new + old), say.gone(known, new + old)
        return [alike, tr("Both rows found the same number of digits."), *given]
    by_hits = step.reason in (StepKind.SHARED_HITS_USE_UP, StepKind.SHARED_HITS_FALL_SHORT)
    if not by_hits and step.reason not in (StepKind.SHARED_USE_UP, StepKind.SHARED_FALL_SHORT):
        return []
    first, second = map(known.hits if by_hits else known.inside, (needy, full))
    shared = [mark for mark in first.unsure if mark in second.unsure]
    size = hits(second.missing) if by_hits else amount(second.missing)
    one, other = (say.needs(known, clue, by_hits=by_hits) for clue in (needy, full))
    wider, bound = first, marked("At least {amount} must come from {digits}.")
    if step.reason in (StepKind.SHARED_FALL_SHORT, StepKind.SHARED_HITS_FALL_SHORT):
        wider, bound = second, marked("At most {amount} can come from {digits}.")
        one, other = other, one
    barred = [say.not_hits(known, clue) for clue in step.clues]
    barred = barred if by_hits else [say.gone(known, needy.code + full.code)]
    bound = tr(bound, amount=size, digits=digits(shared)) if len(wider.unsure) > len(shared) else ""
    return [we_know(first.sure + second.sure), *barred, one, bound, other]


def _added_up(step: Step) -> list[str]:
    known, clues, short = step.known, step.clues, step.reason is StepKind.ADD_UP_SHORT
    used = "".join(clue.code for clue in clues)
    outside, twice = set(DIGITS) - set(used), {d for d in used if used.count(d) > 1}
    blanks = {"rows": rows(step.rows), "length": amount(known.length), "digits": digits(step.marks)}
    total = amount(sum(clue.total for clue in clues))
    told = [tr("The {hit}s and {blow}s of {rows} add up to {total}.", total=total, **blanks)]
    # A digit that two rows count spoils the plain sum.
    if any(map(known.sure if short else known.possible, twice)):
        given = say.found(known, used if short else DIGITS), say.gone(known, used)
        told = [*given, *(say.needs(known, clue) for clue in clues)]
    elif not short:
        told += say.gone(known, twice), tr("No digit counts twice."), say.found(known, outside)
    if step.reason is StepKind.COUNTED_TWICE:
        return [*told, tr("That is over {length} digits, unless both count {digits}.", **blanks)]
    if not short:
        return [*told, tr("That makes all {length} digits of the number.", **blanks)]
    rest = tr("The rest of the number's {length} digits must be outside those rows.", **blanks)
    return [*told, rest, say.gone(known, outside), say.leaves(known, outside)]
