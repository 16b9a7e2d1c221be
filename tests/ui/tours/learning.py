"""The lessons and the puzzles.

A tour walks through screens, and yields a name at each, for tests that look at what is drawn.
"""

import re

from hitblow.play.lessons import LESSONS
from tests.games import shows


def hint(game):
    game.press("h")
    game.wait_for(lambda: not game.match.coach.busy, seconds=0.01)
    return game.read(game.widget("banner").text)


def built_guess(game):
    """Follow the hints until they name a guess that fits."""
    for _ in range(80):
        said = hint(game)
        if named := re.search(r"(\d+) fits every row|number is (\d+)\.$|such as (\d+)", said):
            return next(filter(None, named.groups()))
    raise AssertionError(said)


PLAYS = {
    "scoring": ["456", "720", "135", "427"],
    "learning": ["067", None],
    "sweep": ["0123", "4567"],
    "counts": ["0458"],
    "swap": ["8175"],
    "race": [None, None],
}
"""None follows the hints."""


def learning(game, digits=3):
    game.click("Learn to play")
    for lesson in LESSONS[:-1]:
        yield lesson.id
        for guess in PLAYS.get(lesson.id, [None]):
            game.wait_for(lambda: game.match.wants_guess)
            if game.match.task.hints:
                hint(game)
            guess = guess or built_guess(game)
            yield f"{lesson.id}-{guess}"
            game.enter(guess)
        yield f"{lesson.id}-done"
        game.press("return")
    game.enter("4271")
    yield "coached"
    game.enter("0123")
    while not game.match.view.outcome:
        game.enter(built_guess(game))
        game.wait_for(lambda: game.match.wants_guess or game.match.view.outcome)
    yield "coached-done"
    game.app.show_learning()
    game.app.player.change(puzzle_digits=digits, puzzle_grade=2)
    yield "learning"
    game.click("Puzzles")
    shows(game, "Puzzle 1")
    yield "puzzle"
    game.enter(game.match._game.secrets[1])
    game.press("r")
    game.wait_for(lambda: "…" not in game.text)
    yield "reasoning"
