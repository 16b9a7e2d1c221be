"""A walk through every screen, for the tests that look at what is drawn."""

import re
from datetime import date, timedelta
from itertools import islice, permutations
from random import Random

import pygame

from hitblow import Rules
from hitblow.play.arcade.challenge import daily_code, new_code
from hitblow.play.arcade.machine import Arcade, SavedRun
from hitblow.play.arcade.run import Beat, Run
from hitblow.play.lessons import LESSONS
from hitblow.play.modes.daily import daily_secret
from hitblow.profile.arcade import Score
from hitblow.solver import candidates
from tests.friends import ask_to_be_let_in
from tests.games import shows
from tests.profile.profiles import write_lock
from tests.ui.racers import link_of, skip_to_play, titled

DAY = date(2026, 3, 1)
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


def online(game, join):
    """`join` takes a link, and returns the friend's game."""
    game.click("Play a friend (send a link)")
    shows(game, "Waiting for your friend")
    yield "lobby"
    game.click("Get an internet link")
    yield "cloudflare"
    game.click("Get the link")
    shows(game, "Download cloudflared")
    yield "not-installed"
    game.click("Download cloudflared")
    shows(game, "Try again")
    yield "not-fetched"
    game.click("More ways to connect")
    yield "more-ways"
    game.click("Type an address…")
    yield "address"
    game.press("escape")
    friend = join(game.widget("link").text)
    shows(friend, "Set your number")
    shows(game, "Set your number")
    game.click("Link")
    yield "link"
    game.click("Move to another device")
    yield "seat"
    game.press("escape", "escape")
    asker = join(game.match.sharing.invite.link)
    shows(game, ask_to_be_let_in(asker))
    yield "request"
    game.click("Let in…")
    yield "let-in"
    game.click("Not now", "Refuse", "Change mode")
    yield "leave-room"
    game.click("Keep playing")
    friend.click("Resign", "Resign")
    shows(friend, "You resigned")
    friend.click("Rematch (swap sides)")
    shows(game, "offers a rematch")
    yield "rematch"
    friend.close()
    shows(game, "has been away")
    yield "friend-away"


def party_race(game, crowd):
    """The names are in Cyrillic, so that they are not taken for English that was left."""
    game.click("Party race")
    titled(game, "0 racers")
    yield "race-empty"
    game.press("r")
    yield "race-no-racers"
    game.press("escape")
    quick, lost, _ = crowd.join(link_of(game), "Аня", "Ж" * 16, "さくら")
    titled(game, "3 racers")
    yield "race-lobby"
    for name, key in {"link": "l", "racers": "r", "leave": "escape"}.items():
        game.press(key)
        yield f"race-{name}"
        game.press("escape")
    game.press("r")
    game.click("Ж" * 16)
    yield "race-remove"
    game.press("escape", "escape")

    game.press("return")
    skip_to_play(game, 1)
    quick.crack()
    game.press("p")
    titled(game, "Paused")
    yield "race-paused"
    game.press("n")
    yield "race-end-round"
    game.press("escape", "p")
    titled(game, "Racing")
    yield "race-round"
    race = game.app.screens[0].race
    while race.is_under_way:
        seen = race.track
        race.hurry(seen)
        game.wait_for(lambda seen=seen: race.track.phase is not seen.phase, seconds=0.001)
        if race.track.round == 5:
            yield f"race-{race.track.phase}"

    lost.disconnect()
    game.wait_for(lambda: not race.track.racers[1].connected, seconds=0.001)
    shows(game, crowd.at(link_of(game)).knock_for(lost))
    yield "race-request"
    game.click("Let in…")
    yield "race-let-in"
    game.press("escape", "escape")
    game.click("Save and leave")
    yield "race-continue"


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


OLD_CODE = "13VR7-GF0"


def played_run(code, rounds, skipping=(), missing=()):
    """At the start of the round after these. Those in `missing` take a second answer."""
    run = Run.begin(code)
    for index in range(rounds + 1):
        while not (run.running or run.beat is Beat.OVER):
            run = run.at(run.now + 0.25)
        if index in missing:
            answer = run.puzzle.answer
            run = run.answer(answer[1:] + answer[0], run.now)
        if index in skipping:
            run = run.skip(run.now)
        elif index < rounds:
            run = run.answer(run.puzzle.answer, run.now)
    return run


def end_run(game, run, rival=0):
    """As far as the first sheet of its ending."""
    game.app.play(Arcade(game.app.player, SavedRun(run.give_up(run.now), rival=rival)))
    game.wait_for(lambda: len(game.app.screens) > 1)


def keep_scores(game, code, points):
    """Every third is a replay. As in version 1, those of its codes lack a count of rounds."""
    for index, score in enumerate(points):
        rounds = 0 if code == OLD_CODE else max(1, 20 - 2 * index)
        own = f"{code}{index}"
        seen = index % 3 == 2
        game.app.player.arcade.keep_score(
            Score(own, "OLD", score, 12, 5, own, seen, DAY, rounds, seen)
        )


def arcade_front(game):
    code = new_code(Random(7))
    game.click("Arcade")
    yield "front-empty"
    game.click("Play a challenge")
    yield "code"
    end_run(game, played_run(code, 20, missing={2, 7}), rival=12_400)
    game.press(*"wmw")
    yield "initials"
    game.press("return")
    yield "all-clear"
    game.click("round 7")
    game.wait_for(lambda: "…" not in game.text)
    yield "door-review"
    game.press("right")
    yield "door-given"
    keep_scores(game, code, [118_000, 103_500, 89_000, 900])
    keep_scores(game, OLD_CODE, [21_300, 900])
    end_run(game, played_run(code, 9, skipping={1}), rival=123_456)
    game.press("return")
    yield "results"
    game.click("round 4")
    game.wait_for(lambda: "…" not in game.text)
    yield "lock-reasoning"
    game.press("escape")
    game.click("High scores")
    yield "front-latest"
    game.app.play(Arcade.fresh(game.app.player, code))
    game.app.show_arcade()
    game.click("Version 1 scores")
    yield "front-old"
    game.click("New run")
    yield "new-run"
    end_run(game, played_run(daily_code(game.app.player.today()), 5))
    game.app.show_arcade()
    yield "front-today"
    game.app.show_title()
    game.click("calendar")
    yield "calendar-run"


def next_puzzle(game):
    game.wait_for(lambda: game.match._run.running or game.match.result, seconds=0.2)


def wrong_answer(game):
    run = game.match._run
    taken = {run.puzzle.answer, *(row.code for row in run.rows)}
    return next(code for code in candidates([], rules=run.rules) if code not in taken)


def arcade(game, digits=4):
    game.app.play(Arcade.fresh(game.app.player, rival=1500))
    yield "countdown"
    for index in range(16):
        next_puzzle(game)
        game.pass_time(5)
        if index in (0, 3, 15):
            yield f"round-{index}"
        for _ in range({3: 5, 4: 1}.get(index, 0)):
            game.enter(wrong_answer(game))
            yield "wrong"
        if index == 13:
            game.press("h")
            yield "hint"
            game.press("n")
            yield "arcade-notes"
            game.press("escape", "escape")
            yield "paused"
            game.press("return")
        if index == 5:
            game.press("k")
            yield "skipped"
        elif index < 15:
            game.enter(game.match._run.puzzle.answer)
        if index in (2, 3, 7, 11):
            game.step(0.9)
            yield "cracked"
            game.step(1.5)
            yield "vault"
    game.pass_time(game.match._run.seconds - 8)
    yield "tense"
    game.pass_time(9)
    yield "game-over"
