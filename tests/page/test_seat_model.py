import pytest
from playwright.sync_api import expect

from tests.seat_model import Model
from tests.sweeps import sweep


class Browser:
    FRIENDS_TURN = "Your friend is thinking"

    def __init__(self, visitor):
        self._me, self._page = visitor, visitor.page
        self.opened = False

    @property
    def token(self):
        return self._page.evaluate("history.state.token")

    def open(self, link):
        self._me.open(link)
        self.opened = True

    def join(self, link):
        self._me.join(link)
        self.opened = True

    def until(self, words):
        self._me.reads(words)

    def until_seated(self):
        expect(self._page.locator("#game")).to_be_visible()
        expect(self._page.locator("#banner")).to_be_hidden()

    def is_elsewhere(self):
        self._me.sees("Your game is open elsewhere")

    def is_turned_out(self):
        self._me.reads("Your seat has gone to someone else.")

    def own_number(self):
        shown = self._page.locator("#my-secret").text_content()
        return None if "?" in shown else shown

    def is_idle(self):
        return self._page.evaluate("unanswered() === 0")

    def rows(self):
        rows = [self._page.locator(f"#rows .{side} .spoken") for side in ("friend", "me")]
        return [[text[:7].replace(" ", "") for text in side.all_text_contents()] for side in rows]

    def ruled_out(self):
        return set(self._page.locator(".key[data-anywhere=out]").all_text_contents())

    def enter(self, code):
        self._me.looks()
        for key in [*["Backspace"] * 4, *code, "Enter"]:
            self._page.keyboard.press(key)

    def rule_out(self, digit):
        self._page.keyboard.type(f"n{digit}n")

    def wake(self):
        self._page.evaluate("void dispatchEvent(new Event('online'))")

    def reload(self, between):
        self._page.goto("about:blank")
        between()
        self._page.go_back()

    def close(self):
        self._page.goto("about:blank")
        self.opened = False

    def ask(self, link):
        self.open(link)
        return self._me.ask_to_be_let_in()

    def let_in(self, request_id):
        self._me.reads(request_id)
        self._me.let_in()

    def take_back(self):
        self._me.press("Play here instead")

    def resign(self):
        self._me.press("Resign", "Resign")

    def leave(self):
        self._me.press("Leave room", "Resign and leave")
        self._me.sees("Play a friend")  # or `wake` could meet the page as it goes


# Counts the commands on the newest socket that have had no answer.
WATCH_THE_SOCKET = r"""
let open = new Set();
window.unanswered = () => open.size;
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    open = new Set();
    this.addEventListener("message", ({ data }) => open.delete(/^43(\d+)/.exec(data)?.[1]));
  }
  send(frame) {
    if (frame.startsWith("42")) open.add(/^42(\d+)/.exec(frame)[1]);
    super.send(frame);
  }
};
"""


@pytest.mark.parametrize("seed", sweep(range(10, 13)))
def test_a_seat_comes_through_any_sequence_whole(launch, server, visitor, seed):
    def new_device():
        me = visitor()
        me.page.add_init_script(WATCH_THE_SOCKET)
        return Browser(me)

    Model(seed, launch, server, new_device).play(14)
