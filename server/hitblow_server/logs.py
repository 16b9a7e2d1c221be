"""The log: one line an event, on stderr, at a rate that no client can raise."""

import logging
import traceback
from collections import Counter
from pathlib import Path

from aiohttp.http import HttpProcessingError

from hitblow_server.rate_limit import RateLimitPerKey

log = logging.getLogger(__name__)


class OneLine(logging.Formatter):
    """Writes each event as one line of ASCII, without anything that a client sent."""

    def format(self, record: logging.LogRecord) -> str:
        text = record.getMessage()
        if record.name == "asyncio":
            text = text.partition("\n")[0]  # the rest shows objects, with whatever they hold
        if record.exc_info and (error := record.exc_info[1]):
            # Its type and place only: an exception's own text may quote what a client sent.
            text += f": {type(error).__name__}"
            for frame in traceback.extract_tb(error.__traceback__)[-1:]:
                text += f" at {Path(frame.filename).name}:{frame.lineno}"
        if skipped := getattr(record, "skipped", 0):
            text += f" ({skipped} like it were not logged)"
        escaped = text.encode("unicode_escape").decode()
        return f"{self.formatTime(record)} {record.levelname} {escaped}"


class Throttle(logging.Filter):
    """Limits the rate of each kind of line. The next one logged says how many were skipped."""

    def __init__(self) -> None:
        super().__init__()
        self._events = RateLimitPerKey(300, seconds=60)
        self._troubles = RateLimitPerKey(5, seconds=300)
        self._skipped: Counter[object] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and isinstance(record.exc_info[1], HttpProcessingError):
            return False  # malformed HTTP is common on the internet, and was answered with a 400
        kind = record.pathname, record.lineno, getattr(record, "limit", None)
        rate_limit = self._events if record.levelno <= logging.INFO else self._troubles
        if not rate_limit.take(kind, record.created):
            self._skipped[kind] += 1
            return False
        record.skipped = self._skipped.pop(kind, 0)
        return True


def log_limit(name: str, address: str) -> None:
    log.warning("%s refused: %s", address, name, extra={"limit": name})


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine())
    handler.addFilter(Throttle())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("hitblow_server").setLevel(logging.INFO)
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)  # it quotes clients' headers
