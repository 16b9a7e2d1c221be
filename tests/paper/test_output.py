"""The limit on time, the progress line, and streams that are closed or cannot show Unicode."""

import io
import json
import os
import subprocess
import sys
from threading import Event

import pytest

from hitblow.paper import answer, terminal

SOLVE = [sys.executable, "-m", "hitblow", "solve"]


def test_seconds_bounds_a_search_that_would_be_exact(solve):
    rows = "4370=0,1", "8593=0,1", "0965=0,2", "--json"
    assert json.loads(solve(*rows)[1])["exact"]
    assert not json.loads(solve(*rows, "--seconds", "0")[1])["exact"]


@pytest.mark.parametrize("seconds", ["-1", "nan", "soon"])
def test_seconds_must_be_a_length_of_time(solve, capsys, seconds):
    with pytest.raises(SystemExit):
        solve("--seconds", seconds)
    assert "a number of seconds" in capsys.readouterr().err


@pytest.mark.parametrize("is_terminal", [True, False])
def test_a_long_search_shows_progress_only_on_a_terminal(solve, monkeypatch, is_terminal):
    written, real = Event(), answer.best_guess

    class Screen(io.StringIO):
        def isatty(self):
            return is_terminal

        def flush(self):
            written.set()

    def slow_search(*arguments, **options):
        written.wait(10 if is_terminal else 0.05)
        return real(*arguments, **options)

    screen = Screen()
    with monkeypatch.context() as patch:
        patch.setattr(terminal, "TICK", 0.001)
        patch.setattr(answer, "best_guess", slow_search)
        patch.setattr(sys, "stderr", screen)
        assert solve("0123=0,3")[1].startswith("Candidates left: 264")
    if is_terminal:
        *_, last, wiped, after = screen.getvalue().split("\r")
        assert last.startswith("Searching...")
        assert (wiped, after) == (" " * len(last), "")
    else:
        assert screen.getvalue() == ""


@pytest.mark.parametrize(
    ("closed", "row", "status"), [("stdout", "0123=0,3", 0), ("stderr", "oops", 2)]
)
def test_output_into_a_closed_pipe_is_silent(closed, row, status):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, closed: pipe}
        done = subprocess.run([*SOLVE, row], check=False, **streams)
    assert (done.returncode, done.stdout or b"", done.stderr or b"") == (status, b"", b"")


def test_a_code_page_that_lacks_the_files_letters_still_gets_the_answer_and_the_warning():
    done = subprocess.run(
        [*SOLVE, "-"],
        input="予想,白,黒\n0123,0,3".encode(),
        env={**os.environ, "PYTHONIOENCODING": "cp437"},
        capture_output=True,
        check=True,
    )
    assert done.stdout.decode("ascii").startswith("Candidates left: 264")
    assert b"hits first" in done.stderr
