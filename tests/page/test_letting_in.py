"""A friend who has no seat asks for it, and the other player answers."""

import pytest
from playwright.sync_api import expect

from tests.page.browsing import PHONE, start_game
from tests.page.test_seats import CATCH_PASTE
from tests.serving import Cable


def test_a_friend_who_lost_their_tab_is_let_in_finishes_and_looks_back(visitor, server):
    host = visitor().open(server.url)
    link = host.make_room()
    lost = visitor().join(link)
    start_game(host, lost)
    host.guess("0123")
    lost.page.keyboard.type("n9n")
    lost.guess("0123")
    friend = visitor(PHONE).open(link)
    friend.sees("This room is full")
    lost.page.close()

    host.page.keyboard.type("45")
    code = friend.ask_to_be_let_in()
    host.reads(f"Someone asks to be let in ({code})")
    host.page.keyboard.type("67\n")
    host.sees("Waiting for them…")
    friend.sees("Waiting to be let in")
    host.let_in()

    friend.reads("your number stays face down")
    expect(friend.page.locator("#my-secret")).to_have_text("????")
    expect(friend.button("9")).to_have_accessible_name("9, ruled out")
    friend.guess("4567")
    host.guess("1234")
    friend.guess("0124")
    host.guess("2345")
    friend.guess("4271")
    friend.sees("You win!")
    expect(friend.page.locator("#my-secret")).to_have_text("0582")

    friend.press("Look back")
    friend.reads("At the start, 5,040 numbers fitted.")
    lines = friend.page.locator(".look-back li")
    expect(lines).to_contain_text(["1,260 numbers still fitted", "", "broke rows 1, 2", "Solved!"])
    friend.press("Done", "Copy result")
    friend.reads("Result copied.")
    friend.page.evaluate(CATCH_PASTE)
    friend.page.keyboard.press("ControlOrMeta+v")
    assert friend.page.evaluate("pasted").splitlines() == [
        "Hit and Blow · Brilliant! Solved in 4",
        "⚪⚪⚫⚫",
        "🟡⚪⚫⚫",
        "⚪⚪⚪⚫",
        "🟡🟡🟡🟡",
    ]


def test_the_first_holder_takes_a_seat_back_and_is_told(visitor, server):
    host = visitor().open(server.url)
    link = host.make_room()
    with Cable(server) as cable:
        holder = visitor().join(f"{cable.url}/r/{link[-8:]}")
        start_game(host, holder)
        host.guess("0123")
        cable.cut()
        holder.page.keyboard.type("n3n")
        asker = visitor().open(link)
        asker.ask_to_be_let_in()
        host.press("Let in…", "Keep out")
        asker.reads("You have not been let in.")
        asker.ask_to_be_let_in()
        host.let_in()
        asker.sees("Your turn")
        asker.page.keyboard.type("n7n")
        asker.guess("4567")

        cable.mend()
        holder.reads("let someone in to your seat")
        holder.press("Play here instead")
        holder.reads("It is yours again. The notes made here gave way")
        expect(holder.page.locator("#my-secret")).to_have_text("0582")
        asker.reads("Your seat has gone to someone else.")


@pytest.mark.slow
def test_the_maker_gives_a_held_seat_to_the_real_friend_before_the_first_guess(visitor, server):
    host = visitor().open(server.url)
    link = host.make_room()
    squatter = visitor().join(link)
    squatter.set_secret("9876")
    friend = visitor().open(link)
    friend.ask_to_be_let_in()
    host.press("Let in…")
    friend.press("Stop asking")
    expect(host.page.locator("#knock")).to_be_hidden()
    friend.ask_to_be_let_in()
    host.let_in()
    squatter.reads("Your seat has gone to someone else.")

    host.set_secret("4271")
    host.sees("Your friend is choosing…")
    host.enter("0582")
    host.reads("Keep this page open")
    friend.set_secret("0582")
    host.sees("Solved!")
