"""What the game screen shows of the coach: hints, the best guess, the count, and the warning."""

from collections.abc import Callable

from hitblow.language import listed, marked, plain, sentences, tr, trn
from hitblow.play.coach import Coach, Rung, Tip
from hitblow.play.local import LocalMatch
from hitblow.play.match import Match
from hitblow.rules import score
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.entry import Entry
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice

_ONWARD = {
    Rung.DOUBT: marked("Rub it out (H)"),
    Rung.LOOK: marked("Tell me (H)"),
    Rung.STEP: marked("Next hint (H)"),
}


class Aids:
    def __init__(self, app: Context, match: Match, entry: Entry) -> None:
        self._app, self._match, self._entry = app, match, entry
        self._edits_when_asked: int | None = None
        entry.warning = self._warning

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

    def hint(self) -> None:
        self._with_consent(Coach.hint)

    def best_guess(self) -> None:
        self._with_consent(self._ask_before_overwriting)

    def news(self) -> News | None:
        coach = self._match.coach
        if not (coach and (tip := coach.tip)):
            return None
        choices = [Choice("best", tr("Best guess (B)"), self.best_guess)]
        if tip.rung in _ONWARD:
            choices.insert(0, Choice("onward", tr(_ONWARD[tip.rung]), self.hint, Tone.GO))
        return News(_in_words(tip, coach), tuple(choices), close=coach.dismiss)

    def poll(self) -> None:
        """The best guess and a failure are told in the field, and not in the news."""
        if not (coach := self._match.coach):
            return
        tip, asked = coach.tip, self._edits_when_asked
        if tip and tip.rung is Rung.FAILED:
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

    def _warning(self, guess: str) -> str:
        coach = self._match.coach
        if not coach or (index := coach.contradicted_row(guess)) is None:
            return ""
        rules, rows, _ = coach.position
        would = self._app.wording.result(score(guess, rows[index].code, rules=rules))
        return tr(
            "This cannot win: row {row} would have scored {score}.", row=index + 1, score=would
        )

    def _with_consent(self, action: Callable[[Coach], None]) -> None:
        def go() -> None:
            self._edits_when_asked = None
            if coach := self._match.coach:
                action(coach)

        if self._match.assisted or not isinstance(self._match, LocalMatch):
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
    if tip.rung is Rung.LOOK:
        rows = listed(row + 1 for row in tip.rows)
        look = trn("Look at row {rows}.", "Look at rows {rows}.", len(tip.rows), rows=rows)
        return sentences(look, tr("What can you tell?"))
    if tip.finding:
        from hitblow.words.steps import sentence  # which loads numpy

        return plain(sentence(tip.finding))
    if not coach.position.rows:
        return tr("There is nothing to go on yet. Any first guess is as good as another.")
    if tip.candidates == 1:
        return tr("Your notes now show the whole number. Type it in.")
    count = f"{tip.candidates:,}"
    return tr(
        "The rows tell no more for certain. {count} numbers still fit, so guess.", count=count
    )
