"""Time a visit to a room's link, up to a usable Join button, on a throttled link.

The argument is a checkout of another release, to measure beside this one.
"""

import argparse
import shutil
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.bench.trials.processes import CROWD_FLAGS, Process

ROOT = Path(__file__).parents[2]
# "Slow 4G" in Chrome's developer tools, in milliseconds and bytes a second.
SLOW_4G = {
    "offline": False,
    "latency": 562.5,
    "downloadThroughput": 180_000,
    "uploadThroughput": 84_375,
}
_JOIN = "#notice-choices button"
_RUN_SERVER = """import runpy, sys
checkout = sys.argv.pop(1)
sys.path[:0] = checkout, checkout + "/server"
runpy.run_module("hitblow_server", run_name="__main__")"""


class Traffic:
    """Counts the HTTP responses that cross a tab's network, and their bytes with headers."""

    def __init__(self, page: Page) -> None:
        self.devtools = page.context.new_cdp_session(page)
        self.sizes: list[int] = []
        self.devtools.on("Network.loadingFinished", self._count)
        self.devtools.send("Network.enable")

    def _count(self, event: dict[str, Any]) -> None:
        if size := int(event["encodedDataLength"]):  # nothing, if it came from the cache
            self.sizes.append(size)


@dataclass(frozen=True)
class Visit:
    """The wait for Join, and everything that the screen with that button fetched."""

    seconds: float
    requests: int
    kilobytes: float


def visit(page: Page, link: str) -> Visit:
    traffic = Traffic(page)
    traffic.devtools.send("Network.emulateNetworkConditions", SLOW_4G)
    started = time.perf_counter()
    page.goto(link, wait_until="commit")
    page.wait_for_function("join => document.querySelector(join)?.checkVisibility()", arg=_JOIN)
    seconds = time.perf_counter() - started
    page.wait_for_function("() => [...document.images].every((picture) => picture.complete)")
    page.evaluate("document.fonts.ready")
    page.close()
    return Visit(seconds, len(traffic.sizes), sum(traffic.sizes) / 1000)


def make_room(browser: Browser, url: str) -> str:
    host = browser.new_page()
    host.goto(url)
    while not host.locator("#invitation").is_visible():  # it ignores a press that comes too soon
        host.wait_for_timeout(1000)
        if host.locator("#make-room").is_visible():
            host.click("#make-room")
    link = host.input_value("#link")
    host.close()
    return link


def report(name: str, visits: list[Visit]) -> None:
    seconds = median(each.seconds for each in visits)
    last = visits[-1]
    print(f"  {name}: {seconds:.2f} s, {last.requests} requests, {last.kilobytes:.1f} kB")


def measure(browser: Browser, checkout: Path, rounds: int) -> None:
    with TemporaryDirectory() as folder:
        flags = ["--host", "127.0.0.1", "--store", f"{folder}/rooms", "--exit-with-stdin"]
        command = [sys.executable, "-B", "-c", _RUN_SERVER, str(checkout)]
        with Process(*command, *flags, *CROWD_FLAGS) as server:
            link = make_room(browser, server.url)
            for locale in "en", "ja":
                first = []
                later = []
                for _ in range(rounds):
                    with browser.new_context(locale=locale) as context:
                        first.append(visit(context.new_page(), link))
                        later.append(visit(context.new_page(), link))
                report(f"{locale}, first visit", first)
                report(f"{locale}, later visit", later)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", type=Path, nargs="*")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for checkout in ROOT, *arguments.baseline:
            print(checkout)
            measure(browser, checkout.resolve(), arguments.rounds)


if __name__ == "__main__":
    main()
