"""Which past games show the player's own skill, and what they show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from hitblow.play.assessor import attempt_of
from hitblow.play.modes import mode_of
from hitblow.profile.games import Games
from hitblow.profile.reviews import GuessHistory
from hitblow.profile.saved import SavedGame
from hitblow.rules.assessment import GRADES, Assessment, Fault

CHARTED = 30
"""The most games on the chart of skill."""
LOOK_BACK = 200
"""The most past games to read for them, so that a long history costs no more than a short one."""


class Recent(NamedTuple):
    """The games for the chart."""

    attempts: list[GuessHistory]
    """The latest first."""
    left_out: int
    """The games among them that do not count."""


def own_attempt(game: SavedGame) -> GuessHistory:
    """The player's own rows. With two on one device, they are Player 1's."""
    return attempt_of(mode_of(game.category).match.view_of(game), game.side)


def recent(games: Games) -> Recent:
    attempts = []
    left_out = 0
    for _, game in games.past(0, LOOK_BACK):
        if _shows_skill(game, games):
            attempts.append(own_attempt(game))
        else:
            left_out += 1
        if len(attempts) == CHARTED:
            break
    return Recent(attempts, left_out)


def average_letter(letters: Sequence[str]) -> str:
    """The mean of the letters. One dreadful game would swamp a mean of the losses behind them."""
    scale = list(GRADES)
    return scale[round(fmean(map(scale.index, letters)))]


def commonest_mistake(reviews: Iterable[Sequence[Assessment]]) -> tuple[Fault, int] | None:
    """The fault that is in the most games, and the number of those games."""
    games_with: Counter[Fault] = Counter()
    for review in reviews:
        # Only slips count: a guess that fits every row is never a mistake.
        faults = {guess.fault for guess in review if guess.slip and guess.fault}
        games_with.update(sorted(faults))  # in order, so that a tie always ends the same way
    return games_with.most_common(1)[0] if games_with else None


def _shows_skill(game: SavedGame, games: Games) -> bool:
    """It was the player's own unaided work, on a number that was new to them."""
    if game.category.assisted or game.category.counts_both_sides:
        return False
    is_replayed_daily = game.day and games.first_try(game.day) != game.id
    return len(game.guesses[game.side]) > 1 and not is_replayed_daily
