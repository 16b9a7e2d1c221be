"""Runs cloudflared, and watches it from a thread."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import IO

from hitblow.tunnel import keeper, program
from hitblow.tunnel.log import TunnelLog
from hitblow.tunnel.states import Down, Opening, Trouble, TunnelState

_LOOK_SECONDS = 0.05
_PARTING_SECONDS = 2


class Tunnel:
    """One attempt at a tunnel. No method waits, and `Down` is final."""

    def __init__(self) -> None:
        self._state: TunnelState = Opening()
        self._closed = Event()
        self._log = TunnelLog(time.monotonic())
        self._log_lock = Lock()

    @property
    def state(self) -> TunnelState:
        if self._closed.is_set() and not isinstance(self._state, Down):
            return Down(Trouble.DROPPED)
        return self._state

    def start(self, server_url: str) -> None:
        if not self._closed.is_set():
            Thread(target=self._run, args=(server_url,), name="tunnel", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self, server_url: str) -> None:
        if not (path := program.find_program()):
            self._become(Down(Trouble.NOT_INSTALLED))
            return
        try:
            child = subprocess.Popen(
                [sys.executable, "-I", keeper.__file__, path, *program.arguments(server_url)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env=program.environment(),
                encoding="utf-8",
                errors="replace",
                creationflags=keeper.NO_CONSOLE,
                start_new_session=True,  # a group of its own, which Ctrl+C does not reach
            )
        except OSError as error:
            self._become(Down(Trouble.NEVER_CONNECTED, error.strerror or ""))
            return
        reader = Thread(target=self._read, args=(child.stderr,), daemon=True)
        reader.start()
        try:
            self._watch(child)
        finally:
            _end(child)
        reader.join(_PARTING_SECONDS)  # its last lines say why it ended
        self._become(self._log.ending())

    def _watch(self, child: subprocess.Popen[str]) -> None:
        while not self._closed.wait(_LOOK_SECONDS) and child.poll() is None:
            with self._log_lock:
                state = self._log.state(time.monotonic())
            if isinstance(state, Down):
                return
            self._become(state)

    def _read(self, lines: IO[str]) -> None:
        with lines:
            for line in lines:
                with self._log_lock:
                    self._log.read(line, time.monotonic())

    def _become(self, state: TunnelState) -> None:
        if not self._closed.is_set():
            self._state = state


def _end(child: subprocess.Popen[str]) -> None:
    assert child.stdin
    child.stdin.close()
    with suppress(subprocess.TimeoutExpired):
        child.wait(_PARTING_SECONDS)
    if sys.platform != "win32" and child.returncode != 0:  # the keeper itself was killed
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
