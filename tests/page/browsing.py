"""A person at the Join page, who finds things by the words and roles that players meet."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, Locator, Page, expect

from tests.needs import program

PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1024, "height": 640}}
PATIENCE_MS = 15_000
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--js-flags=--no-opt --no-maglev",  # no page lives long enough to gain from optimising
    # Its own address bar is a web page, which would be loaded afresh for each visitor, at four
    # times the cost of ours. This replaces Playwright's list, so the rest are named again.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,"
    "WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,MediaRouter,"
    "DialMediaRouteProvider,OptimizationHints,Translate,HttpsUpgrades,PaintHolding",
]
_IN_THE_MENU = {"Resign", "Leave room", "How to play", "Move to another device"}

expect.set_options(timeout=PATIENCE_MS)

# Loopback counts as secure, so take away what browsers withhold on plain http.
_PLAIN_HTTP = """
delete Navigator.prototype.clipboard;
delete Navigator.prototype.share;
delete Crypto.prototype.randomUUID;
addEventListener("securitypolicyviolation", (event) => {
  reportError(new Error(`CSP: ${event.violatedDirective} ${event.blockedURI}`));
});
"""

# Everything is laid out and can be pressed, but no time goes on pixels or on sound.
_UNPAINTED = """
const sheet = new CSSStyleSheet();
sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
document.adoptedStyleSheets = [sheet];
delete window.AudioContext;
"""
_OPEN_DIALOG_OR_BODY = "xpath=//dialog[@open] | //body[not(.//dialog[@open])]"

# The page ignores a press that comes too soon. Moving its stopwatch on saves really waiting.
_A_MOMENT_PASSES = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 3000;
  const get = () => performance.now();
  Object.defineProperty(Event.prototype, "timeStamp", { get, configurable: true });
}"""


def find_chromium() -> str:
    """The headless shell is preferred, since it starts and opens a tab with much less work."""
    return program("chromium-headless-shell", "chromium", "chromium-browser")


class Visitor:
    """One tab. `faults` gathers script errors, CSP violations, missing files, outside requests."""

    def __init__(self, page: Page, faults: list[str], *, taps: bool) -> None:
        self.page = page
        self._taps = taps
        self._faults = faults
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda request: self._check_host(request.url))
        page.on("websocket", lambda socket: self._check_host(socket.url))
        page.on("response", lambda response: self._check_file(response.url, response.status))

    def open(self, url: str) -> "Visitor":
        self.page.goto(url)
        return self

    def new_tab(self) -> "Visitor":
        return Visitor(self.page.context.new_page(), self._faults, taps=self._taps)

    def button(self, name: str) -> Locator:
        """In the open dialog, if any. A digit key's name may go on, with remarks."""
        scope = self.page.locator(_OPEN_DIALOG_OR_BODY)
        return scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}(,|$)"))

    def press(self, *names: str) -> None:
        """Opens the game's menu first, for a button that is kept there."""
        self.page.bring_to_front()  # a tab behind another draws once a second
        for name in names:
            if name in _IN_THE_MENU:
                self.button(name).or_(self.button("Menu")).first.wait_for()
                if not self.button(name).is_visible():
                    self.press("Menu")
            self.button(name).wait_for()
            self.looks()
            if self._taps:
                self.button(name).tap()
            else:
                self.button(name).click()

    def looks(self) -> None:
        """Take in what is on screen, as a person does before pressing anything."""
        self.page.evaluate(_A_MOMENT_PASSES)

    def make_room(self) -> str:
        """From `/`. Returns the link."""
        self.press("Make a room")
        self.sees("Waiting for your friend")
        return self.page.get_by_label("Link to this room").input_value()

    def join(self, link: str) -> "Visitor":
        self.open(link).press("Join")
        self.sees("Set your number")
        return self

    def ask_to_be_let_in(self) -> str:
        """Returns the request's code."""
        self.press("Ask to be let in")
        self.sees("Waiting to be let in")
        return self.page.locator("#notice-code").inner_text()

    def let_in(self) -> None:
        self.press("Let in…", "Let them in")

    def enter(self, code: str) -> None:
        """Type and submit. The keyboard serves a phone too, since taps cost far more time."""
        if self._taps:
            self.page.locator("#submit").wait_for()
            self.looks()
        self.page.keyboard.type(code + "\n")

    def set_secret(self, code: str) -> None:
        self.sees("Set your number")
        self.enter(code)

    def guess(self, code: str) -> None:
        expect(self.page.locator("#headline")).to_contain_text("Your turn")
        self.enter(code)
        expect(self.page.locator("#headline")).not_to_contain_text("Your turn")

    def sees(self, heading: str) -> None:
        expect(self.page.get_by_role("heading", name=heading, exact=True)).to_be_visible()
        self.looks()

    def reads(self, text: str) -> None:
        shown = self.page.locator("main, dialog").get_by_text(text).filter(visible=True)
        expect(shown.first).to_be_visible()
        self.looks()

    def has_rows(self, column: str, rows: list[str]) -> None:
        """Column "You" or "Friend" of the table, as it is read aloud: "0 1 2 3: 1 hit, 0 blows"."""
        nth = ["You", "Friend"].index(column) + 1
        expect(self.page.locator(f"#rows td:nth-of-type({nth}) .spoken")).to_have_text(rows)

    def has_typed(self, digits: str) -> None:
        expect(self.page.locator("#field")).to_have_text(digits)

    def scrolls_sideways(self) -> bool:
        width = self.page.evaluate("document.documentElement.scrollWidth")
        return width > self.page.viewport_size["width"]

    def _check_host(self, url: str) -> None:
        if urlsplit(url).hostname != "127.0.0.1":
            self._faults.append(f"outside request: {url}")

    def _check_file(self, url: str, status: int) -> None:
        if "/static/" in url and status >= 400:
            self._faults.append(f"{status}: {url}")


class Visitors:
    """Makes visitors, each with a browser profile of their own."""

    def __init__(self, browser: Browser) -> None:
        self.faults: list[str] = []
        self._browser = browser
        self._contexts: list[BrowserContext] = []

    def __call__(
        self, device: dict = LAPTOP, *, motion: bool = False, painted: bool = False
    ) -> Visitor:
        """Only a `painted` visitor's pages have pixels and sound."""
        context = self._browser.new_context(
            **device, reduced_motion="no-preference" if motion else "reduce"
        )
        self._contexts.append(context)
        context.add_init_script(_PLAIN_HTTP if painted else _PLAIN_HTTP + _UNPAINTED)
        return Visitor(context.new_page(), self.faults, taps=device.get("has_touch", False))

    def close(self) -> None:
        for context in self._contexts:
            context.close()


def start_game(first: Visitor, second: Visitor) -> None:
    """The first player hides 4271, and the second 0582."""
    first.set_secret("4271")
    second.set_secret("0582")
    first.sees("Your turn")
