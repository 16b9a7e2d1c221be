"""The log: one line an event, on stderr."""

import logging
import traceback
from pathlib import Path


class OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        text = record.getMessage()
        if record.exc_info and (error := record.exc_info[1]):
            # Its type and place only: an exception's own text may quote what a client sent.
            text += f": {type(error).__name__}"
            for frame in traceback.extract_tb(error.__traceback__)[-1:]:
                text += f" at {Path(frame.filename).name}:{frame.lineno}"
        escaped = text.encode("unicode_escape").decode()
        return f"{self.formatTime(record)} {record.levelname} {escaped}"


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("hitblow_server").setLevel(logging.INFO)
