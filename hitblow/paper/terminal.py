"""Writing to streams that may be closed, and showing that a long search is still at work."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from typing import TextIO

TICK = 1.0
"""Seconds between updates of the progress line, and before the first."""


def write(stream: TextIO | None, text: str) -> None:
    """Silent if the reader has gone, as `head` does. Any other failure raises OSError."""
    if stream is None:
        return
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # Python flushes again on its way out, and would complain then.
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives EINVAL
            raise


def can_write(stream: TextIO | None, text: str) -> bool:
    """Whether the stream's encoding has every character of the text."""
    try:
        text.encode(getattr(stream, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def tell(message: str) -> None:
    """Write a warning or an error to standard error, if anyone is there to read it."""
    with suppress(OSError):
        write(sys.stderr, f"hitblow solve: {message}\n")


@contextmanager
def progress() -> Iterator[None]:
    """Count the seconds on standard error, if that is a terminal, and wipe the line afterwards."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield
        return
    done = Event()
    counter = Thread(target=_count_seconds, args=(done,), daemon=True)
    counter.start()
    try:
        yield
    finally:
        done.set()
        counter.join()


def _count_seconds(done: Event) -> None:
    start = time.monotonic()
    line = ""
    with suppress(OSError):
        while not done.wait(TICK):
            line = f"Searching... {time.monotonic() - start:.0f} s (--seconds N sets a limit)"
            write(sys.stderr, f"\r{line}")
        if line:
            write(sys.stderr, f"\r{' ' * len(line)}\r")
