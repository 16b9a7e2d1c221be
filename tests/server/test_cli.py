"""Starting and stopping `hitblow-server`."""

import asyncio
import dataclasses
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from hitblow_server import cli
from hitblow_server.limits import Limits
from tests.server.clients import in_loop, pair
from tests.serving import COMMAND, DEADLINE, Cable, Server, environment


@pytest.fixture(autouse=True)
def _leave_logging_alone(monkeypatch):
    monkeypatch.setattr(cli, "start_logging", lambda: None)


def test_it_prints_one_line_loads_no_game_library_and_exits_with_its_stdin(tmp_path):
    flags = ["--port", "0", "--store", tmp_path / "rooms.db", "--exit-with-stdin"]
    profiled = environment() | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run(
        COMMAND + flags, input="", capture_output=True, text=True, env=profiled, timeout=DEADLINE
    )
    assert done.returncode == 0
    assert re.fullmatch(r"Listening on http://127\.0\.0\.1:[1-9]\d+\n", done.stdout)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert imported & {"socketio", "numpy", "pygame"} == {"socketio"}


@pytest.mark.skipif(os.name != "posix", reason="Windows has no SIGTERM")
@in_loop
async def test_sigterm_does_not_wait_for_clients_and_they_can_return(own_server):
    with Cable(own_server) as cable:
        host, _ = await pair(own_server.url, cable.url, ["0123"])
        cable.stall()
        own_server.process.terminate()
        # Waiting for the stalled client would take 20 s.
        assert await asyncio.to_thread(own_server.process.wait, 10) == 0
    own_server.restart()
    assert "ERROR" not in own_server.log
    await host.rejoin(own_server.url)
    assert (host.state.secrets[0], host.state.opponent.connected) == ("0123", False)


@pytest.mark.parametrize("name", [".", "notes.txt", "notes.txt/rooms.db"])
def test_an_unusable_store_is_one_line(tmp_path, capsys, name):
    (tmp_path / "notes.txt").write_text("not a database")
    assert cli.main(["--port", "0", "--store", str(tmp_path / name)]) == 1
    assert re.fullmatch("hitblow-server: cannot use the store .+: .+\n", capsys.readouterr().err)
    assert (tmp_path / "notes.txt").read_text() == "not a database"


@pytest.mark.parametrize(
    "flags",
    [
        ["--port", "70000"],
        ["--store", ""],
        ["--public-url", "example.org"],
        ["--public-url", "https://example.org/game"],
        ["--trusted-proxy", "nginx"],
        ["--max-rooms", "0"],
        ["--store", "postgres://127.0.0.1/rooms"],
        ["--unknown"],
    ],
)
def test_a_usage_error_is_one_line(capsys, flags):
    with pytest.raises(SystemExit, match="2"):
        cli.main(flags)
    assert re.fullmatch(f"hitblow-server: .*{flags[0]}.*\n", capsys.readouterr().err)


def test_help_leaves_out_the_games_own_flag(capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--help"])
    flags = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    assert flags & {"--public-url", "--exit-with-stdin"} == {"--public-url"}


def test_the_manual_gives_every_limit_and_its_default():
    manual = (Path(__file__).parents[2] / "docs" / "server" / "running.md").read_text("utf-8")
    documented = dict(re.findall(r"^\| `--max-([a-z-]+)` \| ([\d,]+) \|", manual, re.MULTILINE))
    limits = dataclasses.asdict(Limits())
    assert documented == {name.replace("_", "-"): f"{n:,}" for name, n in limits.items()}


@pytest.mark.parametrize(
    ("flag", "url", "status"),
    [
        ("--store", "redis://:hunter2@127.0.0.1:{closed}", 1),
        ("--store", "redis://:hunter2@127.0.0.1:{open}", 1),
        ("--store", "redis://127.0.0.1:{open}?password=hunter2&colour=red", 1),
        ("--store", "redis://:hunter2/x@127.0.0.1:{open}", 2),
        ("--store", "redis://127.0.0.1:{closed}#hunter2@127.0.0.1", 2),
        ("--stor", "redis://:hunter2@127.0.0.1:{open}", 2),
    ],
)
def test_an_unusable_redis_is_one_line_without_the_password(
    redis_server, spare_port, capsys, flag, url, status
):
    url = url.format(open=redis_server.port, closed=spare_port)
    with pytest.raises(SystemExit, match=str(status)):
        sys.exit(cli.main(["--port", "0", flag, url]))
    line = capsys.readouterr().err
    assert re.fullmatch("hitblow-server: .*[Rr]edis.*\n", line)
    assert "hunter2" not in line


def test_a_missing_redis_package_is_one_line(monkeypatch, spare_port, capsys):
    monkeypatch.setitem(sys.modules, "redis.asyncio", None)
    monkeypatch.delitem(sys.modules, "hitblow_server.storage.redis", raising=False)
    assert cli.main(["--port", "0", "--store", f"redis://127.0.0.1:{spare_port}"]) == 1
    assert re.fullmatch(r".*pip install redis\n", capsys.readouterr().err)


@in_loop
async def test_the_redis_password_can_come_from_the_environment(redis_server, redis, monkeypatch):
    redis.config_set("requirepass", "hunter2")
    monkeypatch.setenv("HITBLOW_REDIS_PASSWORD", "hunter2")
    with Server(redis_server.url) as server:
        host, _ = await pair(server.url)
        assert host.state.opponent.connected
    assert "ERROR" not in server.log
