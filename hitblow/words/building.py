"""The moves of building a guess."""

from hitblow.language import sentences, tiles, tr, trn
from hitblow.rules import Row
from hitblow.solver.reasoning.building import BLANK, BuildAction, Move
from hitblow.words.breach import breach
from hitblow.words.premises import has, has_hits
from hitblow.words.values import amount, digits, rows


def move_sentence(move: Move) -> str:
    """What Hint says for one move of a build."""
    count = len(move.digits)
    blanks = {"digits": digits(move.digits), "draft": tiles(move.draft)}
    supposed = trn("Suppose that {digits} is in.", "Suppose that {digits} are in.", count, **blanks)
    so_far = ""
    if move.before:
        so_far = tr("So far: {digits}.", digits=digits(move.before + move.digits))
    take_back = tr("Take back {digits}.", **blanks)
    match move.action:
        case BuildAction.KEEP_TYPED:
            return tr("Suppose that the number begins with your {typed}.", typed=tiles(move.digits))
        case BuildAction.TAKE_BACK_TYPED:
            if count > 1:
                first = tiles(move.digits[0])
                take_back = tr("Take back {digit}, and what you typed after it.", digit=first)
            return sentences(_why_typed_fails(move), take_back)
        case BuildAction.CHOOSE:
            return sentences(_wanted(move), supposed, so_far)
        case BuildAction.TAKE_BACK:
            (clue,) = move.clues
            scoring = digits(set(clue.code) & set(move.before + move.digits))
            too_many = tr("With {digits} in, too many of its digits would score.", digits=scoring)
            return sentences(has(clue), too_many, take_back)
        case BuildAction.CHOOSE_THE_REST:
            enough = tr("No row needs another digit, so choose from those not yet played.")
            return sentences(enough, supposed, so_far)
        case BuildAction.PLACE_HITS:
            stays = trn(
                "Suppose that {digits} stays where it is: {draft}.",
                "Suppose that {digits} stay where they are: {draft}.",
                count,
                **blanks,
            )
            return sentences(has_hits(move.clues[0]), stays)
        case BuildAction.PLACE_THE_REST if count == 1:
            return tr("One place is left for {digits}: {draft}.", **blanks)
        case BuildAction.PLACE_THE_REST:
            rest = tr("So put {digits} in places where you have not tried them: {draft}.", **blanks)
            return sentences(tr("No row needs another {hit}."), rest)
        case BuildAction.CHECK:
            return tr("Check {draft} against each row. It fits them all, so type it in.", **blanks)


def _wanted(move: Move) -> str:
    """Say how many digits the move's row still needs."""
    (clue,) = move.clues
    blanks = {"row": clue.row + 1, "amount": amount(len(move.digits))}
    if held := digits(set(clue.code) & set(move.before)):
        more = tr("Besides {digits}, it needs {amount} more.", digits=held, **blanks)
    else:
        more = tr("Choose {amount} of its digits.", **blanks)
    return sentences(has(clue), more)


def _why_typed_fails(move: Move) -> str:
    if len(move.clues) > 1:
        blanks = {"draft": tiles(move.draft), "rows": rows(move.rows)}
        return tr("No number that begins {draft} fits {rows} together.", **blanks)
    (clue,) = move.clues
    row = Row(clue.code, clue.hits, clue.blows)
    return breach(clue.row, row, move.draft.rstrip(BLANK))
