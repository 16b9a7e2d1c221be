"""Starts one of our own modules as a child process."""

import subprocess
import sys
from typing import Any

if sys.platform == "win32":
    NO_CONSOLE = subprocess.CREATE_NO_WINDOW
else:
    NO_CONSOLE = 0


def start_child(module: str, *arguments: str, **options: Any) -> subprocess.Popen[str]:
    """Run a module as `python -m` would. Its stdout has all that it says.

    Its stdin closes when this process ends, however it ends.
    """
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, *arguments],  # a packaged game takes these flags too
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        creationflags=NO_CONSOLE,
        **options,
    )
