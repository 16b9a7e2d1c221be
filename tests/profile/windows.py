"""A window's use of the profile, in a process of its own that can be killed at any step."""

import os
import sys
from contextlib import ExitStack, suppress
from itertools import count

from hitblow.play.modes import playable
from hitblow.profile import profile_file
from hitblow.profile.database import Database
from hitblow.profile.games import Games
from hitblow.profile.transfer import merge_copy, read_copy
from tests.forking import PROCESSES
from tests.profile.profiles import full_disk, notices_of

_FILE_EVENTS = {"open", "os.rename", "os.remove", "sqlite3.connect"}


class Window:
    """Each method returns None if the process has been killed."""

    def __init__(self, folder, dies_at_step=None, disk_is_full=False, backs_up_at_once=False):
        self._pipe, its_end = PROCESSES.Pipe()
        setting = its_end, folder, dies_at_step, disk_is_full, backs_up_at_once
        self._process = PROCESSES.Process(target=_serve, args=setting, daemon=True)
        self._process.start()
        its_end.close()

    def ask(self, command, *values):
        with suppress(EOFError, OSError):
            self._pipe.send((command, values))
            assert self._pipe.poll(30), f"No answer to {command}"
            return self._pipe.recv()
        return None

    def quit(self):
        self.ask("quit")
        self.kill()

    def kill(self):
        self._process.kill()
        self._process.join()
        self._pipe.close()


class _Commands:
    def __init__(self, folder):
        self._database = Database(folder)
        self._games = Games(self._database, playable)

    def play(self, game):
        """Returns whether the game was stored."""
        self._games.keep(game)
        self._database.wait_until_stored()
        return self._database.all_stored

    def play_in_haste(self, game):
        self._games.keep(game)

    def merge(self, path):
        return merge_copy(self._database.folder, read_copy(path, playable))

    def notices(self):
        return notices_of(self._database)

    def records(self):
        """The ids of the past games, and how many games the totals count."""
        ids = [past.game.id for past in self._games.past(0, 9999)]
        return ids, sum(tally.games for _, tally in self._games.tallies())

    def quit(self):
        self._database.close()


def _serve(pipe, folder, dies_at_step, disk_is_full, backs_up_at_once):
    steps = count()

    def die_on_time(event, _):
        if event in _FILE_EVENTS and next(steps) == dies_at_step:
            os._exit(9)

    if backs_up_at_once:
        profile_file.BACKUP_SECONDS = 0
    with ExitStack() as conditions:
        if disk_is_full:
            conditions.enter_context(full_disk())
        sys.addaudithook(die_on_time)
        commands = _Commands(folder)
        while True:
            command, values = pipe.recv()
            pipe.send(getattr(commands, command)(*values))
