"""What is written down, and what the player is told, when the game stops on a fault."""

import platform
import time
import traceback
from pathlib import Path

from hitblow import __version__
from hitblow.language import tr, translated_if_known


def report_fault(error: BaseException, folder: Path) -> str:
    """Write the traceback to a file in `folder`, and return the message for the player."""
    path = folder / f"fault-{time.strftime('%Y%m%d-%H%M%S')}.txt"
    heading = f"Hit and Blow {__version__}, Python {platform.python_version()}"
    stopped = tr(
        "The game has stopped on a fault of its own ({fault}).", fault=type(error).__name__
    )
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        report = f"{heading}, {platform.platform()}\n\n{_trace(error)}"
        path.write_text(report, encoding="utf-8", errors="replace")
    except OSError as failure:
        cause = translated_if_known(failure.strerror or "")
        lost = tr("A report could not be written to {folder}: {cause}.", folder=folder, cause=cause)
        return f"{stopped}\n{lost}"
    return "\n".join([stopped, tr("If you tell us about it, please send this file:"), str(path)])


def _trace(error: BaseException) -> str:
    """The traceback with types and lines only: an error's own text may quote a secret or token."""
    chain: list[BaseException] = []
    cause: BaseException | None = error
    while cause is not None and cause not in chain:
        chain.append(cause)
        cause = cause.__cause__ or cause.__context__
    traces = [
        "".join(traceback.format_tb(each.__traceback__)) + f"{type(each).__name__}\n"
        for each in reversed(chain)
    ]
    return "\nwhich led to:\n\n".join(traces)
