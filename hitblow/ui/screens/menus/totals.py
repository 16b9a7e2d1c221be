"""What Records says about one category."""

from hitblow.language import labels, marked, sentences, tr, trn
from hitblow.play.modes import mode_of
from hitblow.play.modes.daily import Daily
from hitblow.profile.saved import Category
from hitblow.profile.tally import Tally
from hitblow.ui.screens import words


class Totals:
    """One row of the table of totals: its name, its figures and the sentences under it."""

    def __init__(self, category: Category, tally: Tally, daily_streaks: tuple[int, int]) -> None:
        self.category = category
        self.tally = tally
        mode = mode_of(category)
        self._shared = mode.match.shared
        self._daily = mode.match is Daily
        if self._daily:
            self._streak, self._longest = daily_streaks
        else:
            self._streak = tally.streak
            self._longest = tally.best_streak

    @property
    def name(self) -> str:
        assisted = tr("assisted") if self.category.assisted else ""
        return labels(words.mode_name(mode_of(self.category)), assisted)

    def figures(self, brief: bool) -> dict[str, str]:
        """Each under the heading of its column."""
        tally = self.tally
        counts = {tr("Games"): tally.games, tr("Won"): tally.wins}
        if not brief:
            counts[tr("Drawn")] = tally.draws
            counts[tr("Lost")] = tally.losses
            counts[tr("Streak")] = self._streak
        figures = {heading: f"{count:,}" for heading, count in counts.items()}
        figures[tr("Average guesses")] = f"{tally.average:.2f}" if tally.average else "–"
        return figures

    @property
    def results(self) -> str:
        tally = self.tally
        if self._shared:
            games = marked("Player 1: {won:,} won, {drawn:,} drawn, {lost:,} lost.")
        else:
            games = marked("{won:,} won, {drawn:,} drawn, {lost:,} lost.")
        counted = tr(games, won=tally.wins, drawn=tally.draws, lost=tally.losses)
        return sentences(counted, self._streak_sentence())

    def _streak_sentence(self) -> str:
        best = f"{self._longest:,}"
        if self._daily:
            return trn(
                "Streak: {count} day (best {best}).",
                "Streak: {count} days (best {best}).",
                self._streak,
                best=best,
            )
        return trn(
            "Streak: {count} win (best {best}).",
            "Streak: {count} wins (best {best}).",
            self._streak,
            best=best,
        )

    @property
    def average(self) -> str:
        if not self.tally.average:
            return tr("No average yet: no number has been solved.")
        solved = sum(self.tally.solved_in.values())
        numbers_per_game = 2 if self._shared else 1
        unsolved = self.tally.games * numbers_per_game - solved
        average = trn(
            "{average} guesses on average, over {count} number solved.",
            "{average} guesses on average, over {count} numbers solved.",
            solved,
            average=f"{self.tally.average:.2f}",
        )
        left_out = trn(
            "It leaves out {count} unsolved.", "It leaves out {count} unsolved.", unsolved
        )
        return sentences(average, left_out if unsolved > 0 else "")
