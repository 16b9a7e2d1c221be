"""The internet link of a hosted room, with a stand-in for cloudflared."""

import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from hitblow.play.online.host import Host
from hitblow.tunnel import Down, Open, Opening, Trouble, log, program
from tests.tunnels import wait_until

BOX = "2026-01-01T00:00:00Z INF |  https://a-b.trycloudflare.com     |"
REGISTERED = "2026-01-01T00:00:00Z INF Registered tunnel connection connIndex=0"
RETRYING = "2026-01-01T00:00:00Z INF Retrying connection in up to 1s connIndex=0"


def test_an_address_that_cloudflare_has_forgotten_counts_as_ended():
    reader = log.TunnelLog(0)
    for line in BOX, REGISTERED, RETRYING, REGISTERED:
        reader.read(line, 0)
    assert isinstance(reader.state(60), Open)
    refused = 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"'
    reader.read(f"2026-01-01T00:00:00Z {refused}", 61)
    assert reader.state(61) == Down(Trouble.DROPPED)


def settled(host):
    wait_until(lambda: host.tunnel != Opening())
    return host.tunnel


def opened(host):
    host.open_tunnel()
    assert isinstance(settled(host), Open)
    return host.tunnel.url


def server_of(host):
    children = [c for c in psutil.Process().children() if c.status() != psutil.STATUS_ZOMBIE]
    return next(child for child in children if f"--port={host.port}" in child.cmdline())


@pytest.fixture
def host(tmp_path):
    host = Host(("127.0.0.1", 0), tmp_path)
    with host.reserved():
        host.ensure_running()
        yield host


def test_it_opens_only_when_asked_leads_to_the_server_and_ends_with_the_room(
    cloudflared, tmp_path, monkeypatch
):
    monkeypatch.setenv("TUNNEL_LOGLEVEL", "fatal")
    host = Host(("127.0.0.1", 0), tmp_path)
    with host.reserved():
        host.ensure_running()
        assert (host.tunnel, cloudflared.starts) == (None, [])
        url = opened(host)
        assert opened(host) == url
        [start] = cloudflared.starts
        assert (start["url"], start["settings"]) == (url, [])
        _, config, *flags = start["arguments"]
        assert Path(config.removeprefix("--config=")).is_file()
        assert flags == [
            "--no-autoupdate",
            "--protocol=http2",
            "--metrics=127.0.0.1:0",
            "--management-diagnostics=false",
            f"--url={host.url}",
        ]
    assert host.tunnel is None
    wait_until(lambda: not cloudflared.running())


def test_one_asked_for_early_waits_for_the_server(cloudflared, tmp_path):
    host = Host(("127.0.0.1", 0), tmp_path)
    with host.reserved():
        host.open_tunnel()
        host.ensure_running()
        assert isinstance(settled(host), Open)
        assert f"--url={host.url}" in cloudflared.starts[0]["arguments"]


def test_each_trouble_is_named_and_trying_again_works(cloudflared, host, monkeypatch):
    def trouble():
        host.open_tunnel()
        down = settled(host)
        assert not cloudflared.running()
        return down.trouble

    cloudflared.path.write_bytes(b"\0 half a download")
    assert trouble() is Trouble.CANNOT_RUN
    cloudflared.uninstall()
    assert trouble() is Trouble.NOT_INSTALLED
    cloudflared.behave("no-internet")
    assert trouble() is Trouble.NO_INTERNET
    cloudflared.behave("refused")
    assert trouble() is Trouble.REFUSED
    cloudflared.behave("never-connects")
    with monkeypatch.context() as patch:
        patch.setattr(log, "CONNECT_SECONDS", 0.5)
        assert trouble() is Trouble.NEVER_CONNECTED
    cloudflared.behave("works")
    assert opened(host) == cloudflared.starts[-1]["url"]
    host.close_tunnel()
    assert host.tunnel is None
    wait_until(lambda: not cloudflared.running())


@pytest.mark.unforked
def test_it_drops_with_its_program_its_keeper_or_the_server(cloudflared, host):
    urls = set()
    for fault in (
        cloudflared.drop,
        lambda: cloudflared.processes()[0].parent().kill(),
        lambda: server_of(host).kill(),
    ):
        urls.add(opened(host))
        fault()
        wait_until(lambda: isinstance(host.tunnel, Down) and not cloudflared.running())
        assert host.tunnel.trouble is Trouble.DROPPED
    host.ensure_running()
    assert isinstance(host.tunnel, Down)
    assert len(urls | {opened(host)}) == 4


GAME = """
import sys, time
from pathlib import Path
from hitblow.play.online.host import Host
from hitblow.tunnel import Opening, log
log.SETTLE_SECONDS = 0
host = Host(("127.0.0.1", 0), Path.cwd())
with host.reserved():
    host.ensure_running()
    host.open_tunnel()
    while host.tunnel == Opening():
        time.sleep(0.01)
    print(host.tunnel, flush=True)
    sys.stdin.read()
"""


@pytest.mark.parametrize("keeper_too", [False, True] if sys.platform == "linux" else [False])
def test_a_killed_game_leaves_no_tunnel(cloudflared, tmp_path, keeper_too):
    with subprocess.Popen(
        [sys.executable, "-c", GAME], cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as game:
        # Once it is open the program is silent, so it cannot die of writing to a closed pipe.
        assert game.stdout.readline().startswith(b"Open(")
        if keeper_too:
            psutil.Process(game.pid).suspend()
            cloudflared.processes()[0].parent().kill()
        game.kill()
    wait_until(lambda: not cloudflared.running())


def test_the_link_is_held_back_until_it_should_work_and_outlives_any_outage():
    tunnel, link = log.TunnelLog(0), Open("https://a-b.trycloudflare.com")
    tunnel.read(BOX, 1)
    assert tunnel.state(20) == Opening()
    tunnel.read(REGISTERED, 20)
    assert (tunnel.state(24), tunnel.state(25)) == (Opening(), link)
    tunnel.read(RETRYING, 100)
    assert tunnel.state(110) == Open(link.url, interrupted=True)
    tunnel.read(REGISTERED, 110)
    assert tunnel.state(1000) == link
    tunnel.read(RETRYING, 1000)
    tunnel.read(RETRYING, 1040)
    assert tunnel.state(5000) == Open(link.url, interrupted=True)
    tunnel.read(REGISTERED, 5000)
    assert tunnel.state(5000) == link


@pytest.mark.parametrize("folder", ["on-the-path", ".local/bin"])
def test_it_is_found_but_never_by_a_test(cloudflared, tmp_path, monkeypatch, folder):
    """Nothing that is found here is run."""
    (tmp_path / folder).mkdir(parents=True)
    cloudflared.path.rename(tmp_path / folder / "cloudflared")
    monkeypatch.setenv("PATH", str(tmp_path / "on-the-path"))
    monkeypatch.setenv("HOME", str(tmp_path))
    assert program.find_program(tmp_path) is None
    monkeypatch.delenv(program.PROGRAM_VARIABLE)
    assert program.find_program(tmp_path) is not None


def test_without_the_stand_in_no_test_finds_a_program(tmp_path):
    assert os.environ[program.PROGRAM_VARIABLE] == "no-such-program"
    assert program.find_program(tmp_path) is None
