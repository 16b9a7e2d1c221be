"""Positions from the player's own games in which their guess broke a row, to practise on."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from hitblow.play.assessor import Assessor, Guess
from hitblow.play.modes.puzzle import Mistake
from hitblow.play.player import Player
from hitblow.play.skill import own_attempt
from hitblow.profile.saved import SavedGame
from hitblow.rules import DIGITS

LOOK_BACK = 50
"""How many of the latest games are searched."""


class Mistakes:
    """The mistakes in the player's recent games that have yet to be put right.

    A guess that broke a row may have been worth it, so it counts only once Review has rated it
    below Good. Those that have no rating yet are assessed while this is polled.
    """

    def __init__(self, player: Player) -> None:
        self._assessor = Assessor(player.reviews)
        games = [past.game for past in player.games.past(0, LOOK_BACK)]
        # With two on one device, neither side is known to be the player's.
        own = [game for game in games if not game.category.counts_both_sides]
        mended = player.progress.mended()
        self._unrated = {
            mistake: guess
            for game in own
            for mistake, guess in _broke_a_row(game)
            if mistake.id not in mended
        }
        self.found: list[Mistake] = []
        self._sort_out()

    @property
    def complete(self) -> bool:
        """No more will be found."""
        return not self._unrated or bool(self.failure)

    @property
    def failure(self) -> str:
        return self._assessor.failure

    def poll(self) -> bool:
        """True if another guess has been rated."""
        news = self._assessor.poll(self._unrated.values())
        if news:
            self._sort_out()
        return news

    def close(self) -> None:
        self._assessor.stop()

    def _sort_out(self) -> None:
        for mistake, (attempt, index) in list(self._unrated.items()):
            if assessment := self._assessor.known(attempt).get(index):
                del self._unrated[mistake]
                if assessment.slip:
                    self.found.append(mistake)


def relabelled(mistake: Mistake, rng: Random) -> Mistake:
    """The same position in other digits. Where 0 cannot lead, that is a clue, so 0 stays 0."""
    digits = DIGITS if mistake.rules.leading_zero else DIGITS.replace("0", "")
    table = str.maketrans(digits, "".join(rng.sample(digits, len(digits))))
    rows = tuple(replace(row, code=row.code.translate(table)) for row in mistake.rows)
    guess = mistake.guess.translate(table)
    return mistake._replace(rows=rows, guess=guess, answer=mistake.answer.translate(table))


def _broke_a_row(game: SavedGame) -> Iterator[tuple[Mistake, Guess]]:
    attempt = own_attempt(game)
    solving = (row.code for row in attempt.rows if row.solves)
    answer = game.secrets[1 - game.side] or next(solving, None)
    if not answer:  # a friend left without showing it
        return
    for index, guess in enumerate(attempt.rows):
        rows = attempt.rows[:index]
        if not all(row.fits(guess.code) for row in rows):
            mistake = Mistake(f"{game.id} {index}", attempt.rules, rows, guess.code, answer)
            yield mistake, (attempt, index)
