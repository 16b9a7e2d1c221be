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
    late.sees("This room is full")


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
    stranger.sees("Take a seat in this room?")
    assert stranger.page.url == link
    friend = visitor().join(link)
    stranger.press("Join")
    stranger.sees("This room is full")

    start_game(maker, friend)
    requests = []
    stranger.page.on("request", lambda request: requests.append(f"{request.url} {request.headers}"))
    stranger.page.evaluate("link => { location.href = link }", private)  # only the fragment changes
    stranger.sees("Your turn")
    maker.sees("Your game is open elsewhere")
    assert stranger.page.url == link
    assert requests
    assert token_of(stranger) not in "".join(requests)


def test_a_seat_follows_the_host_to_a_new_address_once_that_is_confirmed(visitor, server):
    with Cable(server) as old:
        me = visitor(PHONE)
        me.page.clock.install()
        code = code_of(me.open(old.url).make_room())
        token = token_of(me)
        friend = visitor().join(f"{server.url}/r/{code}")
        start_game(me, friend)
        me.page.keyboard.press("n")
        me.page.locator(".note").first.click()
        notes = me.page.evaluate("history.state.kept.notes")
        assert notes["marks"]
        old.cut()
        me.reads("Reconnecting")
        me.page.clock.fast_forward(20_000)
        me.press("Paste a new link")
        for pasted, objection in [
            (code, "Paste the whole link."),
            (f"{server.url}/r/", "That link has no room code."),
            (f"{old.url}/r/{code}", "This page already uses that link."),
            (f"{server.url}/r/22222222", "That link is for room 22222222."),
        ]:
            me.page.get_by_label("New link", exact=True).fill(pasted)
            me.press("Continue")
            me.reads(objection)
        me.press("Cancel", "Paste a new link")
        me.page.get_by_label("New link", exact=True).fill(f"It is {server.url}/r/{code}.")
        me.press("Continue")
        expect(me.page.locator("dialog[open] .address")).to_have_text(server.url)
        assert me.page.url.startswith(old.url)
        me.press("Move my seat")
        expect(me.page).to_have_url(f"{server.url}/r/{code}")
        me.sees("Your turn")
        assert token_of(me) == token
        assert me.page.evaluate("history.state.kept.notes") == notes
