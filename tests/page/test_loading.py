"""What a visit costs, and what happens when a file does not arrive. Both need a fresh bundle."""

import pytest
from playwright.sync_api import expect

from hitblow_server.net.page_files import bundle_is_fresh
from scripts.bench.page import Traffic
from tests.page.browsing import PHONE
from tests.page.race_host import Host
from tests.page.racing import join_race, solve_round
from tests.sweeps import sweep

pytestmark = pytest.mark.skipif(
    not bundle_is_fresh(), reason="the bundle is stale: run `python -m scripts.build.page`"
)

MOST_REQUESTS = 10
MOST_BYTES = 300_000
TRYING_AGAIN = {"en": "Trying again…", "ja": "もう一度試しています…"}


def press(player, selector):
    """By id, so that it works in any language."""
    player.page.locator(selector).first.wait_for()
    player.looks()
    player.page.locator(selector).first.click()


def enter(player, digits):
    expect(player.page.locator("#submit")).to_be_visible()
    player.looks()
    player.page.keyboard.type(digits + "\n")


@pytest.mark.parametrize("locale", sweep(["ja", "en"]))
def test_a_whole_game_fits_the_budget_and_a_later_visit_is_nearly_free(visitor, server, locale):
    host = visitor()
    me = visitor(PHONE | {"locale": locale}, painted=True)
    traffic = Traffic(me.page)
    me.open(host.open(server.url).make_room())
    me.page.wait_for_function("() => [...document.images].every((picture) => picture.complete)")
    # Whether a fallback font is fetched depends on the system's own, so take the worst case.
    me.page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
    press(me, "#notice-choices button")
    enter(me, "0582")
    host.set_secret("4271")
    host.guess("0123")
    expect(me.page.locator("#rows td:nth-of-type(2) .spoken")).to_have_count(1)
    enter(me, "4271")
    expect(me.page.locator("#ending")).to_be_visible()
    assert 3 < len(traffic.sizes) <= MOST_REQUESTS
    assert sum(traffic.sizes) <= MOST_BYTES

    traffic.sizes.clear()
    me.page.reload()
    expect(me.page.locator("#ending")).to_be_visible()
    assert len(traffic.sizes) == 1
    assert traffic.sizes[0] < 1000


def test_a_race_fits_the_budget_in_the_heaviest_language(visitor, server):
    me = visitor(PHONE | {"locale": "ja"}, painted=True)
    traffic = Traffic(me.page)
    with Host(server.url) as host:
        join_race(me, host.link)
        me.page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
        host.start()
        host.hurry("countdown")
        solve_round(me)
    assert 3 < len(traffic.sizes) <= MOST_REQUESTS
    assert sum(traffic.sizes) <= MOST_BYTES


@pytest.mark.parametrize(
    ("name", "locale", "chosen"),
    [("main.js", "en", "en"), ("main.js", "en", "ja"), ("ja.json", "ja", "ja")],
)
def test_a_refused_or_cut_file_is_admitted_and_fetched_again(browser, server, name, locale, chosen):
    faults = [lambda route: route.abort(), lambda route: route.fulfill(status=429, json={})]

    def unreliable(route):
        if faults:  # after these, the file is held back until the test has read the message
            faults.pop()(route)

    with browser.new_context(locale=locale) as context:
        context.add_init_script(f"""localStorage.setItem("hitblow.language", '"{chosen}"')""")
        page = context.new_page()
        page.route(f"**/{name}", unreliable)
        with page.expect_event("requestfailed", lambda request: not faults):
            page.goto(server.url)
        expect(page.get_by_text(TRYING_AGAIN[chosen])).to_be_visible()
        page.unroute(f"**/{name}")
        expect(page.locator("#make-room")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", chosen)
        expect(page.locator("#loading")).to_be_hidden()


def test_a_cut_picture_is_fetched_again(visitor, server):
    me = visitor()
    me.page.route("**/sample-game.webp", lambda route: route.abort(), times=1)
    me.open(server.url).sees("Play a friend")
    me.page.wait_for_function("() => document.querySelector('#sample img').naturalWidth > 0")
