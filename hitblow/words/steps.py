"""A step or a doubt in plain words: the premises, and then what follows."""

from collections.abc import Sequence

from hitblow.language import marked, sentences, tiles, tr
from hitblow.rules import DIGITS
from hitblow.rules.marks import Mark
from hitblow.solver.reasoning import Doubt, Step, StepKind
from hitblow.solver.reasoning.known import Clue, Known, denied
from hitblow.words import premises as say
from hitblow.words.marks import noted, so, suppose, we_know
from hitblow.words.suppositions import trouble
from hitblow.words.values import amount, blows, digits, hits, places, row_numbers

_NO_ZERO = marked("Under these rules the number cannot begin with {digits}.")
_ONLY_DIGITS = marked("We know that no digit but {digits} can be {barred}.")
_ONLY_PLACES = marked("We know that {digits} can only be {places}.")
_KEPT = marked("So no other digit can be {barred}.")
_MOVED = marked("So {digits} cannot be where that row has them.")
# Conclusions about several digits, whose marks would make a long list.
_SUMMED_UP = {
    StepKind.PLACES_TAKEN: _KEPT,
    StepKind.BLOWS_NEED_PLACES: _KEPT,
    StepKind.DIGITS_NEED_PLACES: _KEPT,
    StepKind.NO_HITS: _MOVED,
    StepKind.HITS_USED_UP: _MOVED,
    StepKind.JUST_ENOUGH_BLOWS: marked("So {digits} are in, but not where that row has them."),
    StepKind.HIT_OR_OUT: marked(
        "So each of {digits} is either in the right place already, or not in the number."
    ),
}
_SHARED_HITS = (StepKind.SHARED_HITS_USE_UP, StepKind.SHARED_HITS_FALL_SHORT)
_SHARED_DIGITS = (StepKind.SHARED_USE_UP, StepKind.SHARED_FALL_SHORT)
# Whole steps that say the same thing of several rows.
_OF_SEVERAL = {
    StepKind.NOTHING: marked("Rows {rows} score nothing. So all their digits are out."),
    StepKind.NO_HITS: marked(
        "Rows {rows} have no {hit}s. So none of their digits is in the right place."
    ),
    StepKind.HIT_OR_OUT: marked(
        "Rows {rows} have no {blow}s. So each of their digits is either in the right place "
        "already, or not in the number."
    ),
}


def sentence(step: Step | Doubt) -> str:
    """All that is said for one step or doubt, in Hint, Review and `hitblow solve --why`."""
    if isinstance(step, Doubt):
        return sentences(noted(step.mark), *_doubted(step))
    if step.reason in _OF_SEVERAL and len(step.clues) > 1:
        return tr(_OF_SEVERAL[step.reason], rows=row_numbers(step.rows))
    marks = step.marks
    ending = ""
    if step.number:
        # The marks that only round off a finished number go without saying.
        marks = tuple(mark for mark in marks if mark.holds) or marks
        ending = tr("The number is {number}.", number=tiles(step.number))
    return sentences(*_premises(step, marks), _conclusion(step, marks), ending)


def _premises(step: Step, marks: Sequence[Mark]) -> list[str]:
    if step.broken:
        return [suppose(denied(marks)), *trouble(step.known, step.clues, step.broken)]
    if not step.clues:
        return _from_marks(step)
    if len(step.clues) == 1:
        return _from_row(step, marks)
    if step.reason is StepKind.ONE_DIGIT_DIFFERS:
        return _one_digit_differs(step)
    if step.reason in _SHARED_HITS + _SHARED_DIGITS:
        return _shared(step)
    return _added_up(step)


def _conclusion(step: Step, marks: Sequence[Mark]) -> str:
    if step.reason is StepKind.SOLVED:
        return ""
    if step.reason in _SUMMED_UP and _of_several_digits(marks):
        return tr(_SUMMED_UP[step.reason], digits=digits(marks), **_at(step.places))
    if step.reason is StepKind.JUST_ENOUGH and any(map(step.known.sure, step.clues[0].code)):
        left = digits(digit for digit in step.clues[0].code if step.known.possible(digit))
        return tr("So the digits that are in must be {digits}.", digits=left)
    return so(marks)


