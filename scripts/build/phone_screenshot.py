"""Takes phone.png and race-phone.png in docs/images: the page on a phone, in a duel and a race.

Run `python -m scripts.build.phone_screenshot`. It needs Chromium, as the page's tests do.
"""

import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.bench.trials.processes import Server
from tests.page.browsing import OFFLINE, PHONE, Visitors, start_game
from tests.page.race_host import Host, Line
from tests.page.racing import fitting_numbers, guess, join_race, read_rows

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SHARP_PHONE = PHONE | {"device_scale_factor": 2}
OTHER_RACERS = ["Aiko", "Ben", "Cleo", "Dev", "Eli"]
ROUNDS = [("1346", "3860"), ("0123", "9214"), ("7925", "7409"), ("0852", "4172")]


def main() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "rooms.db") as server,
        sync_playwright() as playwright,
    ):
        visitor = Visitors(playwright.chromium.launch(executable_path=chromium, args=OFFLINE))
        photograph_duel(visitor, server)
        photograph_race(visitor, server)


def photograph_duel(visitor: Visitors, server: Server) -> None:
    me = visitor(SHARP_PHONE, painted=True).open(server.url)
    friend = visitor().join(me.make_room())
    start_game(me, friend)
    for mine, theirs in ROUNDS:
        me.guess(mine)
        friend.guess(theirs)
    me.sees("Your turn")
    me.page.keyboard.type("n134600n05")
    me.page.screenshot(path=IMAGES / "phone.png", animations="disabled")


def photograph_race(visitor: Visitors, server: Server) -> None:
    """Round 1, after a near miss."""
    with Host(server.url) as host, ExitStack() as others:
        tall_phone = SHARP_PHONE | {"viewport": {"width": 390, "height": 664}}
        me = join_race(visitor(tall_phone, painted=True), host.link, "Clever Otter")
        for name in OTHER_RACERS:
            line = others.enter_context(Line(server.url))
            line.send("race_join", room=host.room, token=line.token, name=name)
        host.start()
        host.hurry("countdown")
        candidates = fitting_numbers(read_rows(me))
        turned_round = (number[::-1] for number in candidates)
        guess(me, next(number for number in turned_round if number not in candidates))
        me.page.keyboard.type(fitting_numbers(read_rows(me))[0][:2])
        me.page.screenshot(path=IMAGES / "race-phone.png", animations="disabled")


if __name__ == "__main__":
    main()
