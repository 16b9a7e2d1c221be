"""The premises of a step that compares two rows which share digits."""

from hitblow.language import marked, sentences, tiles, tr
from hitblow.solver.reasoning import Step, StepKind
from hitblow.words import premises as say
from hitblow.words.marks import we_know
from hitblow.words.values import amount, digits, hits, row_numbers, rows

_BY_HITS = StepKind.SHARED_HITS_USE_UP, StepKind.SHARED_HITS_FALL_SHORT
_FALLING_SHORT = StepKind.SHARED_FALL_SHORT, StepKind.SHARED_HITS_FALL_SHORT
SHARING = {StepKind.SHARED_USE_UP, *_BY_HITS, *_FALLING_SHORT}
"""The reasons that `shared` tells."""


def one_digit_differs(step: Step) -> list[str]:
    needy, full = step.clues
    (new,) = set(needy.code) - set(full.code)
    (old,) = set(full.code) - set(needy.code)
    blanks = {"new": tiles(new), "old": tiles(old)}
    alike = tr(
        "Rows {rows} have the same digits, except that one has {new} and the other {old}.",
        rows=row_numbers(step.rows),
        **blanks,
    )
    if needy.total > full.total:
        more = tr(
            "With {new}, the {hit}s and {blow}s add up to {more}. "
            "With {old}, they add up to only {fewer}.",
            more=amount(needy.total),
            fewer=amount(full.total),
            **blanks,
        )
        return [alike, more]
    same = tr("Both rows found the same number of digits.")
    return [alike, same, say.settled(step.known, new + old)]


def shared(step: Step) -> list[str]:
    """For two rows, of which one needs all that the other can spare."""
    known = step.known
    needy, full = step.clues
    by_hits = step.reason in _BY_HITS
    if by_hits:
        needy_quota = known.hits(needy)
        full_quota = known.hits(full)
        size = hits(full_quota.missing)
        sure = we_know(needy_quota.sure + full_quota.sure)
        background = sentences(sure, say.not_hits(known, needy), say.not_hits(known, full))
    else:
        needy_quota = known.inside(needy)
        full_quota = known.inside(full)
        size = amount(full_quota.missing)
        background = say.settled(known, needy.code + full.code)

    # The row that sets a bound on the shared digits comes first, and the one it settles last.
    if step.reason in _FALLING_SHORT:
        bounding = full
        settled = needy
        undecided = full_quota.unsure
        bound = marked("At most {amount} can come from {digits}.")
        effect = marked("Only {amount} of those can come from {digits}, so {rows} needs the rest.")
    else:
        bounding = needy
        settled = full
        undecided = needy_quota.unsure
        bound = marked("At least {amount} must come from {digits}.")
        effect = marked("With {amount} from {digits}, {rows} has all that it needs.")

    both = [mark for mark in needy_quota.unsure if mark in full_quota.unsure]
    blanks = {"amount": size, "digits": digits(both), "rows": rows([settled.row])}
    first = say.needs(known, bounding, by_hits=by_hits)
    if len(undecided) > len(both):  # otherwise the bound only repeats that sentence
        first = sentences(first, tr(bound, **blanks))
    return [background, first, say.needs(known, settled, by_hits=by_hits), tr(effect, **blanks)]
