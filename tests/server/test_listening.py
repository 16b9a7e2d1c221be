"""Taking a port, and going on answering at it."""

import asyncio
import socket
import struct
import sys
from urllib.request import urlopen

import psutil
import pytest

from hitblow_server import cli
from hitblow_server.net.accepting import keep_accepting
from tests.server.clients import in_loop
from tests.serving import DEADLINE


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
def test_a_taken_port_is_one_line(lenient_binding, monkeypatch, capsys, host):
    monkeypatch.setattr(cli, "start_logging", lambda: None)
    monkeypatch.setattr(cli, "serve", lambda *_: pytest.fail("It took the port."))
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        assert cli.main(["--host", host, "--port", str(port)]) == 1
    assert capsys.readouterr().err == (
        f"hitblow-server: cannot listen on {host} port {port}: Address already in use\n"
    )


def test_connections_that_are_reset_before_they_are_accepted_stop_nothing(own_server):
    reset_on_close = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    process = psutil.Process(own_server.process.pid)
    process.suspend()
    for _ in range(50):
        with socket.create_connection(("127.0.0.1", own_server.port), DEADLINE) as visitor:
            visitor.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, reset_on_close)
    process.resume()
    with urlopen(f"{own_server.url}/healthz", timeout=DEADLINE) as health:
        assert health.status == 200


@in_loop
async def test_a_failed_accept_is_followed_by_another(monkeypatch):
    class Greeter(asyncio.Protocol):
        def connection_made(self, transport):
            transport.write(b"hello")
            transport.close()

    loop = asyncio.get_running_loop()
    accept, faults = loop.sock_accept, [ConnectionResetError(), OSError("no buffer space")]

    async def failing_at_first(listener):
        if faults:
            raise faults.pop()
        return await accept(listener)

    monkeypatch.setattr(loop, "sock_accept", failing_at_first)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        accepting = asyncio.create_task(keep_accepting(listener, Greeter))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        assert await reader.read() == b"hello"
        writer.close()
        accepting.cancel()
        await asyncio.wait([accepting])
