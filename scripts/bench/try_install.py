"""Play an installed copy through, unseen, to show that it has its sprites, fonts and book."""

import os

import hitblow
from hitblow.solver import next_guess
from scripts.driver import Driver


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    assert "site-packages" in hitblow.__file__, "This is the checkout, not an installed copy."
    game = Driver((900, 640), seed=1)
    game.choose("Hard")
    game.enter("0271")
    while not game.match.view.outcome:
        game.enter(next_guess("hard", game.match.view.history(0), seed=2))
        game.wait_for(lambda: game.match.view.turn != 1)
    game.settle()
    print(f"The installed game played to its end: {game.title}")


if __name__ == "__main__":
    main()
