"""Fetching cloudflared, from a stand-in for GitHub."""

import errno
import os
import platform
import subprocess
import sys
import tarfile
import threading
from contextlib import closing
from io import BytesIO

import pytest

from hitblow.tunnel import Down, Fetching, Open, Trouble, Tunnel, fetch, program
from tests.tunnels import wait_until


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "profile"


def files_in(folder):
    return [path.name for path in folder.rglob("*") if not path.is_dir()]


def attempt(folder, may_fetch=True):
    with closing(Tunnel(folder, may_fetch)) as tunnel:
        tunnel.start("http://127.0.0.1:9")
        wait_until(lambda: isinstance(tunnel.state, Open | Down))
        return tunnel.state


def test_it_is_fetched_only_when_asked_for_and_only_once(github, folder):
    assert (attempt(folder, may_fetch=False), github.requests) == (Down(Trouble.NOT_INSTALLED), [])
    assert isinstance(attempt(folder), Open)
    assert isinstance(attempt(folder, may_fetch=False), Open)
    assert len(github.requests) == 3  # the description, the redirect and the file
    assert files_in(folder) == ["cloudflared"]


def test_the_players_own_copy_comes_first(github, cloudflared, folder):
    attempt(folder)
    cloudflared.behave("works")
    assert program.find_program(folder) == str(cloudflared.path)


@pytest.mark.parametrize(
    ("fault", "trouble"),
    [
        ("rate limit", Trouble.GITHUB_BUSY),
        ("login page", Trouble.GITHUB_UNREACHABLE),
        ("no file", Trouble.NO_RELEASE),
        ("no checksum", Trouble.NO_CHECKSUM),
        ("altered", Trouble.WRONG_CHECKSUM),
        ("cut", Trouble.CUT_SHORT),
    ],
)
def test_a_failure_is_named_and_keeps_and_runs_nothing(github, cloudflared, folder, fault, trouble):
    github.fault = fault
    assert (attempt(folder), files_in(folder), cloudflared.starts) == (Down(trouble), [], [])
    github.fault = ""
    assert isinstance(attempt(folder), Open)


def test_with_no_network_or_a_stalled_transfer_it_gives_up(github, folder, monkeypatch):
    monkeypatch.setattr(fetch, "PATIENCE_SECONDS", 0.5)
    github.flowing.clear()
    assert attempt(folder) == Down(Trouble.CUT_SHORT)
    monkeypatch.setenv(program.RELEASE_VARIABLE, "http://127.0.0.1:9/")
    assert attempt(folder) == Down(Trouble.GITHUB_UNREACHABLE)


def test_a_full_disk_keeps_no_part_of_it(github, folder, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_room)
    assert (attempt(folder), files_in(folder)) == (Down(Trouble.DISK_FULL), [])


def test_a_cancelled_download_is_neither_kept_nor_run(github, cloudflared, folder):
    github.flowing.clear()
    tunnel = Tunnel(folder, may_fetch=True)
    tunnel.start("http://127.0.0.1:9")
    size = len(github.content)
    wait_until(lambda: tunnel.state == Fetching(size // 2, size))
    tunnel.close()
    github.flowing.set()
    wait_until(lambda: "tunnel" not in [thread.name for thread in threading.enumerate()])
    assert (files_in(folder), cloudflared.starts) == ([], [])


QUITS_HALF_WAY = """
import sys, time
from pathlib import Path
from hitblow.tunnel import Tunnel
tunnel = Tunnel(Path(sys.argv[1]), may_fetch=True)
tunnel.start("http://127.0.0.1:9")
while not tunnel.state.received:
    time.sleep(0.01)
"""


def test_quitting_half_way_waits_for_nothing_and_keeps_nothing(github, folder):
    github.flowing.clear()
    subprocess.run([sys.executable, "-c", QUITS_HALF_WAY, folder], check=True, timeout=20)
    assert files_in(folder) == []


def archive_of(files):
    with tarfile.open(fileobj=(archive := BytesIO()), mode="w:gz") as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            if isinstance(content, str):
                member.type, member.linkname, content = tarfile.SYMTYPE, content, b""
            member.size = len(content)
            tar.addfile(member, BytesIO(content))
    return archive.getvalue()


def test_a_macs_archive_yields_only_the_program(github, folder, tmp_path, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(platform, "machine", lambda: "arm64")
    stand_in = github.content
    github.content = archive_of({"other": stand_in, "cloudflared": "other"})
    assert (attempt(folder), files_in(folder)) == (Down(Trouble.NO_RELEASE), [])
    github.content = archive_of({"../../outside": b"x", "cloudflared": stand_in, "README": b"x"})
    assert isinstance(attempt(folder), Open)
    assert "/download/cloudflared-darwin-arm64.tgz" in github.requests
    assert (files_in(folder), list(tmp_path.rglob("outside"))) == (["cloudflared"], [])
