"""Measure a profile of 10,000 games: the launch, and how long the window waits for a slow disk.

Needs Linux and git. Release 1.1 and today's code take turns, each on a profile that it wrote.
"""

import os
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.bench.game import released

RELEASE_1_1 = "fecebac"
_ROOT = Path(__file__).parents[2]
_LAUNCHES = 25

# Each script runs in either release, with the profile's folder as its argument.
_FILL = """
import sys
from pathlib import Path
from msgspec.structs import replace
from scripts.driver import Driver
driver = Driver((1280, 800), 1, Path(sys.argv[1]))
driver.app.start_named("solo")
for guess in "0123", "4567", "8901", "2345", driver.match._game.secrets[1]:
    driver.enter(guess)
game, games = driver.match._record(), driver.app.player.games
for number in range(9_999):
    games.keep(replace(game, id=f"{number:032x}"))
    games.close()
driver.close()
for _ in range(3):  # so that there are as many backups as one day leaves
    Driver((1280, 800), 1, Path(sys.argv[1])).close()
"""
_LAUNCH = """
import os, sys, time
began = time.perf_counter()
def report(_):
    print(time.perf_counter() - began, flush=True)
    os._exit(0)
class Hook:
    \"\"\"Ends the process at the menu's frame, without importing pygame any earlier.\"\"\"
    def find_spec(self, name, *_):
        if name == "hitblow.ui.launch":
            sys.meta_path.remove(self)
            from hitblow.ui.app import App
            App.start_workers = report
sys.meta_path.insert(0, Hook())
from hitblow.cli import main
main(["--size=1280x800", "--data-dir", sys.argv[1]])
"""
_REOPEN = """
import sys
from pathlib import Path
from hitblow.profile.database import Database
Database(Path(sys.argv[1])).close()  # as a clean quit does, so that release 1.1 seals its file
"""
_PLAY = """
import sys, time
from pathlib import Path
from scripts.driver import Driver
driver = Driver((1280, 800), 1, Path(sys.argv[1]))
waits = []
def slow_disk(event, values):
    \"\"\"Each opening of the profile takes 100 ms, on whichever thread does it.\"\"\"
    if event in ("open", "sqlite3.connect") and "profile" in Path(str(values[0])).name:
        time.sleep(0.1)
def writes_so_far():
    return int(Path("/proc/thread-self/io").read_text().split("syscw: ")[1].split()[0])
driver.app.start_named("solo")
driver.settle()
sys.addaudithook(slow_disk)
writes = writes_so_far()
for _ in range(20):
    driver.app.start_named("solo")
    for guess in "0123", "4567", driver.match._game.secrets[1]:
        driver.hurry(*guess)
        driver.look()
        began = time.perf_counter()
        driver.hurry("return")
        waits.append(time.perf_counter() - began)
        time.sleep(0.1)
print(writes_so_far() - writes, max(waits))
driver.close()
"""


def run(code: Path, script: str, folder: Path) -> list[float]:
    """The figures that a script prints."""
    environment = os.environ | {
        "PYTHONPATH": str(code),
        "PYTHONPYCACHEPREFIX": str(folder.parent / "bytecode"),
        "PYTHONDONTWRITEBYTECODE": "",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }
    command = [sys.executable, "-P", "-c", script, str(folder)]
    output = subprocess.check_output(command, env=environment, text=True)
    return [float(figure) for figure in output.split()]


def main() -> None:
    with released(RELEASE_1_1) as release, TemporaryDirectory() as scratch:
        codes = {"release 1.1": release, "today": _ROOT}
        folders = {name: Path(scratch, name) for name in codes}
        launches: dict[str, list[float]] = {name: [] for name in codes}
        for name, code in codes.items():
            run(code, _FILL, folders[name])
        for _ in range(_LAUNCHES):
            for name, code in codes.items():
                launches[name] += run(code, _LAUNCH, folders[name])
                run(code, _REOPEN, folders[name])
        for name, code in codes.items():
            launch = 1000 * statistics.median(launches[name])
            writes, longest = run(code, _PLAY, folders[name])
            print(f"{name}: launch to the menu {launch:.0f} ms")
            print(f"  60 guesses: {writes:.0f} writes by the window's thread")
            print(f"  the longest frame of a guess: {1000 * longest:.0f} ms")


if __name__ == "__main__":
    main()
