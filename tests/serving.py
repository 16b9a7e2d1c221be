"""A real room server process, and a network between it and a client that can be made to fail."""

import os
import selectors
import socket
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from scripts.bench.trials import processes
from scripts.bench.trials.processes import COMMAND, DEADLINE, environment
from tests.forking import CAN_FORK, Forked
from tests.needs import program

__all__ = ["COMMAND", "DEADLINE", "Cable", "Server", "environment", "make_certificate", "nginx"]


class Server(processes.Server):
    """A room server that starts quickly, where the system allows."""

    def _spawn(self, command):
        _python, *arguments = command
        return Forked(*arguments) if CAN_FORK else super()._spawn(command)


@contextmanager
def reserved_port() -> Iterator[int]:
    """A port that a server may take by its number, and that no other test is given meanwhile."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        port = holder.getsockname()[1]
        if sys.platform != "linux":  # only there can a second socket listen beside this one
            holder.close()
        yield port


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def make_certificate(folder: Path) -> tuple[Path, Path]:
    """A self-signed certificate for 127.0.0.1, and its key."""
    certify = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
        " -addext subjectAltName=IP:127.0.0.1,DNS:localhost -keyout privkey.pem -out fullchain.pem"
        f" -config {os.devnull}"
    )
    subprocess.run(
        [program("openssl"), *certify.split()], cwd=folder, check=True, capture_output=True
    )
    return folder / "fullchain.pem", folder / "privkey.pem"


@contextmanager
def nginx(folder: Path, site: str) -> Iterator[None]:
    """Runs nginx with `site` as its one `server` block. It may not be listening at once."""
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {folders} {site} }}"
    )
    command = [program("nginx", "/usr/sbin/nginx"), "-p", folder, "-c", "nginx.conf"]
    with subprocess.Popen([*command, "-e", "stderr"]) as child:
        try:
            yield
        finally:
            child.kill()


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
            try:
                ready = self._selector.select(timeout=0.02)
            except OSError:  # Windows objects to a socket that `cut` has just closed
                continue
            for key, _ in ready:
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
