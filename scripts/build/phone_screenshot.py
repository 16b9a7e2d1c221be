"""Takes docs/images/phone.png: the page on a phone, in the middle of a game.

Run `python -m scripts.build.phone_screenshot`. It needs Chromium, as the page's tests do.
"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.bench.trials.processes import Server
from tests.page.browsing import OFFLINE, PHONE, Visitors, start_game

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "phone.png"
ROUNDS = [("1346", "3860"), ("0123", "9214"), ("7925", "7409"), ("0852", "4172")]


def main() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "rooms.db") as server,
        sync_playwright() as playwright,
    ):
        visitor = Visitors(playwright.chromium.launch(executable_path=chromium, args=OFFLINE))
        me = visitor(PHONE | {"device_scale_factor": 2}).open(server.url)
        friend = visitor().join(me.make_room())
        start_game(me, friend)
        for mine, theirs in ROUNDS:
            me.guess(mine)
            friend.guess(theirs)
        me.sees("Your turn")
        me.page.keyboard.type("n134600n05")
        me.page.screenshot(path=PICTURE, animations="disabled")


if __name__ == "__main__":
    main()
