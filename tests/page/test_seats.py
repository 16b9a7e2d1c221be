"""Links, and keeping a seat through reloads, closed tabs and a failing network."""

from playwright.sync_api import expect

from tests.page.browsing import start_game
from tests.serving import Cable

RECONNECTING = "Connection lost. Reconnecting…"
CATCH_PASTE = 'addEventListener("paste", (event) => pasted = event.clipboardData.getData("text"))'
BLOCK_STORAGE = """
Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });
"""


def test_a_link_is_copied_on_plain_http_and_says_why_it_no_longer_works(visitor, server):
    maker = visitor().open(server.url)
    link = maker.make_room()
    maker.press("Copy link")
    maker.reads("Link copied.")
    maker.page.evaluate(CATCH_PASTE)
    maker.page.keyboard.press("ControlOrMeta+v")
    assert maker.page.evaluate("pasted") == link
    expect(maker.button("Share")).to_be_hidden()

    maker.press("Close room", "Close the room")
    maker.sees("Play a friend")
    maker.open(link).sees("This room was closed")
    maker.open(f"{server.url}/r/22222222").sees("No such room")


def test_each_tab_keeps_its_own_seat(visitor, server):
    first = visitor().open(server.url)
    link = first.make_room()
    second = first.new_tab().open(server.url)
    second.page.evaluate("localStorage.clear()")  # as if the tab were the friend's
    second.join(link)
    start_game(first, second)
    first.guess("0123")
    visitor().open(link).sees("This room is full")

    first.page.reload()
    first.has_rows("You", ["0 1 2 3: 1 hit, 1 blow"])
    second.page.close()
    first.reads("Your friend is away")
    second = first.new_tab().open(link)
    second.sees("Your turn")

    third = first.new_tab().open(link)
    third.press("Back to my seat")
    third.sees("Your turn")
    second.sees("Your game is open elsewhere")
    second.press("Play here instead")
    third.sees("Your game is open elsewhere")
    second.guess("4217")
    first.has_rows("Friend", ["4 2 1 7: 2 hits, 2 blows"])


def test_no_move_is_lost_to_a_cut_a_stall_or_a_restart_even_without_storage(visitor, server):
    with Cable(server) as cable:
        me = visitor()
        me.page.add_init_script(BLOCK_STORAGE)
        me.page.clock.install()
        me.open(cable.url)
        room = me.make_room().rpartition("/")[2]
        me.page.reload()
        me.sees("Waiting for your friend")

        def cut():
            cable.cut()
            me.reads(RECONNECTING)

        def mend():
            cable.mend()
            me.page.clock.fast_forward(5_000)
            expect(me.page.locator("#banner")).to_be_hidden()

        cable.cut()
        me.reads("Cannot reach the server.")
        friend = visitor().join(f"{server.url}/r/{room}")
        friend.reads("Your friend is away")
        mend()
        me.sees("Set your number")

        cut()
        me.set_secret("4271")
        mend()
        friend.set_secret("0582")
        me.sees("Your turn")

        cut()
        me.enter("0123")
        me.sees("Sending 0123…")
        mend()
        friend.guess("4217")
        me.sees("Your turn")

        cable.stall()
        me.page.clock.fast_forward(25_000)
        me.reads(RECONNECTING)
        me.enter("4567")
        mend()
        friend.has_rows("Friend", ["0 1 2 3: 1 hit, 1 blow", "4 5 6 7: 1 hit, 0 blows"])

        server.restart()
        friend.guess("4271")
        me.sees("Your friend wins")

        cut()
        me.press("Rematch (swap sides)")
        mend()
        friend.reads("Your friend wants a rematch!")
