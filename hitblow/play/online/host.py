"""The game's own server: a child process that listens only while a room is being hosted."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock, Thread

from hitblow.play.online.adapters import network_addresses
from hitblow.play.online.messages import printable
from hitblow.problems import Problem, Why
from hitblow.system import ports
from hitblow.system.children import start_child
from hitblow.tunnel import Down, Tunnel, TunnelState

_PORTS_TO_TRY = 20
_CLOSING_SECONDS = 30


class CannotHost(Problem):
    pass


class Host:
    def __init__(self, listen: tuple[str, int], folder: Path) -> None:
        self._address, self._usual_port = listen
        self._folder = folder
        self._in_use = Lock()
        self._child: subprocess.Popen[str] | None = None
        self._store = ""
        self._closed = False
        self._tunnel: Tunnel | None = None
        self._tunnel_lock = Lock()  # never held while waiting
        self._listening: subprocess.Popen[str] | None = None
        self.port = 0

    @property
    def url(self) -> str:
        return ports.http_origin(ports.own_address(self._address), self.port)

    @property
    def public_urls(self) -> list[str]:
        everywhere = ports.own_address(self._address) != self._address
        addresses = network_addresses() if everywhere else []
        return [ports.http_origin(address, self.port) for address in addresses] or [self.url]

    @property
    def store(self) -> str:
        """The rooms' file. Two windows that host at once have a port and a file each."""
        return self._store or f"hosted-{self.port}.sqlite3"

    @property
    def tunnel(self) -> TunnelState | None:
        """None until an internet link is asked for, and again once it or the room is closed."""
        tunnel = self._tunnel
        return tunnel.state if tunnel else None

    def open_tunnel(self, fetch: bool = False) -> None:
        """Ask for an internet link, unless one is open or opening. It waits for the server.

        With `fetch`, a new copy of cloudflared is downloaded, unless the player has their own.
        """
        with self._tunnel_lock:
            if self._tunnel is None or isinstance(self._tunnel.state, Down):
                self._tunnel = Tunnel(self._folder, fetch)
                if self._listening:
                    self._tunnel.start(self.url)

    def close_tunnel(self) -> None:
        with self._tunnel_lock:
            if self._tunnel:
                self._tunnel.close()
            self._tunnel = None

    @contextmanager
    def reserved(self, port: int = 0, store: str = "") -> Iterator[None]:
        """Wait for the last room's server to go. `port` and `store` bring an earlier room back."""
        with self._in_use:
            self.port, self._store = port or self._usual_port, store
            try:
                yield
            finally:
                self.close_tunnel()
                self._stop()

    def close(self) -> None:
        """Start no more servers, and wait for the last room's to let go of its file."""
        self._closed = True
        if not self._in_use.acquire(timeout=_CLOSING_SECONDS):
            raise TimeoutError("A room is still being hosted.")
        self._in_use.release()

    def ensure_running(self) -> None:
        if self._closed:
            raise CannotHost(Why.CLOSING)
        if self._child and self._child.poll() is None:
            return
        self._stop()
        self.port = self._free_port()
        self._store = self.store
        flags = {"--host": self._address, "--port": self.port, "--store": self._folder / self.store}
        arguments = [f"{flag}={value}" for flag, value in flags.items()]
        try:
            self._child = start_child("hitblow_server", "--hosted", "--exit-with-stdin", *arguments)
        except OSError as error:
            raise CannotHost(Why.CANNOT_START, cause=error.strerror) from None
        assert self._child.stdout
        said = ""
        for said in self._child.stdout:
            if said.startswith("Listening on"):
                self._server_began(self._child)
                Thread(target=self._outlast, args=(self._child,), daemon=True).start()
                return
        raise CannotHost(Why.CANNOT_START, cause=printable(said.strip()).rstrip("."))

    def _server_began(self, child: subprocess.Popen[str]) -> None:
        with self._tunnel_lock:
            self._listening = child
            if self._tunnel:
                self._tunnel.start(self.url)

    def _outlast(self, child: subprocess.Popen[str]) -> None:
        """Keep the child's log pipe from filling up, which would stop it, until the child ends."""
        assert child.stdout
        with child.stdout as log:
            for _ in log:
                pass
        self._server_ended(child)

    def _server_ended(self, child: subprocess.Popen[str]) -> None:
        """Another program could take the port, and the tunnel must not lead to that."""
        with self._tunnel_lock:
            if self._listening is child:
                self._listening = None
                if self._tunnel:
                    self._tunnel.close()

    def _free_port(self) -> int:
        reason = ""
        for port in [*range(self.port, min(self.port + _PORTS_TO_TRY, 65536)), 0]:
            try:
                with ports.listen(self._address, port) as probe:
                    return int(probe.getsockname()[1])
            except ports.CannotListen as error:
                reason = str(error)
        raise CannotHost(Why.CANNOT_LISTEN, address=self._address, cause=reason)

    def _stop(self) -> None:
        child, self._child = self._child, None
        if child and child.stdin:
            self._server_ended(child)
            child.stdin.close()
            try:
                child.wait(3)
            except subprocess.TimeoutExpired:
                child.kill()
                child.wait()
