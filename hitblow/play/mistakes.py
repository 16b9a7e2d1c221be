"""Positions from the player's own games in which their guess broke a row, to practise on."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from hitblow.play.player import Player
from hitblow.play.skill import own_attempt
from hitblow.profile.saved import SavedGame
from hitblow.rules import DIGITS, Row, Rules
from hitblow.rules.sweep import is_sweep

LOOK_BACK = 50
"""How many of the latest games are searched."""


class Mistake(NamedTuple):
    """The position in which a mistake was made."""

    rules: Rules
    rows: tuple[Row, ...]
    """Those before the guess."""
    answer: str
    """One of the numbers that fit them."""


def mistakes(player: Player) -> list[Mistake]:
    """The mistakes in the player's recent games, starting with the latest game."""
    games = [past.game for past in player.games.past(0, LOOK_BACK)]
    # With two on one device, neither side is known to be the player's.
    own = (game for game in games if not game.category.counts_both_sides)
    return [mistake for game in own for mistake in _made_in(game, player)]


def relabelled(mistake: Mistake, rng: Random) -> Mistake:
    """The same position in other digits. Where 0 cannot lead, that is a clue, so 0 stays 0."""
    digits = DIGITS if mistake.rules.leading_zero else DIGITS.replace("0", "")
    table = str.maketrans(digits, "".join(rng.sample(digits, len(digits))))
    rows = tuple(replace(row, code=row.code.translate(table)) for row in mistake.rows)
    return Mistake(mistake.rules, rows, mistake.answer.translate(table))


def _made_in(game: SavedGame, player: Player) -> Iterator[Mistake]:
    attempt = own_attempt(game)
    solving = (row.code for row in attempt.rows if row.solves)
    answer = game.secrets[1 - game.side] or next(solving, None)
    if not answer:  # a friend left without showing it
        return
    review = player.reviews.of(attempt)
    for index, guess in enumerate(attempt.rows):
        rows = attempt.rows[:index]
        breaks_a_row = not all(row.fits(guess.code) for row in rows)
        was_to_learn = index in review and review[index].to_learn
        on_purpose = was_to_learn or is_sweep(rows, guess.code)
        if breaks_a_row and not on_purpose:
            yield Mistake(attempt.rules, rows, answer)
