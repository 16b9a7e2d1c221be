"""A stand-in for cloudflared, and the guard that keeps every test from the real one."""

import json
import os
import shlex
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from hitblow.tunnel import log
from hitblow.tunnel.program import PROGRAM_VARIABLE, RELEASE_VARIABLE
from tests.github import Releases
from tests.serving import DEADLINE

# No program is there, and no other is then looked for. Child processes inherit this.
os.environ[PROGRAM_VARIABLE] = "no-such-program"
os.environ[RELEASE_VARIABLE] = "http://127.0.0.1:9/"

_SCRIPT = Path(__file__).with_name("cloudflared_stand_in.py")


def wait_until(condition):
    deadline = time.monotonic() + DEADLINE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class StandIn:
    def __init__(self, folder):
        self.folder, self.path = folder, folder / "cloudflared"
        folder.mkdir()
        (folder / "starts").touch()
        self.behave("works")

    def behave(self, behaviour):
        """From its next start. This also installs it again."""
        assert behaviour in ("works", "no-internet", "refused", "never-connects")
        (self.folder / "behaviour").write_text(behaviour)
        command = shlex.join([sys.executable, "-IS", str(_SCRIPT), str(self.folder)])
        self.path.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        self.path.chmod(0o755)

    def uninstall(self):
        self.path.unlink()

    @property
    def starts(self):
        """The `pid`, `url`, `arguments` and `settings` of each start so far."""
        return [json.loads(line) for line in (self.folder / "starts").read_text().splitlines()]

    def processes(self):
        alive = []
        for start in self.starts:
            with suppress(psutil.Error):
                process = psutil.Process(start["pid"])
                if str(self.folder) in process.cmdline():
                    alive.append(process)
        return alive

    def running(self):
        return bool(self.processes())

    def drop(self):
        """The program dies."""
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def cut(self):
        """The program stays alive, but loses its connection."""
        (self.folder / f"cut-{self.starts[-1]['pid']}").touch()

    def mend(self):
        (self.folder / f"cut-{self.starts[-1]['pid']}").unlink()


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """In this process, a new link is given out with little delay."""
    if sys.platform == "win32":
        pytest.skip("The stand-in for cloudflared is started by a shell script")
    stand_in = StandIn(tmp_path / "stand-in")
    monkeypatch.setenv("PATH", str(stand_in.folder), prepend=os.pathsep)
    monkeypatch.setenv(PROGRAM_VARIABLE, str(stand_in.path))
    monkeypatch.setattr(log, "SETTLE_SECONDS", 0.1)
    yield stand_in
    stand_in.drop()


@pytest.fixture
def github(cloudflared, monkeypatch):
    """No cloudflared is installed, and the stand-in is the latest release."""
    with Releases(cloudflared.path.read_bytes()) as releases:
        cloudflared.uninstall()
        monkeypatch.setenv(RELEASE_VARIABLE, releases.url)
        yield releases
