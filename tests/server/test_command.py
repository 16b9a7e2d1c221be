"""Starting and stopping `hitblow-server`."""

import asyncio
import logging
import os
import re
import subprocess
import sys

import pytest

from hitblow_server import cli
from hitblow_server.logs import OneLine
from tests.server.clients import in_loop, pair
from tests.serving import COMMAND, DEADLINE, ENVIRONMENT, Cable


@pytest.fixture(autouse=True)
def _leave_logging_alone(monkeypatch):
    monkeypatch.setattr(cli, "start_logging", lambda: None)


def test_it_prints_one_line_loads_no_game_library_and_exits_with_its_stdin(tmp_path):
    flags = ["--port", "0", "--store", tmp_path / "rooms.db", "--exit-with-stdin"]
    environment = ENVIRONMENT | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run(
        COMMAND + flags, input="", capture_output=True, text=True, env=environment, timeout=DEADLINE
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


def test_a_taken_port_is_one_line(server, tmp_path, capsys):
    assert cli.main(["--port", str(server.port), "--store", str(tmp_path / "rooms.db")]) == 1
    assert re.fullmatch(f".*cannot listen on .* port {server.port}: .+\n", capsys.readouterr().err)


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


def test_a_fault_is_logged_on_one_line_without_its_text():
    try:
        raise ValueError("a secret")
    except ValueError:
        record = logging.LogRecord("", logging.ERROR, "", 0, "two\nlines", (), sys.exc_info())
    line = OneLine().format(record)
    assert re.fullmatch(r".* ERROR two\\nlines: ValueError at test_command\.py:\d+", line)
