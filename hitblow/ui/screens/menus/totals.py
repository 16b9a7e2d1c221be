"""What Records says about one category."""

from hitblow.play.modes import mode_of
from hitblow.play.modes.daily import Daily
from hitblow.profile.saved import Category
from hitblow.profile.tally import Tally
from hitblow.ui.screens import words


class Totals:
    def __init__(self, category: Category, tally: Tally, daily_streaks: tuple[int, int]) -> None:
        self.category, self.tally = category, tally
        mode = mode_of(category)
        self._shared, self._daily = mode.match.shared, mode.match is Daily
        self._streak, self._longest = (
            daily_streaks if self._daily else (tally.streak, tally.best_streak)
        )
        self.name = words.mode_name(mode) + " · assisted" * category.assisted
        self.rules = words.house_rules(category.rules)

    def figures(self, brief: bool) -> dict[str, str]:
        """Each under the heading of its column."""
        tally = self.tally
        more = {
            "Drawn": f"{tally.draws:,}",
            "Lost": f"{tally.losses:,}",
            "Streak": f"{self._streak:,}",
        }
        return {
            "Games": f"{tally.games:,}",
            "Won": f"{tally.wins:,}",
            **({} if brief else more),
            "Average guesses": f"{tally.average:.2f}" if tally.average else "–",
        }

    @property
    def results(self) -> str:
        tally = self.tally
        streak = words.count(self._streak, "day" if self._daily else "win")
        return (
            f"{'Player 1: ' * self._shared}{tally.wins:,} won, {tally.draws:,} drawn, "
            f"{tally.losses:,} lost. Streak: {streak} (best {self._longest:,})."
        )

    @property
    def average(self) -> str:
        if not self.tally.average:
            return "No average yet: no number has been solved."
        solved = words.count(sum(self.tally.solved_in.values()), "number")
        return f"{self.tally.average:.2f} guesses on average, over {solved} solved."
