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
LOOK_BACK = 200
"""The most past games to read for them, so that a long history costs no more than a short one."""


class Recent(NamedTuple):
    attempts: list[GuessHistory]
    """The latest first."""
    left_out: int
    """The games among them that do not count."""


def own_attempt(game: SavedGame) -> GuessHistory:
    """With two on one device, it is Player 1's."""
    return attempt_of(mode_of(game.category).match.view_of(game), game.side)


def recent(games: Games) -> Recent:
    attempts, left_out = [], 0
    for _, game in games.past(0, LOOK_BACK):
        if _shows_skill(game, games):
            attempts.append(own_attempt(game))
        else:
            left_out += 1
        if len(attempts) == CHARTED:
            break
    return Recent(attempts, left_out)


def average_letter(letters: Sequence[str]) -> str:
    """Of the letters themselves, since one dreadful game would swamp an average of the losses."""
    scale = list(GRADES)
    return scale[round(fmean(map(scale.index, letters)))]


def commonest_mistake(reviews: Iterable[Sequence[Assessment]]) -> tuple[Fault, int] | None:
    """And the number of games that have it. A guess that fits every row is never a mistake."""
    games = Counter(
        fault
        for review in reviews
        for fault in sorted({guess.fault for guess in review if guess.slip and guess.fault})
    )
    return next(iter(games.most_common(1)), None)


def _shows_skill(game: SavedGame, games: Games) -> bool:
    if game.category.assisted or game.category.counts_both_sides:
        return False
    replayed = game.day and games.first_try(game.day) != game.id
    return len(game.guesses[game.side]) > 1 and not replayed
