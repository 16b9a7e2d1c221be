"""A racer's phone, with a plain Socket.IO client as the host."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from hitblow.race.tuning import MOST_RACERS
from tests.page.browsing import PHONE
from tests.page.race_host import Host, Line
from tests.page.racing import (
    ask_for_seat,
    ask_to_join,
    fitting_numbers,
    guess,
    join_race,
    name_of,
    read_rows,
    solve_round,
    waits_in,
)
from tests.serving import Cable, Server

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 520}}
MARKUP = "<img src=x> &lt;"


@pytest.fixture
def host(server):
    with Host(server.url) as connected:
        yield connected


def wrong_numbers(racer):
    """Numbers that cannot crack round 1, and are not among its rows."""
    rows = read_rows(racer)
    ruled_out = fitting_numbers(rows) + [code for code, _, _ in rows]
    numbers = (f"01{last}" for last in range(2, 10))
    return [number for number in numbers if number not in ruled_out]


def test_a_race_from_the_door_to_the_podium_and_into_the_next(visitor, host):
    me = join_race(visitor(SMALL_PHONE, painted=True), host.link, MARKUP)
    me.sees("You’re in!")
    me.reads("A blow is a right digit somewhere else.")
    host.start()
    host.hurry("countdown")

    me.reads("The blue rows are clues.")
    expect(me.page.get_by_role("timer")).to_have_text(re.compile(r"^2:\d\d$"))
    wrong = wrong_numbers(me)[0]
    me.press(*wrong, "Submit")
    me.reads(f"{wrong} could not be it")
    captions = me.page.locator(".caption")
    expect(captions).to_have_count(4)
    for (_, hits, blows), caption in zip(read_rows(me), captions.all_inner_texts(), strict=True):
        assert (f"{hits} right and in place" in caption) == (hits > 0)
        assert (f"{blows} right but misplaced" in caption) == (blows > 0)
    assert not me.scrolls_sideways()

    late = join_race(visitor(PHONE | {"locale": "ja"}), host.link)
    assert not name_of(late).isascii()
    number = solve_round(me)
    me.sees("Cracked!")
    me.reads("1 of 2 has cracked it.")
    expect(me.page.locator("#race-answer .secret")).to_have_text(number)
    solve_round(late)
    waits_in(me, "results")
    points = host.until(lambda track: track["phase"] == "results")["racers"][0]["points"]
    me.reads(f"+{points} points")
    expect(late.page.locator("#leaders bdi", has_text=MARKUP)).to_have_text(MARKUP)
    me.press("Look back")
    me.reads("At the start, 720 numbers fitted.")

    host.hurry("results", "countdown")
    assert {len(code) for code, _, _ in read_rows(me)} == {4}
    expect(me.page.locator("dialog[open], .caption")).to_have_count(0)
    me.page.keyboard.type("n5n12")
    host.hurry("playing")
    me.sees("Not this time")
    me.page.keyboard.type("34\n")  # the rest of a number that came too late
    expect(me.page.locator("dialog[open]")).to_have_count(0)
    host.hurry("results", "countdown")
    read_rows(me)
    me.has_typed("")
    expect(me.button("5")).to_have_accessible_name("5")

    host.hurry("playing", "results", "countdown", "playing", "results", "countdown")
    me.reads("Double points!")
    me.reads("Find the number that fits every row.")
    solve_round(me)
    host.hurry("playing", "results")
    me.sees("You win!")
    expect(late.page.locator("#race-heading")).to_contain_text("2位")
    host.send("race_again", race=1)
    me.sees("You’re in!")
    waits_in(late, "lobby")

    me.press("Menu", "Leave the race", "Leave the race")
    me.sees("Join the race")
    expect(me.page.get_by_label("Name")).to_have_value(MARKUP)
    host.until(lambda track: len(track["racers"]) == 1)


def test_guesses_and_notes_outlive_a_cut_a_reload_and_a_pause(visitor, server, host):
    with Cable(server) as cable:
        me = join_race(visitor(), f"{cable.url}/r/{host.room}", "Ann")
        host.start()
        host.hurry("countdown")
        first, second, *_ = wrong_numbers(me)
        given = len(read_rows(me))
        cable.cut()
        me.reads("Connection lost. Reconnecting…")
        me.page.keyboard.type(f"n9n{first}\n{second}\n45")
        host.pause(paused=True)
        me.page.goto("about:blank")
        cable.mend()
        me.page.go_back()
        me.sees("Paused")
        expect(me.page.locator("#rows")).to_be_hidden()
        assert host.racer("Ann")["guesses"] == 0

        host.pause(paused=False)
        expect(me.page.locator("#rows .played")).to_have_count(given + 2)
        me.page.reload()
        assert [code for code, _, _ in read_rows(me)[given:]] == [first, second]
        me.has_typed("45")
        expect(me.button("9")).to_have_accessible_name("9, ruled out")
        host.until(lambda track: track["racers"][0]["guesses"] == 2)


def test_a_phone_that_lost_its_storage_is_let_in_and_later_removed(visitor, host):
    lost = join_race(visitor(), host.link, "Ann")
    host.start()
    host.hurry("countdown")
    guess(lost, wrong_numbers(lost)[0])
    rows = read_rows(lost)
    me = visitor(PHONE).open(host.link)
    ask_to_join(me, "ＡＮＮ")
    me.reads("Another racer has that name.")
    ask_to_join(me, "Ann \N{GRINNING FACE}")
    expect(me.page.locator("#name-problem")).to_contain_text("big screen")
    host.send("race_settings", locked=True)
    lost.page.close()
    me.sees("This race is locked")

    for accept in (False, True):
        code = ask_for_seat(me, "Ann")
        host.send("admit", knock=code, accept=accept)
        if not accept:
            me.reads("You have not been let in.")
    assert read_rows(me) == rows

    again = me.new_tab().open(host.link)  # as when the QR code is scanned a second time
    assert read_rows(again) == rows
    me.press("Play here instead")
    assert read_rows(me) == rows
    host.send("race_remove", racer=host.racer("Ann")["id"])
    me.reads("The host has removed you.")
    me.page.reload()
    me.reads("The host has removed you.")


@pytest.mark.slow
def test_a_full_race_says_so_until_a_seat_comes_free_and_a_closed_one_says_so(visitor, tmp_path):
    with Server(tmp_path / "rooms.db") as server, Host(server.url) as host, ExitStack() as racers:
        for number in range(MOST_RACERS):
            line = racers.enter_context(Line(server.url))
            line.send("race_join", room=host.room, token=line.token, name=f"Racer {number}")
        me = visitor().open(host.link)
        me.sees("This race is full")
        line.send("leave")
        ask_to_join(me)
        me.reads("100 racers here")
        host.send("leave")
        me.sees("This race is over")
