"""What the game screen shows of the coach: hints, the best guess, the count, and the checks."""

from collections.abc import Callable

from hitblow.language import sentences, tiled, tiles, tr, trn
from hitblow.play.coach import Checks, Coach, Ghost, Hint, HintKind, sweep_after
from hitblow.play.lessons import LESSONS
from hitblow.play.lessons.lesson import LessonHint
from hitblow.play.match import Match
from hitblow.rules import Row
from hitblow.rules.sweep import calls_for_sweep, is_sweep
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.play_area import PlayArea
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice
from hitblow.words.values import amount, row_numbers, score

_LEAD_TO_BUILDING = HintKind.LOOK, HintKind.STEP, HintKind.SWEEP


class Aids:
    """Stands between `GameScreen` and the coach. It offers only the help that the match allows."""

    def __init__(self, app: Context, match: Match, play_area: PlayArea) -> None:
        self._app = app
        self._match = match
        self._entry = play_area.entry
        self._pad = play_area.pad
        self._edits_when_asked: int | None = None
        """The field's count of edits when the best guess was asked for."""
        self._last_hint: Hint | None = None
        self._opened_pad = False
        """The pad was opened for a hint, so it closes with the hint."""

    @property
    def candidates_left(self) -> str:
        coach = self._match.coach
        wanted = self._app.player.settings.count_candidates
        if not (coach and wanted and self._match.allowed_help.by_settings):
            return ""
        if not coach.candidates:
            return tr("Counting…")
        return trn("{count} number left", "{count} numbers left", coach.candidates)

    @property
    def rows(self) -> tuple[int, ...]:
        """Those that the hint points at."""
        coach = self._match.coach
        return coach.showing.rows if coach and coach.showing else ()

    @property
    def named(self) -> str:
        """The digits to light up. A whole guess would light too many."""
        coach = self._match.coach
        if not (coach and coach.showing):
            return ""
        hint = coach.showing
        if hint.kind in (HintKind.LOOK, HintKind.SWEEP):
            return ""
        if hint.move:
            return hint.move.named
        return tiled(_in_words(hint, coach))

    @property
    def ghosts(self) -> tuple[Ghost, ...]:
        """The guess that the coach is building. It gives way to one that the player begins."""
        coach = self._match.coach
        if coach and coach.showing and coach.is_following(self._entry.digits):
            return coach.showing.ghosts
        return ()

    @property
    def checks(self) -> Checks | None:
        """For each row, whether what is typed or supposed fits it. None while not shown."""
        coach = self._match.coach
        if not coach:
            return None
        allowed = self._match.allowed_help
        turned_on = allowed.by_settings and self._app.player.settings.warn_of_contradictions
        building = coach.showing and coach.showing.kind is HintKind.BUILD
        if not (allowed.always_checks or turned_on or building):
            return None
        typed = self._entry.digits
        rows = coach.position.rows
        if supposed := {ghost.digit for ghost in self.ghosts}:
            return tuple(_has_its_digits(row, supposed) for row in rows)
        if not typed or is_sweep(rows, typed):  # a sweep breaks row 1 on purpose
            return ()
        return tuple(row.fits(typed) for row in rows)

    def hint(self) -> None:
        if built := self._guess_to_fill_in:
            self._entry.fill(built)
        else:
            self._with_consent(lambda coach: coach.hint(self._entry.digits))

    def build_a_guess(self) -> None:
        self._with_consent(lambda coach: coach.build(self._entry.digits))

    def best_guess(self) -> None:
        if self._match.allowed_help.best_guess:
            self._with_consent(self._ask_before_overwriting)

    def news(self) -> News | None:
        coach = self._match.coach
        if self._match.allowed_help.teaches_method and self._match.feat:
            return News(tr(LESSONS[-1].ending))
        if not coach:
            return None
        if hint := coach.showing:
            choices = self._choices_after(hint)
            return News(_in_words(hint, coach), choices, coach.dismiss, _heading(hint))
        if self._match.allowed_help.teaches_method:
            return News(_method(coach))
        return None

    def poll(self) -> None:
        if coach := self._match.coach:
            self._open_or_close_pad(coach)
            self._answer_in_field(coach)

    @property
    def _guess_to_fill_in(self) -> str:
        """A guess that has been built, and is not yet in the field."""
        coach = self._match.coach
        typed = self._entry.digits
        if not (coach and coach.showing and coach.is_following(typed)):
            return ""
        return "" if coach.showing.built == typed else coach.showing.built

    def _choices_after(self, hint: Hint) -> tuple[Choice, ...]:
        allowed = self._match.allowed_help
        choices = []
        if self._guess_to_fill_in:
            choices.append(Choice("onward", tr("Fill it in (H)"), self.hint, Tone.GO))
        elif text := _onward_text(hint):
            choices.append(Choice("onward", text, self.hint, Tone.GO))
        if allowed.build_button and hint.kind in _LEAD_TO_BUILDING:
            choices.append(Choice("build", tr("Build a guess (G)"), self.build_a_guess))
        if allowed.best_guess:
            choices.append(Choice("best", tr("Best guess (B)"), self.best_guess))
        return tuple(choices)

    def _open_or_close_pad(self, coach: Coach) -> None:
        hint = coach.showing
        is_new = hint is not self._last_hint
        self._last_hint = hint
        if hint and is_new and _cites_the_notes(hint) and not self._pad.open:
            self._pad.open = True
            self._opened_pad = True
        elif self._opened_pad and not (hint or coach.busy):
            self._pad.close()
            self._opened_pad = False

    def _answer_in_field(self, coach: Coach) -> None:
        """The best guess and a failure are told at the field, and not in the news."""
        hint = coach.showing
        has_typed_since = self._edits_when_asked not in (None, self._entry.edits)
        if hint and hint.kind is HintKind.FAILED:
            self._entry.say(tr("The coach could not work that out. Try again."))
        elif has_typed_since:
            pass  # the request is dropped, since its answer would overwrite what was typed
        elif hint and hint.best:
            self._entry.fill(hint.best.guess)
            self._entry.say(_why_best(hint, coach))
        else:
            return
        self._edits_when_asked = None
        coach.dismiss()

    def _with_consent(self, request: Callable[[Coach], None]) -> None:
        def ask_coach() -> None:
            self._edits_when_asked = None
            if coach := self._match.coach:
                request(coach)

        if not self._match.allowed_help.needs_consent:
            ask_coach()
        elif self._match.coach:
            question = Confirm(
                self._app,
                question=tr("Take a hint?"),
                detail=tr("This game will then count as assisted, apart from your other records."),
                verb=tr("Take a hint"),
                action=ask_coach,
                keep=tr("No, thanks"),
                harmless=True,
            )
            self._app.show(question)

    def _ask_before_overwriting(self, coach: Coach) -> None:
        def fetch() -> None:
            self._entry.say(tr("Looking for the best guess…"))
            self._edits_when_asked = self._entry.edits
            coach.ask_for_best()

        typed = self._entry.digits
        if not typed:
            fetch()
            return
        question = Confirm(
            self._app,
            question=tr("Fill in the best guess?"),
            detail=tr("It will replace the {typed} that you have typed.", typed=typed),
            verb=tr("Replace"),
            action=fetch,
            keep=tr("Keep {typed}", typed=typed),
            harmless=True,
        )
        self._app.show(question)


