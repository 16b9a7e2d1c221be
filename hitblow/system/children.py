"""Starts one of our own modules as a child process."""

import subprocess
import sys
from typing import Any

if sys.platform == "win32":
    NO_CONSOLE = subprocess.CREATE_NO_WINDOW
else:
    NO_CONSOLE = 0


def start_child(module: str, *arguments: str, **options: Any) -> subprocess.Popen[str]:
    """Its stdin closes when this process ends, however it ends. Its stdout has all that it says."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, *arguments],  # a download's launcher reads these too
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        creationflags=NO_CONSOLE,
        **options,
    )
