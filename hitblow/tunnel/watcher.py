"""Runs cloudflared, and watches it from a thread."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event, Lock, Thread
from typing import IO

from hitblow.system.children import start_child
from hitblow.tunnel import program
from hitblow.tunnel.log import TunnelLog
from hitblow.tunnel.states import Down, Failed, Fetching, Opening, Trouble, TunnelState

_LOOK_SECONDS = 0.05
_PARTING_SECONDS = 2
_MAY_BE_THE_PROGRAM = Trouble.CANNOT_RUN, Trouble.REFUSED, Trouble.NEVER_CONNECTED
"""The troubles that an old or damaged cloudflared could cause."""


class Tunnel:
    """One attempt at a tunnel. No method waits, and `Down` is final."""

    def __init__(self, data_folder: Path, may_fetch: bool = False) -> None:
        self._folder = data_folder
        self._may_fetch = may_fetch
        self._state: TunnelState = Fetching() if may_fetch else Opening()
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
        try:
            arguments = self._find_or_fetch(), *program.arguments(server_url)
            if self._closed.is_set():
                return
            self._log = TunnelLog(time.monotonic())  # a download does not use up its time
            child = start_child(
                "hitblow.tunnel.keeper",
                *arguments,
                env=program.environment(),
                encoding="utf-8",
                start_new_session=True,  # a group of its own, which Ctrl+C does not reach
            )
        except Failed as failure:
            self._set_state(failure.down)
            return
        except OSError as error:
            self._set_state(Down(Trouble.NEVER_CONNECTED, error.strerror or ""))
            return
        reader = Thread(target=self._read, args=(child.stdout,), daemon=True)
        reader.start()
        try:
            self._watch(child)
        finally:
            _end(child)
        reader.join(_PARTING_SECONDS)  # its last lines say why it ended
        with self._log_lock:  # the reader may have outlasted the wait
            down = self._log.ending()
        suspect = down.trouble in _MAY_BE_THE_PROGRAM and not program.installed_program()
        self._set_state(replace(down, new_copy_may_help=suspect))

    def _find_or_fetch(self) -> str:
        if self._may_fetch and not program.installed_program():
            from hitblow.tunnel.fetch import fetch

            fetch(program.fetched_program(self._folder), self._set_state, self._closed)
        path = program.find_program(self._folder)
        if not path:
            raise Failed(Trouble.NOT_INSTALLED)
        return path

    def _watch(self, child: subprocess.Popen[str]) -> None:
        """Keep the state current, until the tunnel is closed or down, or cloudflared has ended."""
        while not self._closed.wait(_LOOK_SECONDS) and child.poll() is None:
            with self._log_lock:
                state = self._log.state(time.monotonic())
            if isinstance(state, Down):
                return
            self._set_state(state)

    def _read(self, lines: IO[str]) -> None:
        with lines:
            for line in lines:
                with self._log_lock:
                    self._log.read(line, time.monotonic())

    def _set_state(self, state: TunnelState) -> None:
        if not self._closed.is_set():
            self._state = state


def _end(child: subprocess.Popen[str]) -> None:
    """Close the keeper's input, which is its sign to kill cloudflared."""
    assert child.stdin
    child.stdin.close()
    with suppress(subprocess.TimeoutExpired):
        child.wait(_PARTING_SECONDS)
    if sys.platform != "win32" and child.returncode != 0:  # the keeper itself was killed
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
