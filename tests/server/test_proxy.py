"""The manual's nginx configuration, with only its ports and paths changed."""

import asyncio
import re
import ssl
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import aiohttp
import pytest

from tests.server.clients import in_loop
from tests.server.sockets import HELLO, PATH, send
from tests.serving import Server, make_certificate, nginx

PUBLIC = "https://play.example.org"
MANUAL = Path(__file__).parents[2] / "docs" / "server" / "running.md"

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The configuration is for Unix")


@pytest.fixture
def proxy(spare_port, tmp_path):
    make_certificate(tmp_path)
    flags = f"--public-url={PUBLIC}", "--trusted-proxy=127.0.0.1", "--max-rooms-per-hour=1"
    with Server(tmp_path / "rooms.db", *flags) as server:
        site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
        for theirs, ours in [
            ("listen 443", f"listen 127.0.0.1:{spare_port}"),
            ("http://127.0.0.1:8426", server.url),
            ("/etc/letsencrypt/live/play.example.org", str(tmp_path)),
        ]:
            assert theirs in site
            site = site.replace(theirs, ours)
        with nginx(tmp_path, site):
            yield f"https://127.0.0.1:{spare_port}"


@in_loop
async def test_it_serves_the_page_and_rooms_and_passes_on_the_true_address(proxy, tmp_path):
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")

    async def create(stack, address, token):
        connector = aiohttp.TCPConnector(ssl=trust, local_addr=(address, 0))
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))
        while True:
            with suppress(aiohttp.ClientConnectorError):
                assert "<html" in await (await http.get(f"{proxy}/r/7KQ2M9XD")).text()
                break
            await asyncio.sleep(0.01)  # nginx is starting
        forged = {"X-Forwarded-For": f"192.0.2.{token}"}
        opening = http.ws_connect(proxy + PATH, origin=PUBLIC, headers=forged)
        socket = await stack.enter_async_context(opening)
        await socket.send_str(HELLO)
        return await send(socket, "create", token=str(token) * 22)

    async with AsyncExitStack() as stack:
        made = await create(stack, "127.0.0.2", token=1)
        assert made["link"] == f"{PUBLIC}/r/{made['room']}"
        assert (await create(stack, "127.0.0.2", token=2))["error"] == "too_many_rooms"
        assert (await create(stack, "127.0.0.3", token=3))["ok"]
