"""A walk through every screen, for the tests that look at what is drawn."""

from datetime import date

from hitblow import Rules
from hitblow.play.modes.daily import daily_secret
from tests.games import shows

DAY = date(2026, 3, 1)


def offline(game, digits=4):
    """Yields a name at each stop. The same seed gives the same screens."""
    secret, guesses = "42710"[:digits], ["012345678901"[k : k + digits] for k in range(7)]
    game.app.player.today = lambda: DAY
    game.app.player.change(rules=Rules(digits=digits))
    yield "title"
    for name in "house-rules", "settings", "join", "records":
        game.click(name)
        yield name
        game.press("escape")
    game.press("f1")
    for name in "rules", "tips", "keys":
        yield f"help-{name}"
        game.press("right")
    game.press("escape")

    game.click("Medium")
    game.press(*secret[:2])
    yield "secret"
    game.enter(secret[2:])
    for guess in guesses[:3]:
        game.enter(guess)
        game.wait_for(lambda: game.match.wants_guess)
    game.press("n", "3", "7", "7")
    yield "notes"
    game.press("n", "9", "8")
    yield "game"
    game.press("h")
    shows(game, "candidates to" if digits > 3 else "It ")
    yield "hint"
    game.press("escape")
    yield "question"
    game.click("Leave")
    yield "title-continue"

    game.click("2 players on this device")
    game.press(*secret[:2])
    yield "hidden-secret"
    game.enter(secret[2:])
    game.enter(secret[::-1])
    for guess in guesses[:6]:
        game.enter(guess)
    game.enter(secret[::-1])
    yield "last-chance"
    game.enter(guesses[6])
    yield "ending"
    game.press("r", "right")
    game.wait_for(lambda: "…" not in game.text)
    yield "review"
    game.press("escape", "escape")

    game.click("Daily number")
    for guess in "0123", "4567", daily_secret(DAY):
        game.enter(guess)
    yield "daily-ending"
    game.click("Change mode", "Records")
    yield "records-totals"
    game.click("Past games")
    yield "records-past"
    game.press("escape")


def online(game, join):
    """`join` takes a link, and returns the friend's game."""
    game.click("Play a friend (send a link)")
    shows(game, "Waiting for your friend")
    yield "lobby"
    friend = join(game.widget("link").text)
    shows(friend, "Set your number")
    shows(game, "Set your number")
    friend.click("Resign", "Resign")
    shows(friend, "You resigned")
    friend.click("Rematch (swap sides)")
    shows(game, "offers a rematch")
    yield "rematch"
    friend.close()
    shows(game, "has been away")
    yield "friend-away"
