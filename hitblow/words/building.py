"""The moves of building a guess."""

from hitblow.language import sentences, tiles, tr, trn
from hitblow.rules import Row
from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.building import BLANK, BuildAction, Move, Pick
from hitblow.words.breach import breach
from hitblow.words.marks import we_know
from hitblow.words.premises import has_hits, too_many_in
from hitblow.words.values import amount, digits, rows, score


def move_sentence(move: Move) -> str:
    """What Hint says for one move of a build."""
    match move.action:
        case BuildAction.KEEP_TYPED:
            return tr("Suppose that the number begins with your {typed}.", typed=tiles(move.digits))
        case BuildAction.TAKE_BACK_TYPED:
            return sentences(_why_typed_fails(move), _take_back_typed(move))
        case BuildAction.TAKE_BACK:
            return _false_start(move)
        case BuildAction.CHOOSE:
            return sentences(*map(_chosen, move.picks))
        case BuildAction.PLACE_HITS:
            so_far = tr("That gives {draft}.", draft=tiles(move.draft))
            return sentences(*map(_placed, move.picks), so_far)
        case BuildAction.FINISH:
            fits = tr("{draft} fits every row.", draft=tiles(move.draft))
            return sentences(_the_rest(move.digits), fits)


def _chosen(pick: Pick) -> str:
    """Say how many digits a row still needs, and which are supposed."""
    blanks = {"digits": digits(pick.digits), "amount": amount(len(pick.digits))}
    if not pick.clue:
        return tr("Fill up with {digits}, which no row has tried.", **blanks)
    blanks |= {"row": str(pick.clue.row + 1), "score": score(pick.clue.result)}
    if pick.held:
        return tr(
            "Row {row} has {score}. Besides {held}, choose {amount} more: perhaps {digits}.",
            held=digits(pick.held),
            **blanks,
        )
    return tr(
        "Row {row} has {score}, so choose {amount} of its digits: perhaps {digits}.", **blanks
    )


def _placed(pick: Pick) -> str:
    """Say which digits are supposed to be a row's hits."""
    assert pick.clue
    blanks = {"digits": digits(pick.digits), "held": digits(pick.held)}
    if pick.held:
        stays = tr("Besides {held}, keep {digits} in the same place as in that row.", **blanks)
    else:
        stays = tr("Try keeping {digits} in the same place as in that row.", **blanks)
    return sentences(has_hits(pick.clue), stays)


def _the_rest(rest: str) -> str:
    """Say where the digits go that are no row's hits."""
    if not rest:
        return ""
    if len(rest) == 1:
        return tr("One place is left for {digits}.", digits=digits(rest))
    return tr("Put {digits} in places where no row has tried them.", digits=digits(rest))


def _false_start(move: Move) -> str:
    (clue,) = move.clues
    tried = digits(move.digits)
    count = len(move.digits)
    scoring = set(clue.code) & set(move.chosen)
    return sentences(
        we_know(Mark(digit, None, holds=True) for digit in scoring - set(move.digits)),
        trn("Suppose that {digits} is in.", "Suppose that {digits} are in.", count, digits=tried),
        too_many_in(clue, scoring),
        tr("Choose again."),
    )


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
