"""A step or a doubt in plain words: the premises, and then what follows."""

from collections.abc import Sequence

from hitblow.language import marked, sentences, tiles, tr
from hitblow.rules import DIGITS
from hitblow.rules.marks import Mark
from hitblow.solver.reasoning import Doubt, Step, StepKind
from hitblow.solver.reasoning.known import Clue, Known, denied
from hitblow.words import pairs, sums
from hitblow.words import premises as say
from hitblow.words.marks import but, noted, so, suppose, we_know
from hitblow.words.suppositions import trouble
from hitblow.words.values import amount, digits, places, row_numbers

_NO_ZERO = marked("Under these rules the number cannot begin with {digits}.")
_ONLY_DIGITS = marked("We have ruled out every digit but {digits} from being {barred}.")
_ONLY_PLACES = marked("We know that {digits} can only be {places}.")
_KEPT = marked("So no other digit can be {barred}.")
_ALL_OTHERS_OUT = marked("So every other digit is out.")
# Conclusions about several digits, whose marks would make a long list.
_SUMMED_UP = {
    StepKind.PLACES_TAKEN: _KEPT,
    StepKind.BLOWS_NEED_PLACES: _KEPT,
    StepKind.DIGITS_NEED_PLACES: _KEPT,
    StepKind.JUST_ENOUGH_BLOWS: marked("So {digits} are in, but not where that row has them."),
}
# Conclusions that name no digit, and hold for those that were marked already too.
_SWEEPING = {
    StepKind.ALL_FOUND: _ALL_OTHERS_OUT,
    StepKind.ALL_KNOWN: _ALL_OTHERS_OUT,
    StepKind.NO_HITS: marked("So none of its digits is in the right place."),
    StepKind.HITS_USED_UP: marked("So none of its other digits is in the right place."),
    StepKind.NO_SPARE_DIGITS: marked("So all of them are in."),
}
_NO_BLOWS = marked("So each of its digits is in the right place already, or not in the number.")
_NO_MORE_BLOWS = marked(
    "So each of its other digits is in the right place already, or not in the number."
)
# Whole steps that say the same thing of several rows.
_OF_SEVERAL = {
    StepKind.NOTHING: (
        marked("Rows {rows} have no {hit}s and no {blow}s."),
        marked("So none of their digits is in the number."),
    ),
    StepKind.NO_HITS: (
        marked("Rows {rows} have no {hit}s."),
        marked("So none of their digits is in the right place."),
    ),
    StepKind.HIT_OR_OUT: (
        marked("Rows {rows} have no {blow}s."),
        marked("So each of their digits is in the right place already, or not in the number."),
    ),
}


def step_lines(step: Step | Doubt) -> list[str]:
    """All that is said for one step or doubt. A line with nothing to say is empty."""
    if isinstance(step, Doubt):
        return [noted(step.mark), *_doubted(step)]
    if step.reason in _OF_SEVERAL and len(step.clues) > 1:
        return [tr(line, rows=row_numbers(step.rows)) for line in _OF_SEVERAL[step.reason]]
    if step.reason is StepKind.SOLVED:
        return [say.has(step.clues[0]), tr("The number is {number}.", number=tiles(step.number))]
    marks = step.marks
    ending = ""
    if step.number:
        # The marks that only round off a finished number go without saying.
        marks = tuple(mark for mark in marks if mark.holds) or marks
        ending = tr("Now every place is known: the number is {number}.", number=tiles(step.number))
    return [*_premises(step, marks), _conclusion(step, marks), ending]


def _premises(step: Step, marks: Sequence[Mark]) -> list[str]:
    if step.broken:
        return [suppose(denied(marks)), *trouble(step.known, step.clues, step.broken)]
    if not step.clues:
        return _from_marks(step)
    if len(step.clues) == 1:
        return _from_row(step, marks)
    if step.reason is StepKind.ONE_DIGIT_DIFFERS:
        return pairs.one_digit_differs(step)
    if step.reason in pairs.SHARING:
        return pairs.shared(step)
    return _added_up(step)


