"""The line under the board of a run, and the rows that it speaks of."""

from hitblow.language import sentences, tiles, tr, trn
from hitblow.play.arcade.hints import short_reason
from hitblow.play.arcade.machine import Arcade, RunView
from hitblow.words.breach import breach
from hitblow.words.values import row_numbers


def advice(match: Arcade) -> str:
    run = match.view
    attempt = run.attempts[-1]
    if run.paused:
        saved = tr("Your run is saved.") if match.is_saved else ""
        return sentences(tr("The clock is stopped."), saved)
    if attempt.cracked:
        return tr("The door is open!") if run.terms.is_door else tr("Cracked!")
    if run.shown_answer:
        return tr("The number was {answer}.", answer=tiles(run.shown_answer))
    if run.terms.is_door:
        return _at_a_door(run, hint_said(match))
    broken = _broken_row(match)
    if broken is not None:
        return breach(broken, run.rows[broken], attempt.wrong[-1])
    return hint_said(match) or tr("Type the one number that fits every row.")


def hint_said(match: Arcade) -> str:
    """What the latest hint of this round says, while the rows are on show."""
    if match.offered:
        return tr("{number} fits every row so far.", number=tiles(match.offered))
    if not (match.proofs and match.view.running):
        return ""
    mark, rows = match.proofs[-1]
    if step := short_reason(match.view.rows, match.notes_at_hint, mark):
        from hitblow.words.findings import page  # here, since it loads numpy

        return page(step)
    return trn(
        "Row {rows} proves that place {place} holds {digit}.",
        "Rows {rows} prove that place {place} holds {digit}.",
        len(rows),
        rows=row_numbers(rows),
        place=mark.place,
        digit=tiles(mark.digit),
    )


def lit_rows(match: Arcade) -> tuple[int, ...]:
    """The rows that the advice speaks of, which the board lights."""
    if not match.view.running or match.view.terms.is_door:
        return ()
    broken = _broken_row(match)
    if broken is not None:
        return (broken,)
    return match.proofs[-1].rows if match.proofs else ()


def _broken_row(match: Arcade) -> int | None:
    """The first row that the last wrong answer does not fit, unless a hint has come since."""
    run = match.view
    wrong = run.attempts[-1].wrong
    if len(wrong) <= match.wrong_at_hint:
        return None
    return next((index for index, row in enumerate(run.rows) if not row.fits(wrong[-1])), None)


def _at_a_door(run: RunView, hint: str) -> str:
    if not run.guesses_left:
        seconds = run.table.wrong_answer_seconds
        return tr("Each guess now costs {seconds} seconds and half the points.", seconds=seconds)
    if hint:
        return hint
    if run.attempts[-1].wrong:
        return tr("Guess again. Each guess that you spare earns points.")
    return trn(
        "Many numbers fit this door. Open it in {count} guess.",
        "Many numbers fit this door. Open it within {count} guesses.",
        run.terms.allowed,
    )