def _of_several_digits(marks: Sequence[Mark]) -> bool:
    return len({mark.digit for mark in marks}) > 1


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
            others = places((other for other in known.places if other != place), denied=True)
            return [tr("We know that {digits} is in, but not {others}.", others=others, **blanks)]
        case StepKind.ALL_KNOWN:
            return [length, say.found(known, DIGITS)]
        case StepKind.NO_SPARE_DIGITS:
            return [length, say.gone(known, DIGITS), say.leaves(known, DIGITS)]
        case StepKind.NO_PLACE_LEFT:
            return [tr("We have ruled out every place for {digits}.", **blanks)]
        case StepKind.PLACES_TAKEN:
            return [say.found(known, step.digits), tr(_ONLY_PLACES, **blanks)]
        case _:
            return [tr(_ONLY_DIGITS, **blanks)]


def _from_row(step: Step, marks: Sequence[Mark]) -> list[str]:
    """The premises of a step that cites one row."""
    known = step.known
    (clue,) = step.clues
    outside = set(DIGITS) - set(clue.code)
    blanks = {"digits": digits(step.digits or marks), **_at(step.places)}
    holds = say.holds(clue)
    found = say.found(known, clue.code)
    gone = say.gone(known, clue.code)
    has_hits = [say.has_hits(clue), we_know(known.hits(clue).sure)]
    has_blows = [say.has_blows(clue)]
    if spent := known.blows(clue).sure:
        given = {"score": blows(len(spent)), "digits": digits(spent)}
        has_blows.append(tr("We know that it gets {score} from {digits}.", **given))
    hit_or_out = tr("So {digits}, if in, can only be in the same place as in that row.", **blanks)

    match step.reason:
        case StepKind.ALL_FOUND:
            return [holds]
        case StepKind.ONLY_HITS_LEFT:
            return [say.has(clue), gone, say.left_to_hit(known, clue)]
        case StepKind.COUNT_USED_UP:
            return [holds, found]
        case StepKind.JUST_ENOUGH:
            return [holds, gone]
        case StepKind.NO_HITS | StepKind.HITS_USED_UP:
            return has_hits
        case StepKind.JUST_ENOUGH_HITS:
            able = [d for place, d in enumerate(clue.code, 1) if known.possible(d, place)]
            return [say.has_hits(clue), say.not_hits(known, clue), say.leaves(known, able)]
        case StepKind.NO_BLOWS | StepKind.NO_BLOWS_SO_OUT | StepKind.BLOWS_USED_UP:
            return [*has_blows, hit_or_out, we_know(_settled_by(mark, clue) for mark in marks)]
        case StepKind.HIT_OR_OUT if _of_several_digits(marks):
            return has_blows  # the conclusion says the rest
        case StepKind.HIT_OR_OUT:
            return [*has_blows, hit_or_out]
        case StepKind.JUST_ENOUGH_BLOWS:
            return [*has_blows, say.not_blows(known, clue)]
        case StepKind.REST_USED_UP:
            return [say.lacks(clue), say.found(known, outside)]
        case StepKind.REST_NEEDED:
            return [say.lacks(clue), say.gone(known, outside), say.leaves(known, outside)]
        case StepKind.PLACE_USES_UP:
            return [holds, found, tr(_ONLY_DIGITS, **blanks)]
        case StepKind.ONE_PLACE_FOR_TWO:
            return [holds, gone, tr(_ONLY_PLACES, **blanks), tr("Only one of them can be there.")]
        case StepKind.DIGITS_NEED_PLACES:
            return [found, gone, say.needs(known, clue), tr(_ONLY_PLACES, **blanks)]
        case StepKind.BLOWS_NEED_PLACES:
            must_move = tr("To be a {blow}, {digits} would have to be {places}.", **blanks)
            return [*has_blows, say.not_blows(known, clue), must_move]
        case StepKind.EITHER_HIT:
            return [*has_hits, say.not_hits(known, clue), say.all_but_one(known.hits(clue).unsure)]
        case StepKind.LONE_BLOW:
            return [
                say.has(clue),
                tr("The {blow} must move, and a new digit takes its place."),
                tr("We know that {digits} cannot be that {blow}.", **blanks),
            ]
        case _:
            return [say.has(clue)]


