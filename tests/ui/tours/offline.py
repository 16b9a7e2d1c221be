"""The menus, the games on one computer and the records.

A tour walks through screens, and yields a name at each, for tests that look at what is drawn.
"""

from datetime import date, timedelta
from itertools import islice, permutations

import pygame

from hitblow import Rules
from hitblow.play.modes.daily import daily_secret
from tests.games import shows
from tests.profile.profiles import DAY, write_lock
from tests.ui.tours.arcade import OLD_CODE, keep_scores

REVIEW_STOPS = {
    "review": "r",
    "review-guess": "right right right",
    "review-details": "d",
    "review-unsolved": "escape p end",
    "review-step": "w",
    "review-conclusion": "end",
}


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
    game.click("settings")
    game.choose("About")
    yield "about"
    game.choose("Inter")
    yield "licence"
    game.press("escape", "escape", "escape")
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
    game.press("n", "3", "2", "2", "down", "1", "1", "down", "5")
    yield "notes"
    game.press("escape", "9", "8")
    yield "game"
    game.press("backspace", "backspace", "h")
    yield "take-a-hint"
    game.press("return")
    shows(game, "Best guess (B)")
    yield "hint"
    while "Next hint" not in game.text:
        game.press("h")
        game.wait_for(lambda: not game.match.coach.busy)
    yield "hint-step"
    game.press("b")
    game.wait_for(lambda: game.widget("field").text)
    yield "best-guess"
    game.click("Change mode")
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
    for name, keys in REVIEW_STOPS.items():
        game.press(*keys.split())
        game.wait_for(lambda: "…" not in game.text)
        yield name
    game.press("escape", "escape", "escape")

    game.click("Daily number")
    for guess in "0123", "4567", daily_secret(DAY):
        game.enter(guess)
    yield "daily-ending"
    game.click("Calendar", "earlier", "2026-02-27")
    yield "daily-late"
    game.enter(daily_secret(date(2026, 2, 27)))
    yield "daily-late-ending"
    game.click("Calendar")
    yield "calendar"
    game.press("escape")
    game.click("Change mode", "Records")
    yield "records-totals"
    game.click("Skill")
    game.wait_for(lambda: "…" not in game.text)
    yield "records-skill"
    game.click("Past games")
    game.wait_for(lambda: "…" not in game.text)
    yield "records-past"
    game.press("escape")

    game.app.start_named("solo")
    for code in islice(permutations("0123456789", digits), 16):
        game.enter("".join(code))
    yield "sixteen-rows"

    game.app.start_named("casual")
    game.enter(secret)
    game.enter(game.match._game.secrets[1])
    game.wait_for(lambda: game.match.view.outcome)
    yield "next-level"


def saved_copy(game):
    """Returns the file, and leaves the sheet that names it open."""
    game.click("settings")
    game.choose("save-copy")
    game.wait_for(lambda: not game.app.screens[-1].writing)
    (file,) = game.documents.iterdir()
    return file


def records_and_days(game, elsewhere):
    """`elsewhere` is the game on another computer."""
    player = game.app.player
    player.today = lambda: DAY - timedelta(1)
    player.change(computer_opens=True)
    game.click("daily")
    player.today = lambda: DAY
    yield "midnight"
    game.click("today")
    game.enter("0123")
    game.click("leave", "confirm", "discard")
    yield "discard-a-day"
    game.click("confirm")
    yield "day-used-up"
    game.click("calendar")
    yield "calendar-used-up"
    game.click(str(DAY))
    game.enter(daily_secret(DAY))
    yield "practice-ending"

    elsewhere.app.start_named("solo")
    elsewhere.enter("0123")
    keep_scores(elsewhere, OLD_CODE, [900])
    copy = saved_copy(elsewhere)
    saved_copy(game)
    yield "copy-saved"
    game.press("escape")
    game.choose("add-records")
    yield "name-a-file"
    game.press("escape", "escape")
    photo = copy.with_name("holiday.jpg")
    photo.write_text("Not a profile")
    game.drop(copy, photo)
    game.wait_for(lambda: game.app.screens[-1].home == "add" and "…" not in game.text)
    yield "add-records"
    game.click("add")
    game.wait_for(lambda: not game.app.screens[-1].writing)
    yield "records-added"
    game.click("done")

    player.database.wait_until_stored()
    with write_lock(player.database.folder):
        game.app.start_named("medium")
        game.wait_for(lambda: game.signs)
        yield "not-saving"
        game.post(pygame.QUIT)
        yield "quit"
    game.wait_for(lambda: not game.signs)
    yield "quit-saved"