def _conclusion(step: Step, marks: Sequence[Mark]) -> str:
    if step.reason is StepKind.NOTHING:
        return ""  # its one premise says it all
    if step.reason is StepKind.HIT_OR_OUT:
        return tr(_NO_MORE_BLOWS if step.clues[0].blows else _NO_BLOWS)
    if step.reason in _SWEEPING:
        return tr(_SWEEPING[step.reason])
    if step.reason in _SUMMED_UP and len({mark.digit for mark in marks}) > 1:
        return tr(_SUMMED_UP[step.reason], digits=digits(marks), **_at(step.places))
    return _of_a_group(step) or so(marks)


def _of_a_group(step: Step) -> str:
    """A count's conclusion names its whole group, or a reader would look for the missing digits."""
    known = step.known
    outside = sums.untried(step.clues)
    inside = set(DIGITS) - outside
    match step.reason:
        case StepKind.COUNT_USED_UP:
            rest = digits(digit for digit in inside if not known.sure(digit))
            return tr("So the rest of that row is out: {digits}.", digits=rest)
        case StepKind.ADD_UP_TO_ALL if not any(map(known.sure, outside)):
            return tr(
                "So whatever these rows did not try is out: {digits}.", digits=digits(outside)
            )
        case StepKind.REST_USED_UP | StepKind.ADD_UP_TO_ALL:
            rest = digits(digit for digit in outside if not known.sure(digit))
            return tr("So whatever else was not tried there is out: {digits}.", digits=rest)
        case StepKind.JUST_ENOUGH:
            return so(Mark(digit, None, True) for digit in inside if known.possible(digit))
        case StepKind.REST_NEEDED | StepKind.ADD_UP_SHORT:
            return so(Mark(digit, None, True) for digit in outside if known.possible(digit))
        case _:
            return ""


def _at(spots: Sequence[int]) -> dict[str, str]:
    """The blanks for these places: one for a sentence that affirms, and one for a denial."""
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
    known = step.known
    place = step.marks[0].place
    named = step.digits or [mark.digit for mark in step.marks if mark.place == place]
    blanks = {"digits": digits(named), **_at(step.places or [place or 1])}
    length = tr("The number has {amount} digits.", amount=amount(known.length))
    match step.reason:
        case StepKind.NO_LEADING_ZERO:
            return [tr(_NO_ZERO, **blanks)]
        case StepKind.ONE_PLACE_LEFT:
            return _one_place_left(known, named[0], place)
        case StepKind.ALL_KNOWN:
            return [sentences(length, say.found(known, DIGITS))]
        case StepKind.NO_SPARE_DIGITS:
            return [length, sentences(say.gone(known, DIGITS), say.leaves(known, DIGITS))]
        case StepKind.NO_PLACE_LEFT:
            return [tr("We have ruled out every place for {digits}.", **blanks)]
        case StepKind.PLACES_TAKEN:
            return [say.found(known, step.digits), tr(_ONLY_PLACES, **blanks)]
        case _:
            return [tr(_ONLY_DIGITS, **blanks)]


def _one_place_left(known: Known, digit: str, place: int | None) -> list[str]:
    """Places that other digits hold come first, since no row shows that this digit fails there."""
    taken = [mark for mark in known.marks if mark.holds and mark.place]
    accounted_for = {place, *(mark.place for mark in taken)}
    barred = [other for other in known.places if other not in accounted_for]
    if not barred:
        return [we_know(taken), say.found(known, digit)]
    elsewhere = tr(
        "We know that {digits} is in, but not {others}.",
        digits=tiles(digit),
        others=places(barred, denied=True),
    )
    return [we_know(taken), elsewhere]