def _settled_by(mark: Mark, clue: Clue) -> Mark:
    """The earlier mark that decides whether a digit which is no blow is a hit, or is out."""
    if mark.holds:
        return Mark(mark.digit, None, holds=True)
    own_place = clue.code.index(mark.digit) + 1
    return Mark(mark.digit, own_place, holds=False)


def _one_digit_differs(step: Step) -> list[str]:
    needy, full = step.clues
    (new,) = set(needy.code) - set(full.code)
    (old,) = set(full.code) - set(needy.code)
    blanks = {"row": needy.row + 1, "other": full.row + 1, "new": tiles(new), "old": tiles(old)}
    alike = tr(
        "Rows {other} and {row} differ in one digit: {old} in row {other}, {new} in row {row}.",
        **blanks,
    )
    if needy.total > full.total:
        totals = {"more": amount(needy.total), "fewer": amount(full.total), **blanks}
        more = tr(
            "With {old} the score adds up to {fewer}, but with {new} it adds up to {more}.",
            **totals,
        )
        return [alike, more]
    same = tr("Both rows found the same number of digits.")
    return [alike, same, say.found(step.known, new + old), say.gone(step.known, new + old)]


def _shared(step: Step) -> list[str]:
    """The premises for two rows, of which one needs all that the other can spare."""
    known = step.known
    needy, full = step.clues
    by_hits = step.reason in _SHARED_HITS
    if by_hits:
        needy_quota = known.hits(needy)
        full_quota = known.hits(full)
        size = hits(full_quota.missing)
        barred = [say.not_hits(known, needy), say.not_hits(known, full)]
    else:
        needy_quota = known.inside(needy)
        full_quota = known.inside(full)
        size = amount(full_quota.missing)
        barred = [say.gone(known, needy.code + full.code)]

    # The row that sets a bound on the shared digits comes first, and the one it settles last.
    if step.reason in (StepKind.SHARED_FALL_SHORT, StepKind.SHARED_HITS_FALL_SHORT):
        bounding = full
        settled = needy
        undecided = full_quota.unsure
        bound = marked("At most {amount} can come from {digits}.")
    else:
        bounding = needy
        settled = full
        undecided = needy_quota.unsure
        bound = marked("At least {amount} must come from {digits}.")

    told = [we_know(needy_quota.sure + full_quota.sure), *barred]
    told.append(say.needs(known, bounding, by_hits=by_hits))
    shared = [mark for mark in needy_quota.unsure if mark in full_quota.unsure]
    if len(undecided) > len(shared):  # otherwise the bound only repeats the last sentence
        told.append(tr(bound, amount=size, digits=digits(shared)))
    told.append(say.needs(known, settled, by_hits=by_hits))
    return told


def _added_up(step: Step) -> list[str]:
    """The premises for rows whose counts are added up, and compared with the number's length."""
    known = step.known
    clues = step.clues
    falls_short = step.reason is StepKind.ADD_UP_SHORT
    used = "".join(clue.code for clue in clues)
    outside = set(DIGITS) - set(used)
    twice = {d for d in used if used.count(d) > 1}
    blanks = {"length": amount(known.length), "digits": digits(step.marks)}
    told = [say.added_up(clues)]
    # A digit that two rows count spoils the plain sum.
    spoils_the_sum = known.sure if falls_short else known.possible
    if any(spoils_the_sum(digit) for digit in twice):
        given = [say.found(known, used if falls_short else DIGITS), say.gone(known, used)]
        told = [*given, *(say.needs(known, clue) for clue in clues)]
    elif not falls_short:
        told += [say.gone(known, twice), tr("No digit counts twice."), say.found(known, outside)]
    if step.reason is StepKind.COUNTED_TWICE:
        return [*told, tr("That is over {length} digits, unless both count {digits}.", **blanks)]
    if not falls_short:
        return [*told, tr("That makes all {length} digits of the number.", **blanks)]
    rest = tr("The rest of the number's {length} digits must be outside those rows.", **blanks)
    return [*told, rest, say.gone(known, outside), say.leaves(known, outside)]
