"""A room with a friend, and a party race.

A tour walks through screens, and yields a name at each, for tests that look at what is drawn.
"""

from tests.friends import ask_to_be_let_in
from tests.games import shows
from tests.ui.racers import link_of, skip_to_play, titled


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
