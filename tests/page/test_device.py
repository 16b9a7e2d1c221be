"""What the page asks of a phone: its screen, its sound and its browser."""

import pytest
from playwright.sync_api import expect

from tests.page.browsing import PHONE, start_game

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
WATCH = """
window.locks = 0;
window.resumed = 0;
Object.defineProperty(navigator, "wakeLock", { value: {
  async request() {
    if (window.refuses) throw new Error();
    locks++;
    return { release: () => locks-- };
  },
} });
AudioContext.prototype.resume = () => resumed++;
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


def test_the_screen_stays_on_during_a_game_and_sound_returns_after_a_lock(server, visitor):
    maker, phone = visitor().open(server.url), visitor(PHONE, painted=True)
    phone.page.add_init_script(WATCH)
    start_game(maker, phone.join(maker.make_room()))
    assert phone.page.evaluate("locks") == 1
    phone.page.evaluate("hide(true)")
    assert phone.page.evaluate("resumed = 0; locks") == 0
    phone.page.evaluate("hide(false)")
    assert phone.page.evaluate("[locks, resumed]") == [1, 1]
    phone.page.evaluate("hide(true); refuses = true; hide(false)")
    assert phone.page.evaluate("refuses = false; locks") == 0
    phone.press("1")
    assert phone.page.evaluate("locks") == 1
    maker.press("Resign", "Resign")
    phone.button("Rematch (swap sides)").wait_for()
    assert phone.page.evaluate("locks") == 0


@pytest.mark.parametrize("app", ["Safari Line/15.1.0", "", "Version/18.0 Safari/604.1"])
def test_inside_a_chat_app_it_suggests_the_browser(server, visitor, app):
    link = visitor().open(server.url).make_room()
    phone = visitor(PHONE | {"user_agent": f"{IPHONE} {app}"}).open(link)
    phone.sees("You’re invited to play")
    expect(phone.page.get_by_text("may forget your game")).to_be_visible(
        visible="Version" not in app
    )
    if "Line" in app:
        with phone.page.expect_request(f"{link}?openExternalBrowser=1"):
            phone.page.get_by_role("link", name="Open in my browser").tap()
        phone.press("Join")
        phone.sees("Set your number")


def test_the_offline_copy_of_version_1_1_is_dropped(server, visitor):
    me = visitor().open(server.url)
    me.page.evaluate("caches.open('page').then((copy) => copy.add('/'))")
    me.page.reload()
    me.sees("Play a friend")
    assert me.page.evaluate("caches.keys()") == []
