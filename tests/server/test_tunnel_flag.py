"""`hitblow-server --tunnel`, with a stand-in for cloudflared."""

import subprocess
import sys

import pytest

from hitblow.tunnel import Down, Trouble, explain, install_command
from tests.server.clients import in_loop
from tests.server.sockets import send, websocket
from tests.serving import COMMAND, DEADLINE, Server
from tests.sweeps import sweep
from tests.tunnels import wait_until

WITH_NO_WAIT_TO_SETTLE = """
import sys
from hitblow.tunnel import log
from hitblow_server.cli import main
log.SETTLE_SECONDS = 0.1
sys.exit(main())
"""


@in_loop
async def test_links_follow_the_tunnel_through_a_drop_and_a_kill_ends_it(
    cloudflared, tmp_path, monkeypatch
):
    command = [sys.executable, "-c", WITH_NO_WAIT_TO_SETTLE]
    monkeypatch.setattr("scripts.bench.trials.processes.COMMAND", command)
    with Server(tmp_path / "rooms.db", "--tunnel", "--max-rooms-per-hour=1") as server:
        for count in 1, 2:
            wait_until(lambda count=count: server.log.count("On the internet at") == count)
            url = cloudflared.starts[-1]["url"]
            assert f"On the internet at {url}\n" in server.log
            player = {"X-Forwarded-For": f"192.0.2.{count}"}
            async with websocket(server.url, headers=player) as socket:
                made = await send(socket, "create", token=str(count) * 22)
            assert made["link"] == f"{url}/r/{made['room']}"
            if count == 1:
                cloudflared.drop()
        assert "the tunnel dropped" in server.log
        assert cloudflared.running()
    wait_until(lambda: not cloudflared.running())


@pytest.mark.parametrize(
    "trouble", sweep([Trouble.NOT_INSTALLED, Trouble.NO_INTERNET, Trouble.REFUSED], always=2)
)
def test_without_a_first_tunnel_it_says_why_in_one_line(cloudflared, tmp_path, trouble):
    if trouble is Trouble.NOT_INSTALLED:
        cloudflared.uninstall()
    else:
        cloudflared.behave(trouble.name.lower().replace("_", "-"))
    flags = ["--tunnel", "--port=0", f"--store={tmp_path / 'rooms.db'}"]
    done = subprocess.run(COMMAND + flags, capture_output=True, text=True, timeout=DEADLINE)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert line.startswith(f"hitblow-server: {explain(Down(trouble))}")
    assert line.endswith(install_command()) == (trouble is Trouble.NOT_INSTALLED)
