"""A real room server process, and a network between it and a client that can be made to fail."""

import os
import re
import selectors
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Self

DEADLINE = 30
_ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "hitblow_server"]
ENVIRONMENT = os.environ | {"PYTHONPATH": os.pathsep.join([str(_ROOT), str(_ROOT / "server")])}


class Server:
    """Listens on loopback and a free port. It exits with the tests, even if they are killed."""

    def __init__(self, store_path: Path | str, *extra_flags: str) -> None:
        self.store_path = Path(store_path)
        self.port = 0
        self._flags = ["--store", str(store_path), "--exit-with-stdin", *extra_flags]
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
        self.process.stdin.close()
        self.process.stdout.close()

    def restart(self) -> None:
        """On the same port and store. Kills it first if it is still running."""
        self.kill()
        self._start()

    def _start(self) -> None:
        self.process = subprocess.Popen(
            [*COMMAND, "--host", "127.0.0.1", "--port", str(self.port), *self._flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=ENVIRONMENT,
            text=True,
        )
        self._listening = False
        settled = threading.Event()
        self._reader = threading.Thread(target=self._read, args=[settled], daemon=True)
        self._reader.start()
        settled.wait(DEADLINE)
        if not self._listening:
            self.kill()
            raise RuntimeError(f"The server did not start:\n{self.log}")

    def _read(self, settled: threading.Event) -> None:
        for line in self.process.stdout:
            self._lines.append(line)
            if found := re.fullmatch(r"Listening on http://.+:(\d+)\n", line):
                self.port, self._listening = int(found[1]), True
                settled.set()
        settled.set()


class Cable:
    """A TCP relay to a server. Each fault is in force by the time its method returns."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._peers: dict[socket.socket, socket.socket] = {}
        self._lock = threading.Lock()
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._listener, selectors.EVENT_READ)
        self._flowing = threading.Event()
        self._flowing.set()
        self._cut = self._closed = False
        self._thread = threading.Thread(target=self._relay, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed = True
        self.cut()
        self._thread.join(DEADLINE)
        self._selector.close()
        self._listener.close()

    def cut(self) -> None:
        """Drop every connection, with whatever it held, and hang up on new ones."""
        with self._lock:
            self._cut = True
            while self._peers:
                self._hang_up(next(iter(self._peers)))
            self._flowing.set()

    def stall(self) -> None:
        """Hold all traffic, and close nothing."""
        with self._lock:
            self._flowing.clear()

    def mend(self) -> None:
        with self._lock:
            self._cut = False
            self._flowing.set()

    def _relay(self) -> None:
        while self._flowing.wait() and not self._closed:
            for key, _ in self._selector.select(timeout=0.02):
                with self._lock:
                    if not self._flowing.is_set():
                        break
                    if key.fileobj is self._listener:
                        self._accept()
                    elif key.fileobj in self._peers:
                        self._forward(key.fileobj)

    def _accept(self) -> None:
        near, _ = self._listener.accept()
        far = None
        if not self._cut:
            with suppress(OSError):
                far = socket.create_connection(("127.0.0.1", self._server.port), DEADLINE)
        if far is None:
            near.close()
            return
        self._peers |= {near: far, far: near}
        for end in (near, far):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._selector.register(end, selectors.EVENT_READ)

    def _forward(self, source: socket.socket) -> None:
        with suppress(OSError):
            if chunk := source.recv(65536):
                self._peers[source].sendall(chunk)
                return
        self._hang_up(source)

    def _hang_up(self, one_end: socket.socket) -> None:
        for end in (one_end, self._peers[one_end]):
            del self._peers[end]
            self._selector.unregister(end)
            end.close()