def _has_its_digits(row: Row, supposed: set[str]) -> bool | None:
    """None while it has too few. The coach places digits only where they fit, so counts will do."""
    given = len(supposed & set(row.code))
    wanted = row.hits + row.blows
    return None if given < wanted else given == wanted


def _onward_text(hint: Hint) -> str:
    """What another press of Hint would do, if it leads anywhere."""
    if hint.kind is HintKind.LOOK:
        return tr("Tell me (H)")
    if hint.has_more_pages:
        return tr("Go on (H)")
    if hint.kind is HintKind.DOUBT:
        return tr("Rub it out (H)")
    if hint.kind is HintKind.STEP:
        return tr("Next hint (H)")
    return ""


def _why_best(hint: Hint, coach: Coach) -> str:
    best = hint.best
    assert best
    if coach.position.last_chance and best.candidates > 1:
        count = f"{best.candidates:,}"
        return tr("Only solving counts now, and it is one of {count} that fit.", count=count)
    reason = words.why_best(best.candidate, best.candidates, best.worst, best.guess)
    return sentences("" if best.exact else tr("About the best."), reason)


def _in_words(hint: Hint, coach: Coach) -> str:
    if hint.kind is HintKind.LOOK:
        rows = row_numbers(hint.rows)
        look = trn("Look at row {rows}.", "Look at rows {rows}.", len(hint.rows), rows=rows)
        return sentences(look, tr("What can you tell?"))
    if hint.kind is HintKind.SWEEP:
        return _method(coach)
    if hint.kind is HintKind.WHOLE:
        return tr("Your notes now show the whole number. Type it in.")
    if not hint.pages:
        return tr("There is nothing to go on yet. Any first guess is as good as another.")
    if isinstance(hint.pages[0], LessonHint):
        return tr(hint.pages[0].text)
    from hitblow.words.findings import lines  # here, since it loads numpy

    return "\n".join(lines(hint.pages[0]))


def _heading(hint: Hint) -> str:
    from hitblow.words.building import move_heading  # here, since it loads numpy

    return move_heading(hint.move) if hint.move else ""


def _cites_the_notes(hint: Hint) -> bool:
    """Whether it speaks of what only the pad can show: a whole place, or a wrong mark."""
    if hint.kind is HintKind.STEP:
        return not hint.rows or bool(getattr(hint.pages[0], "places", ()))
    return hint.kind in (HintKind.DOUBT, HintKind.WHOLE)


def _method(coach: Coach) -> str:
    """What the second course teaches for this point of a game."""
    rows = coach.position.rows
    if not rows:
        return tr("Open with any four digits, such as [0123].")
    if calls_for_sweep(rows):
        missed = len(rows[0].code) - sum(rows[0].result)
        why = tr(
            "Row 1 has {score}, so it missed {amount} of the number’s four digits.",
            score=score(rows[0].result),
            amount=amount(missed),
        )
        how = tr(
            "To look for those, try four new digits, such as {sweep}. That is called a sweep.",
            sweep=tiles(sweep_after(rows[0])),
        )
        return f"{why}\n{how}"
    return tr("Now find a guess that earns a tick on every row. Stuck? Press H.")
