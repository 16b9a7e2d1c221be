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
_LAST_PORT = 65535
_ANY_FREE_PORT = 0
_CLOSING_SECONDS = 30
_STOPPING_SECONDS = 3
"""How long the server may take to stop before it is killed."""


class CannotHost(Problem):
    """The game's own server cannot be started."""


class Host:
    """Runs the server's process and its tunnel, for one room of any kind at a time.

    A Connection reserves it and keeps it running. The window opens and closes the tunnel.
    """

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
        """The child, only while it is known to hold the port."""
        self.port = 0

    @property
    def url(self) -> str:
        """Where a program on this computer reaches the server."""
        return ports.http_origin(ports.own_address(self._address), self.port)

    @property
    def public_urls(self) -> list[str]:
        """Where others may reach the server, the likeliest first."""
        listens_everywhere = ports.own_address(self._address) != self._address
        addresses = network_addresses() if listens_everywhere else []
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
            self.port = port or self._usual_port
            self._store = store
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
        """Start the server unless it runs, and wait until it listens. Raises CannotHost."""
        if self._closed:
            raise CannotHost(Why.CLOSING)
        # A dying child closes its log before the system reports its end, so both are asked.
        listening = self._listening
        if listening and listening.poll() is None:
            return
        self._stop()
        self.port = self._free_port()
        self._store = self.store  # so that a restart on another port keeps the same file
        try:
            self._child = start_child(
                "hitblow_server",
                "--hosted",
                "--exit-with-stdin",
                f"--host={self._address}",
                f"--port={self.port}",
                f"--store={self._folder / self.store}",
            )
        except OSError as error:
            raise CannotHost(Why.CANNOT_START, cause=error.strerror) from None
        self._wait_until_listening(self._child)

    def _wait_until_listening(self, child: subprocess.Popen[str]) -> None:
        """If the child ends instead, its last line says why."""
        assert child.stdout
        line = ""
        for line in child.stdout:
            if line.startswith("Listening on"):
                self._server_began(child)
                Thread(target=self._drain_log, args=(child,), daemon=True).start()
                return
        raise CannotHost(Why.CANNOT_START, cause=printable(line.strip()).rstrip("."))

    def _server_began(self, child: subprocess.Popen[str]) -> None:
        with self._tunnel_lock:
            self._listening = child
            if self._tunnel:
                self._tunnel.start(self.url)

    def _drain_log(self, child: subprocess.Popen[str]) -> None:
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
        nearby = range(self.port, min(self.port + _PORTS_TO_TRY, _LAST_PORT + 1))
        for port in [*nearby, _ANY_FREE_PORT]:
            try:
                with ports.listen(self._address, port) as probe:
                    return int(probe.getsockname()[1])
            except ports.CannotListen as error:
                reason = str(error)
        raise CannotHost(Why.CANNOT_LISTEN, address=self._address, cause=reason)

    def _stop(self) -> None:
        child = self._child
        self._child = None
        if child and child.stdin:
            self._server_ended(child)
            child.stdin.close()
            try:
                child.wait(_STOPPING_SECONDS)
            except subprocess.TimeoutExpired:
                child.kill()
                child.wait()
