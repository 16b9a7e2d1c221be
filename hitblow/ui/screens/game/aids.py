"""What the game screen shows of the coach: hints, the best guess, the count, and the checks."""

from collections.abc import Callable

from hitblow.language import marked, sentences, tiled, tiles, tr, trn
from hitblow.play.coach import Coach, HintKind, Tip
from hitblow.play.lessons import LessonHint
from hitblow.play.local import LocalMatch
from hitblow.play.match import Match
from hitblow.rules import DIGITS
from hitblow.rules.sweep import calls_for_sweep, is_sweep
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.play_area import PlayArea
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice
from hitblow.words.values import row_numbers

_ONWARD = {
    HintKind.DOUBT: marked("Rub it out (H)"),
    HintKind.LOOK: marked("Tell me (H)"),
    HintKind.STEP: marked("Next hint (H)"),
}
_SWEEP = marked("Row 1 found two digits or fewer, so sweep: play four new ones, such as {sweep}.")


class Aids:
    def __init__(self, app: Context, match: Match, desk: PlayArea) -> None:
        self._app, self._match, self._entry, self._pad = app, match, desk.entry, desk.pad
        self._edits_when_asked: int | None = None
        self._last_tip: Tip | None = None
        self._opened_pad = False

    @property
    def candidates_left(self) -> str:
        coach, counted = self._match.coach, isinstance(self._match, LocalMatch)
        if not (coach and counted and self._app.player.settings.count_candidates):
            return ""
        if not coach.candidates:
            return tr("Counting…")
        return trn("{count} number left", "{count} numbers left", coach.candidates)

    @property
    def tip(self) -> Tip | None:
        return self._match.coach.tip if self._match.coach else None

    @property
    def named(self) -> str:
        """The digits to light up. A whole guess would light too many."""
        coach = self._match.coach
        if not (coach and (tip := coach.tip)) or tip.rung in (HintKind.LOOK, HintKind.SWEEP):
            return ""
        if tip.rung is HintKind.BUILD:
            return getattr(tip.pages[0], "digits", "") if tip.pages[1:] else ""
        return tiled(_in_words(tip, coach))

    @property
    def checks(self) -> tuple[bool, ...] | None:
        """For each row, whether what is typed can still fit it. None while that is not shown."""
        match, typed = self._match, self._entry.digits
        wanted = self._app.player.settings.warn_of_contradictions and isinstance(match, LocalMatch)
        building = self.tip and self.tip.rung is HintKind.BUILD
        if not (match.coach and (match.coached or wanted or building)):
            return None
        rows = match.coach.position.rows
        sweeping = is_sweep(rows, typed)  # which breaks row 1 on purpose
        return tuple(row.fits(typed) for row in rows if typed and not sweeping)

    def hint(self) -> None:
        self._with_consent(lambda coach: coach.hint(self._entry.digits))

    def build_a_guess(self) -> None:
        self._with_consent(lambda coach: coach.build(self._entry.digits))

    def best_guess(self) -> None:
        if self._offers_best:
            self._with_consent(self._ask_before_overwriting)

    def news(self) -> News | None:
        coach = self._match.coach
        if not (coach and (tip := coach.tip)):
            return News(_method(coach)) if coach and self._in_coached_game else None
        onward = tr(_ONWARD[tip.rung]) if tip.rung in _ONWARD else ""
        if tip.pages[1:] and tip.rung is not HintKind.LOOK:
            onward = tr("Go on (H)")
        choices = [Choice("onward", onward, self.hint, Tone.GO)] * bool(onward)
        if tip.rung in (HintKind.LOOK, HintKind.STEP, HintKind.SWEEP) and isinstance(
            self._match, LocalMatch
        ):
            choices.append(Choice("build", tr("Build a guess (G)"), self.build_a_guess))
        choices += [Choice("best", tr("Best guess (B)"), self.best_guess)] * self._offers_best
        return News(_in_words(tip, coach), tuple(choices), close=coach.dismiss)

    def poll(self) -> None:
        """The best guess and a failure are told in the field, and not in the news."""
        if not (coach := self._match.coach):
            return
        tip, asked = coach.tip, self._edits_when_asked
        if tip and tip is not self._last_tip and _cites_the_notes(tip) and not self._pad.open:
            self._pad.open = self._opened_pad = True
        elif self._opened_pad and not (tip or coach.busy):
            self._pad.open = self._opened_pad = False
        self._last_tip = tip
        if tip and tip.rung is HintKind.FAILED:
            self._entry.say(tr("The coach could not work that out. Try again."))
        elif asked is not None and asked != self._entry.edits:
            pass  # what was typed since must not be lost
        elif tip and tip.best:
            self._entry.fill(tip.best.guess)
            self._entry.say(_why_best(tip, coach))
        else:
            return
        self._edits_when_asked = None
        coach.dismiss()

    @property
    def _in_coached_game(self) -> bool:
        return self._match.coached and isinstance(self._match, LocalMatch)

    @property
    def _offers_best(self) -> bool:
        """In a lesson it would do the lesson for the player."""
        return self._in_coached_game or not self._match.coached

    def _with_consent(self, action: Callable[[Coach], None]) -> None:
        def go() -> None:
            self._edits_when_asked = None
            if coach := self._match.coach:
                action(coach)

        if self._match.assisted or self._match.coached or not isinstance(self._match, LocalMatch):
            go()
        elif self._match.coach:
            detail = tr("This game will then count as assisted, apart from your other records.")
            question = tr("Take a hint?"), detail, tr("Take a hint")
            self._app.show(Confirm(self._app, *question, go, tr("No, thanks"), harmless=True))

    def _ask_before_overwriting(self, coach: Coach) -> None:
        def fetch() -> None:
            self._entry.say(tr("Looking for the best guess…"))
            self._edits_when_asked = self._entry.edits
            coach.ask_for_best()

        if not (typed := self._entry.digits):
            fetch()
            return
        detail = tr("It will replace the {typed} that you have typed.", typed=typed)
        question = tr("Fill in the best guess?"), detail, tr("Replace")
        keep = tr("Keep {typed}", typed=typed)
        self._app.show(Confirm(self._app, *question, fetch, keep, harmless=True))


