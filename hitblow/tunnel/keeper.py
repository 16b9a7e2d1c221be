"""Runs the command in its arguments, and kills it when stdin closes.

Stdin closes however the parent ends, so even `kill -9` leaves no tunnel behind.
"""

import ctypes
import os
import signal
import subprocess
import sys
from contextlib import suppress
from threading import Thread

from hitblow.system.children import NO_CONSOLE
from hitblow.tunnel.log import CANNOT_RUN

_PR_SET_PDEATHSIG = 1


def _die_with_keeper() -> None:
    """In case the keeper is killed together with its parent. Only Linux offers this."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _kill_when_stdin_closes(child: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):
        os.read(0, 1)
    child.kill()  # asked politely, cloudflared would serve its open connections for 30 s more


def main(command: list[str]) -> None:
    try:
        child = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
            stderr=sys.stderr,
            creationflags=NO_CONSOLE,
            preexec_fn=_die_with_keeper if sys.platform == "linux" else None,
        )
    except OSError as error:
        sys.exit(f"{CANNOT_RUN}: {error.strerror}")
    Thread(target=_kill_when_stdin_closes, args=(child,), daemon=True).start()
    child.wait()


if __name__ == "__main__":
    main(sys.argv[1:])
