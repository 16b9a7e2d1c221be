"""Real server processes, on loopback and free ports."""

import os
import re
import socket
import subprocess
import sys
import threading
from pathlib import Path
from typing import Self

DEADLINE = 30
_ROOT = Path(__file__).parents[3]
COMMAND = [sys.executable, "-m", "hitblow_server"]

CROWD_FLAGS = [
    f"--max-{limit}=1000000"
    for limit in ("connections-per-address", "rooms-per-hour", "commands-per-second")
]
"""For trials in which one address plays a whole crowd, at full speed."""


def environment() -> dict[str, str]:
    """This process's variables, for a child that is to run the source beside this file."""
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(_ROOT), str(_ROOT / "server")])}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Process:
    """Runs `command` on `port`. It is ready once it prints a line that matches `READY`."""

    READY = r"\AListening on http://.+:(\d+)\n"

    def __init__(self, *command: str) -> None:
        self.port = 0
        self._command = command
        self._lines: list[str] = []

    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self) -> str:
        """Its stdout and stderr so far, over all restarts. Complete once it has been killed."""
        return "".join(self._lines)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait(DEADLINE)
        self._reader.join(DEADLINE)
        assert self.process.stdin
        assert self.process.stdout
        self.process.stdin.close()
        self.process.stdout.close()

    def restart(self) -> None:
        """On the same port and store. Kills it first if it is still running."""
        self.kill()
        self._start()

    def _spawn(self, command: list[str]) -> subprocess.Popen[str]:
        return subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment(),
            text=True,
        )

    def _start(self) -> None:
        self.process = self._spawn([*self._command, "--port", str(self.port)])
        self._listening = False
        settled = threading.Event()
        self._reader: threading.Thread = threading.Thread(
            target=self._read, args=[settled], daemon=True
        )
        self._reader.start()
        settled.wait(DEADLINE)
        if not self._listening:
            self.kill()
            raise RuntimeError(f"The server did not start:\n{self.log}")

    def _read(self, settled: threading.Event) -> None:
        for line in self.process.stdout or ():
            self._lines.append(line)
            if found := re.search(self.READY, line):
                self.port, self._listening = self.port or int(found[1]), True
                settled.set()
        settled.set()


class Server(Process):
    """A room server. It exits with its parent, even if that is killed."""

    def __init__(self, store_path: Path | str, *extra_flags: str) -> None:
        flags = ["--host", "127.0.0.1", "--store", str(store_path), "--exit-with-stdin"]
        super().__init__(*COMMAND, *flags, *extra_flags)
        self.store_path = Path(store_path)


class RedisServer(Process):
    READY = "Ready to accept connections"

    def __init__(self, program: str, folder: Path, *extra_flags: str) -> None:
        flags = ["--bind", "127.0.0.1", "--dir", str(folder), "--save", "", "--appendonly", "yes"]
        super().__init__(program, *flags, *extra_flags)
        self.port = free_port()

    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}"