def _why_best(tip: Tip, coach: Coach) -> str:
    best = tip.best
    assert best
    if coach.position.last_chance and best.candidates > 1:
        count = f"{best.candidates:,}"
        return tr("Only solving counts now, and it is one of {count} that fit.", count=count)
    reason = words.why_best(best.candidate, best.candidates, best.worst, best.guess)
    return sentences("" if best.exact else tr("About the best."), reason)


def _in_words(tip: Tip, coach: Coach) -> str:
    if tip.rung is HintKind.LOOK:
        rows = row_numbers(tip.rows)
        look = trn("Look at row {rows}.", "Look at rows {rows}.", len(tip.rows), rows=rows)
        return sentences(look, tr("What can you tell?"))
    if tip.rung is HintKind.SWEEP:
        return _method(coach)
    if tip.rung is HintKind.WHOLE:
        return tr("Your notes now show the whole number. Type it in.")
    if not tip.pages:
        return tr("There is nothing to go on yet. Any first guess is as good as another.")
    if isinstance(tip.pages[0], LessonHint):
        return tr(tip.pages[0].text)
    from hitblow.words.findings import page  # which loads numpy

    return page(tip.pages[0])


def _cites_the_notes(tip: Tip) -> bool:
    """What the rows' own marks cannot show: a whole place, or a note that is wrong."""
    if tip.rung is HintKind.STEP:
        return not tip.rows or bool(getattr(tip.pages[0], "places", ()))
    return tip.rung in (HintKind.DOUBT, HintKind.WHOLE)


def _method(coach: Coach) -> str:
    """What the second course teaches for this point of a game."""
    rows = coach.position.rows
    if not rows:
        return tr("Open with any four digits, such as [0123].")
    if calls_for_sweep(rows):
        unused = "".join(digit for digit in DIGITS if digit not in rows[0].code)
        return tr(_SWEEP, sweep=tiles(unused[:4]))
    return tr("Now find a guess that earns a tick on every row. Stuck? Press H.")
