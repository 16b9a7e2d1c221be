"""The moves of building a guess."""

from hitblow.language import tiles, tr, trn
from hitblow.rules import Row
from hitblow.solver.reasoning.building import BLANK, BuildAction, Move, Pick
from hitblow.solver.reasoning.known import Clue
from hitblow.words.breach import breach
from hitblow.words.values import amount, digits, rows, score

_PLACING = BuildAction.PLACE_HITS, BuildAction.FINISH


def move_heading(move: Move) -> str:
    """What this part of a build is for."""
    if move.action in _PLACING:
        return tr("Building a guess: now place its digits")
    return tr("Building a guess: first choose its digits")


def move_lines(move: Move) -> list[str]:
    """What Hint says for one move of a build."""
    match move.action:
        case BuildAction.KEEP_TYPED:
            typed = tiles(move.digits)
            return [tr("Your {typed} can still fit every row, so let’s keep it.", typed=typed)]
        case BuildAction.TAKE_BACK_TYPED:
            return [_why_typed_fails(move), _take_back_typed(move)]
        case BuildAction.TAKE_BACK:
            again = tr("So we must choose again.")
            return [_chosen_before(move), *map(_chosen, move.picks), _too_many(move), again]
        case BuildAction.CHOOSE:
            return _choosing(move)
        case BuildAction.PLACE_HITS:
            return [*map(_placed, move.picks), _placed_so_far(move)]
        case BuildAction.FINISH:
            draft = tiles(move.draft)
            fits = tr("{draft} fits every row, so it could be the number.", draft=draft)
            return [*_the_rest(move), fits]


def _choosing(move: Move) -> list[str]:
    from_rows = [_chosen(pick) for pick in move.picks if pick.clue]
    untried = [_chosen(pick) for pick in move.picks if not pick.clue]
    also_met = [_also_met(clue, move.chosen) for clue in move.also_met]
    return [_chosen_before(move), *from_rows, *also_met, *untried, _chosen_so_far(move)]


def _also_met(clue: Clue, chosen: str) -> str:
    """Say why a row gets a tick, though nothing was picked from it."""
    return tr(
        "Row {row} has {score}. We have picked {digits} from it already, so it needs no more.",
        row=clue.row + 1,
        score=score(clue.result),
        digits=digits(set(clue.code) & set(chosen)),
    )


def _chosen_before(move: Move) -> str:
    """Name the digits that are known to be in, or were chosen on the page before."""
    before = set(move.chosen) - set(move.digits)
    return tr("So far we have picked {digits}.", digits=digits(before)) if before else ""


def _chosen(pick: Pick) -> str:
    """Say how many digits a row found, and which are supposed to be those."""
    if not pick.clue:
        return trn(
            "We need {amount} more digit. Let’s add {digits}, which no row has tried.",
            "We need {amount} more digits. Let’s add {digits}, which no row has tried.",
            len(pick.digits),
            amount=amount(len(pick.digits)),
            digits=digits(pick.digits),
        )
    blanks = {
        "row": pick.clue.row + 1,
        "score": score(pick.clue.result),
        "amount": amount(pick.clue.total),
        "digits": digits(pick.digits),
        "held": digits(pick.held),
    }
    if pick.held:
        return tr(
            "Row {row} has {score}, so take {amount} of its digits. "
            "We already have {held}, so let’s add {digits}.",
            **blanks,
        )
    return tr(
        "Row {row} has {score}, so take {amount} of its digits. Let’s try {digits}.", **blanks
    )


def _chosen_so_far(move: Move) -> str:
    """Sum up, unless that would only repeat the one choice."""
    first, *others = move.picks
    if not others and set(move.chosen) == set(first.digits):
        return ""
    return tr("That gives us the digits {digits}.", digits=digits(move.chosen))


def _too_many(move: Move) -> str:
    """Say which row the false start breaks. It is the last that the move cites."""
    clue = move.clues[-1]
    scoring = digits(set(clue.code) & set(move.chosen))
    blanks = {"digits": scoring, "row": clue.row + 1, "score": score(clue.result)}
    if not clue.total:
        return tr("But then {digits} would score in row {row}, which has {score}.", **blanks)
    return tr("But then {digits} would each score in row {row}, which has only {score}.", **blanks)


def _placed(pick: Pick) -> str:
    """Say which digits are supposed to be a row's hits."""
    assert pick.clue
    return trn(
        "Row {row} has {count} {hit}. Let’s suppose that it is {digits}.",
        "Row {row} has {count} {hit}s. Let’s suppose that they are {digits}.",
        pick.clue.hits,
        row=pick.clue.row + 1,
        digits=digits(pick.held + pick.digits),
    )


def _placed_so_far(move: Move) -> str:
    named = {digit for pick in move.picks for digit in pick.held + pick.digits}
    return trn(
        "Keep it in the same place. The guess is now {draft}.",
        "Keep them in the same places. The guess is now {draft}.",
        len(named),
        draft=tiles(move.draft),
    )


def _the_rest(move: Move) -> list[str]:
    """Say where the digits go that are no row's hits."""
    if not move.digits:
        return []
    if len(move.digits) == len(move.draft):
        return [tr("No row has a {hit}, so put each digit in a place where it has not been tried.")]
    placed = "".join(BLANK if digit in move.digits else digit for digit in move.draft)
    blanks = {"placed": tiles(placed), "digits": digits(move.digits)}
    if len(move.digits) == 1:
        return [
            tr("{placed} has one place left, so our last pick, {digits}, goes there.", **blanks)
        ]
    return [
        tr("So far the guess is {placed}.", **blanks),
        tr("Fill the gaps with {digits}, each in a place where you have not tried it.", **blanks),
    ]


def _take_back_typed(move: Move) -> str:
    first = tiles(move.digits[0])
    if len(move.digits) > 1:
        return tr("Take back {digit}, and what you typed after it.", digit=first)
    return tr("Take back {digits}.", digits=first)


def _why_typed_fails(move: Move) -> str:
    if len(move.clues) > 1:
        blanks = {"draft": tiles(move.draft), "rows": rows(move.rows)}
        return tr("No number that begins {draft} fits {rows} together.", **blanks)
    (clue,) = move.clues
    row = Row(clue.code, clue.hits, clue.blows)
    return breach(clue.row, row, move.draft.rstrip(BLANK))
