"""Practise my mistakes: finding one to deal, and presenting it."""

from dataclasses import replace

from hitblow.language import labels, marked, sentences, tiles, tr
from hitblow.play.match import Match
from hitblow.play.mistakes import Mistakes, relabelled
from hitblow.play.modes.puzzle import Mistake, PuzzleMatch, second_chance
from hitblow.rules import Row
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.verdict import WELL_DONE, EndingPlate
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.game.entry import NumberEntry
from hitblow.ui.screens.game.presenter import Presenter
from hitblow.ui.screens.review.words import unfinished
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.screens.words import Status
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.words.breach import breach


def practise_a_mistake(app: Context, just_seen: str = "") -> None:
    """Open one at random. The one whose id is `just_seen` comes again only if it is the last."""
    mistakes = Mistakes(app.player)
    if _can_deal(mistakes, just_seen):
        _deal(app, mistakes, just_seen)
    else:
        app.show(_Searching(app, mistakes, just_seen))


def _others(mistakes: Mistakes, mistake_id: str) -> list[Mistake]:
    return [mistake for mistake in mistakes.found if mistake.id != mistake_id]


def _can_deal(mistakes: Mistakes, just_seen: str) -> bool:
    return mistakes.complete or bool(_others(mistakes, just_seen))


def _deal(app: Context, mistakes: Mistakes, just_seen: str) -> None:
    player = app.player
    if choices := _others(mistakes, just_seen) or mistakes.found:
        app.play(second_chance(player, relabelled(player.rng.choice(choices), player.rng)))
    elif mistakes.failure:
        app.toast(unfinished(mistakes.failure))
    else:
        app.toast(tr("Nothing to practise: your recent games have no mistakes left."))


class _Searching(Sheet):
    """Stands while guesses that were never reviewed are rated, until one is a mistake."""

    heading = marked("Practise my mistakes")

    def __init__(self, app: Context, mistakes: Mistakes, just_seen: str) -> None:
        super().__init__(app)
        self._mistakes = mistakes
        self._just_seen = just_seen

    def fill(self, flow: Flow) -> None:
        flow.text(tr("Looking through your recent games…"))

    def poll(self) -> bool:
        self._mistakes.poll()
        if not _can_deal(self._mistakes, self._just_seen):
            return False
        self.app.dismiss(self)
        _deal(self.app, self._mistakes, self._just_seen)
        return True

    def close(self) -> None:
        self._mistakes.close()


class MistakePresenter(Presenter):
    """For an old mistake. A try gets a tick or a cross on each row, and no result."""

    match: PuzzleMatch

    def __init__(self, screen: Screen, match: Match, entry: NumberEntry) -> None:
        super().__init__(screen, match, entry)
        assert self.match.mistake
        self._mistake = self.match.mistake
        self._mistakes = Mistakes(self.app.player)
        self._view_in_play = match.view

    def title(self) -> str:
        ending = self.status().headline if self.match.view.outcome else ""
        return labels(tr("Practise my mistakes"), ending, self.app.wording.rows(self.match.rows))

    def caption(self) -> str:
        left = self._how_many_left
        if self._mistakes.complete:
            return tr("Mistakes to put right: {count}", count=left)
        return tr("Mistakes to put right: {count} so far", count=left)

    def status(self) -> Status:
        match = self.match
        if match.passed:
            advice = tr(
                "{number} fits every row. This mistake will not come back.",
                number=tiles(match.checked),
            )
            return Status(tr("It fits!"), advice, Ink.GOLD)
        if match.view.outcome:
            return Status(
                tr("Not this time"), tr("The board shows one number that fits."), Ink.CORAL
            )
        if match.checked:
            return Status(tr("Not that one"), _why_not(match.checked, match.rows))
        advice = tr(
            "From one of your games, with the digits changed. Any number that fits is right."
        )
        return Status(tr("Fit every row"), advice)

    def news(self) -> News | None:
        if not self.match.in_play or self.match.checked:
            return None
        guess = self._mistake.guess
        played = tr("Here you played {guess}, which could not win.", guess=tiles(guess))
        return News(sentences(played, _why_not(guess, self.match.rows)))

    def lit_rows(self) -> tuple[int, ...]:
        match = self.match
        if not match.in_play:
            return ()
        return (_first_broken(match.checked or self._mistake.guess, match.rows),)

    def masked(self, scene: Scene) -> Scene:
        """The last try's ticks stay until another is typed. A right one stays under the rows."""
        match = self.match
        if not match.checked:
            return scene
        checks = tuple(row.fits(match.checked) for row in match.rows)
        if match.passed:
            # Only a game in play shows what is typed.
            return replace(scene, view=self._view_in_play, typed=match.checked, checks=checks)
        return replace(scene, checks=checks) if match.in_play and not scene.typed else scene

    def verdict(self) -> EndingPlate | None:
        return EndingPlate(WELL_DONE, golden=True) if self.match.passed else super().verdict()

    def review(self) -> None:
        return None

    def offers(self) -> list[Choice]:
        if not self.match.view.outcome:
            return []
        if self._mistakes.complete and not self._how_many_left:
            return [Choice("again", tr("Done"), self.leave, Tone.GO)]
        return [Choice("again", tr("Another"), self._another, Tone.GO)]

    def leave(self) -> None:
        self.app.show_learning()

    def poll(self) -> bool:
        return self._mistakes.poll()

    @property
    def _how_many_left(self) -> int:
        others = len(_others(self._mistakes, self._mistake.id))
        return others if self.match.passed else others + 1

    def _another(self) -> None:
        practise_a_mistake(self.app, just_seen=self._mistake.id)


def _first_broken(code: str, rows: tuple[Row, ...]) -> int:
    return next(index for index, row in enumerate(rows) if not row.fits(code))


def _why_not(code: str, rows: tuple[Row, ...]) -> str:
    broken = _first_broken(code, rows)
    return breach(broken, rows[broken], code)
