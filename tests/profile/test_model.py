"""Whatever befalls the files, no backed-up game is lost or counted twice, and a loss is told."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from itertools import count
from random import Random

import pytest

from hitblow.play.modes import playable
from hitblow.profile.backups import list_backups
from hitblow.profile.database import Database
from hitblow.profile.files import FILE_NAME
from hitblow.profile.games import Games
from tests.profile.profiles import played
from tests.profile.windows import Window
from tests.sweeps import sweep

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs a limit on a file's size")
SEEDS = int(os.environ.get("HITBLOW_MODEL_SEEDS", 4))


def ids_in(path):
    address = f"{path.as_uri()}?immutable=1"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as db:
        return {game_id for (game_id,) in db.execute("SELECT id FROM past")}
    return set()


class Computer:
    """One profile, the things that happen to it, and what must be true of it afterwards."""

    def __init__(self, root, seed):
        self.root = root
        self.folder = root / "profile"
        self.path = self.folder / FILE_NAME
        self.rng = Random(seed)
        self.numbers = count()
        self.windows = []
        self.stored = set()
        self.backed_up = set()
        self.told = []

    def new_game(self):
        mode = self.rng.choice(["solo", "hard"])
        return played(mode, 2, self.rng.choice(["solved", "resigned"]), seed=next(self.numbers))

    def window(self):
        if not self.windows:
            self.open_a_window()
        return self.rng.choice(self.windows)

    def another_computers_profile(self):
        folder = self.root / f"elsewhere-{next(self.numbers)}"
        with closing(Database(folder)) as database:
            Games(database, playable).keep(self.new_game())
        return folder / FILE_NAME

    def open_a_window(self):
        if len(self.windows) < 2:
            self.windows.append(Window(self.folder, backs_up_at_once=self.rng.random() < 0.5))

    def play(self):
        for _ in range(self.rng.randint(1, 4)):
            game = self.new_game()
            assert self.window().ask("play", game)
            self.stored.add(game.id)

    def quit(self):
        while self.windows:
            window = self.windows.pop()
            self.told += window.ask("notices")
            window.quit()

    def kill(self):
        """Often in the middle of a write."""
        self.window().ask("play_in_haste", self.new_game())
        while self.windows:
            self.windows.pop().kill()

    def stop(self):
        self.rng.choice([self.quit, self.kill])()
        self.note_the_backups()

    def kill_a_launch(self):
        window = Window(self.folder, dies_at_step=self.rng.randrange(40))
        window.ask("records")
        window.kill()

    def launch_on_a_full_disk(self):
        self.stop()
        window = Window(self.folder, disk_is_full=True)
        assert window.ask("play", self.new_game()) is False
        self.told += window.ask("notices")
        window.quit()

    def cut_short(self, path):
        if path.exists() and path.stat().st_size:
            pages = path.stat().st_size // 512
            os.truncate(path, 512 * self.rng.randrange(pages or 1))

    def cut_the_profile_short(self):
        self.stop()
        self.cut_short(self.rng.choice([self.path, *self.folder.glob(f"{FILE_NAME}-*")]))

    def cut_a_backup_short(self):
        self.stop()
        if backups := list_backups(self.folder):
            self.cut_short(self.rng.choice(backups))
        self.backed_up.clear()  # what only that one held is now in no backup

    def delete_the_profile(self):
        if self.rng.random() < 0.5:
            self.stop()
        self.path.unlink(missing_ok=True)

    def swap_the_profile(self):
        self.stop()
        theirs = self.another_computers_profile()
        self.folder.mkdir(exist_ok=True)
        shutil.copy(theirs, self.path)
        # The player has overwritten whatever was in no backup, and nothing is left to show it.
        self.stored = (self.stored & self.backed_up) | ids_in(theirs)

    def import_records(self):
        theirs = self.another_computers_profile()
        assert self.window().ask("merge", theirs).games == 1
        self.stored |= ids_in(theirs)

    def note_the_backups(self):
        for backup in list_backups(self.folder):
            self.backed_up |= ids_in(backup)

    def check(self):
        self.stop()
        self.open_a_window()
        ids, counted = self.window().ask("records")
        self.quit()
        assert self.backed_up <= set(ids)
        assert len(set(ids)) == len(ids) == counted
        if self.stored - set(ids):
            assert any("lost" in notice or "damaged" in notice for notice in self.told)
        self.stored = set(ids)
        self.told = []


EVENTS = {
    Computer.play: 6,
    Computer.open_a_window: 2,
    Computer.quit: 1,
    Computer.kill: 1,
    Computer.kill_a_launch: 3,
    Computer.launch_on_a_full_disk: 1,
    Computer.cut_the_profile_short: 2,
    Computer.cut_a_backup_short: 1,
    Computer.delete_the_profile: 2,
    Computer.swap_the_profile: 1,
    Computer.import_records: 1,
    Computer.check: 3,
}


@pytest.mark.parametrize("seed", sweep(range(SEEDS)))
def test_any_sequence_of_mishaps(tmp_path, seed):
    computer = Computer(tmp_path, seed)
    computer.play()
    computer.quit()
    for event in computer.rng.choices(list(EVENTS), list(EVENTS.values()), k=24):
        print(event.__name__)
        event(computer)
        computer.note_the_backups()
    computer.check()


@pytest.mark.parametrize("mishap", sweep(["cut_short", "deleted", "swapped"]))
def test_a_kill_at_each_step_of_recovery(tmp_path, mishap):
    original = Computer(tmp_path / "original", seed=1)
    original.play()
    original.quit()
    original.play()
    original.kill()
    original.note_the_backups()
    if mishap == "cut_short":
        os.truncate(original.path, 5000)
    elif mishap == "deleted":
        original.path.unlink()
    else:
        original.swap_the_profile()

    for step in count():
        computer = Computer(tmp_path / str(step), seed=step)
        shutil.copytree(original.folder, computer.folder)
        computer.stored = set(original.stored)
        computer.backed_up = set(original.backed_up)
        window = Window(computer.folder, dies_at_step=step)
        survived = window.ask("records") is not None
        window.kill()
        computer.check()
        if survived:
            break
    assert step > 10