def _from_row(step: Step, marks: Sequence[Mark]) -> list[str]:
    """The premises of a step that cites one row."""
    known = step.known
    (clue,) = step.clues
    outside = sums.untried(step.clues)
    blanks = {"digits": digits(step.digits or marks), **_at(step.places)}
    holds = say.holds(clue)
    found = say.found(known, clue.code)
    gone = say.gone(known, clue.code)
    has_hits = say.has_hits(known, clue)
    has_blows = say.has_blows(known, clue)

    match step.reason:
        case StepKind.NOTHING | StepKind.ALL_FOUND:
            return [holds]
        case StepKind.ONLY_HITS_LEFT:
            return [say.has(clue), sentences(gone, say.left_to_hit(known, clue))]
        case StepKind.COUNT_USED_UP:
            return [holds, say.they_are(known, clue.code)]
        case StepKind.JUST_ENOUGH:
            return [holds, gone]
        case StepKind.NO_HITS | StepKind.HITS_USED_UP:
            return [has_hits]
        case StepKind.JUST_ENOUGH_HITS:
            able = [d for place, d in enumerate(clue.code, 1) if known.possible(d, place)]
            return [has_hits, sentences(say.not_hits(known, clue), say.leaves(known, able))]
        case StepKind.NO_BLOWS | StepKind.NO_BLOWS_SO_OUT | StepKind.BLOWS_USED_UP:
            inside = say.found(known, {mark.digit for mark in marks if mark.holds})
            barred = but(_barring(known, mark.digit, clue) for mark in marks if not mark.holds)
            return [has_blows, say.hit_or_out(clue, marks), inside, barred]
        case StepKind.HIT_OR_OUT:
            return [has_blows]
        case StepKind.JUST_ENOUGH_BLOWS:
            return [has_blows, say.not_blows(known, clue)]
        case StepKind.REST_USED_UP:
            return [holds, say.lacks(clue), say.they_are(known, outside)]
        case StepKind.REST_NEEDED:
            return [holds, say.lacks(clue), *_left_untried(step)]
        case StepKind.PLACE_USES_UP:
            return [holds, found, tr(_ONLY_DIGITS, **blanks)]
        case StepKind.ONE_PLACE_FOR_TWO:
            return [holds, gone, tr(_ONLY_PLACES, **blanks), tr("Only one of them can be there.")]
        case StepKind.DIGITS_NEED_PLACES:
            return [sentences(found, gone), say.needs(known, clue), tr(_ONLY_PLACES, **blanks)]
        case StepKind.BLOWS_NEED_PLACES:
            must_move = tr("To be a {blow}, {digits} would have to be {places}.", **blanks)
            return [has_blows, say.not_blows(known, clue), must_move]
        case StepKind.EITHER_HIT:
            return [has_hits, say.not_hits(known, clue), say.all_but_one(known.hits(clue).unsure)]
        case _:
            assert step.reason is StepKind.LONE_BLOW
            return [
                say.has(clue),
                tr("The {blow} must move, and a new digit takes its place."),
                tr("We know that {digits} cannot be that {blow}.", **blanks),
            ]


def _barring(known: Known, digit: str, clue: Clue) -> Mark:
    """The plainest mark that keeps a digit from the place that it has in this row."""
    place = clue.code.index(digit) + 1
    for mark in known.marks:
        if mark.holds and mark.place == place:
            return mark
    return Mark(digit, place, holds=False)


def _added_up(step: Step) -> list[str]:
    """The premises for rows whose counts are added up, and compared with the number's length."""
    known = step.known
    outside = sums.untried(step.clues)
    if step.reason is StepKind.COUNTED_TWICE:
        twice = "".join(mark.digit for mark in step.marks)
        return [say.found(known, DIGITS), *sums.counted_twice(known, step.clues, twice)]
    told = sums.added_up(known, step.clues)
    if step.reason is StepKind.ADD_UP_SHORT:
        return [*told, *_left_untried(step)]
    if any(map(known.sure, outside)):
        return [*told, say.they_are(known, outside)]
    return told


def _left_untried(step: Step) -> list[str]:
    """Name the digits that the step's rows did not try, and those of them that are out."""
    return [sums.name_untried(step.clues), say.gone(step.known, sums.untried(step.clues))]
