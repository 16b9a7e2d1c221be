"""The ways into a room: the front page, mangled links, one's own link and private links."""

import re

from playwright.sync_api import expect

from tests.page.browsing import PHONE, start_game
from tests.serving import Cable


def code_of(link):
    return link.rpartition("/")[2]


def token_of(player):
    return player.page.evaluate("history.state.token")


def test_a_maker_is_told_that_the_room_is_theirs_and_is_offered_it_on_the_front_page(
    visitor, server
):
    maker = visitor().open(server.url)
    link = maker.make_room()
    maker.reads("It opens only on this computer.")
    tab = maker.new_tab().open(link)
    tab.sees("This is your room")
    expect(tab.page.locator("#notice button")).to_have_text(["Back to my room"])
    tab.page.locator("#notice .primary").click()
    tab.sees("Waiting for your friend")

    tab.open(server.url).sees("Your room is open")
    visitor().join(link)
    tab.press("Back to my room")
    tab.sees("Set your number")
    tab.open(server.url).press("Back to my game")
    tab.sees("Set your number")


def test_a_code_is_recovered_from_a_mangled_link_or_typed(visitor, server):
    code = code_of(visitor().open(server.url).make_room())
    friend = visitor(PHONE)
    for path in [code, f"r/{code}.", f"r/{code.lower()})", f"r/{code}%20come%2", f"/r/{code}/x"]:
        friend.open(f"{server.url}/{path}").sees("You’re invited to play")
        assert friend.page.url == f"{server.url}/r/{code}"
    for path in ["r/", f"r/{code[:5]}", "nowhere/at/all"]:
        friend.open(f"{server.url}/{path}").sees("This link is incomplete")

    friend.press("Type a room code")
    field = friend.page.get_by_label("Room code or link")
    field.fill("<b>0</b>")
    friend.press("Find room")
    friend.reads("A room code has 8 letters and digits")
    for typed in [f" {code[:4]}-{code[4:]} ".lower(), f"Play me ({server.url}/r/{code})!"]:
        friend.open(server.url)
        field.fill(typed)
        friend.press("Find room")
        friend.sees("You’re invited to play")


def test_join_in_two_tabs_is_one_seat(visitor, server):
    maker = visitor().open(server.url)
    link = maker.make_room()
    one = visitor().open(link)
    other = one.new_tab().open(link)
    late = visitor().open(link)
    for player in (other, late):
        player.sees("You’re invited to play")
    one.join(link)
    other.press("Join")
    other.sees("Set your number")
    late.press("Join")
    late.sees("Is this your game?")


def test_a_join_whose_answer_is_lost_keeps_its_seat(visitor, server):
    maker = visitor().open(server.url)
    code = code_of(maker.make_room())
    with Cable(server) as cable:
        friend = visitor().open(cable.url)
        deaf = []

        def relay(near):
            far = near.connect_to_server()
            far.on_message(lambda frame: deaf or near.send(frame))

        friend.page.route_web_socket(re.compile("socket.io"), relay)
        friend.open(f"{cable.url}/r/{code}").sees("You’re invited to play")
        deaf.append(True)
        friend.press("Join")
        maker.sees("Set your number")
        friend.page.go_back()
        deaf.clear()
        friend.reads("You have a game under way")
        friend.open(f"{cable.url}/r/{code}").sees("Set your number")


def test_a_private_link_moves_a_seat_and_leaves_the_address_bar(visitor, server):
    maker = visitor().open(server.url)
    link = maker.make_room()
    maker.press("Move to another device")
    maker.reads("Do not share it.")
    private = maker.page.get_by_label("Private link to your seat").input_value()
    assert private == f"{link}#seat={token_of(maker)}"
    maker.press("Done")

    stranger = visitor().open(f"{link}#seat={'x' * 32}")
    stranger.sees("You have no seat here")
    stranger.open(private[:-20]).reads("That link to your seat is cut short.")
    friend = visitor().join(link)
    stranger.open(link).sees("Is this your game?")

    start_game(maker, friend)
    requests = []
    stranger.page.on("request", lambda request: requests.append(f"{request.url} {request.headers}"))
    stranger.page.evaluate("link => { location.href = link }", private)  # only the fragment changes
    stranger.sees("Your turn")
    maker.sees("Your game is open elsewhere")
    assert stranger.page.url == link
    assert requests
    assert token_of(stranger) not in "".join(requests)


def test_a_private_link_works_pasted_into_the_front_page_at_a_new_address(visitor, server):
    with Cable(server) as old:
        maker = visitor().open(old.url)
        private = f"{maker.make_room()}#seat={token_of(maker)}"
    me = visitor().open(server.url)
    me.page.get_by_label("Room code or link").fill(private)
    me.press("Find room")
    me.sees("Waiting for your friend")
    assert me.page.url.startswith(server.url)


def test_the_front_page_lists_each_seat_as_it_stands(visitor, server):
    me = visitor(PHONE).open(server.url)
    friend = visitor().join(me.make_room())
    me.open(server.url).make_room()
    friend.press("Resign", "Resign")
    friend.reads("It ended before the first guess.")
    me.open(server.url).sees("Your room is open")
    me.press("See the result")
    me.sees("Your friend resigned")


def test_a_seat_that_version_1_1_stored_keeps_its_notes_and_number(visitor, server):
    me = visitor().open(server.url)
    start_game(me, visitor().join(link := me.make_room()))
    record = {"room": code_of(link), "token": token_of(me), "link": link, "open": False}
    record["kept"] = {
        "phase": "playing",
        "hand": {
            "game": 1,
            "numbers": [{"move": 1, "code": "4567", "stage": "waiting"}],
            "resigning": False,
            "notes": "...x...............o",
            "arriving": False,
        },
        "typed": "",
    }
    later = visitor().open(server.url)
    later.page.evaluate(
        "(seat) => localStorage.setItem(`hitblow.seat.${seat.token}`,"
        " JSON.stringify({ ...seat, usedAt: Date.now() }))",
        record,
    )
    later.open(link).has_typed("4567")
    for name in "3, ruled out", "9, ruled in":
        expect(later.button(name)).to_be_visible()
