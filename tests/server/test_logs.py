import logging
import re
import sys

from hitblow_server.logs import OneLine, Throttle


def test_a_fault_is_logged_on_one_line_without_its_text():
    try:
        raise ValueError("a secret")
    except ValueError:
        record = logging.LogRecord("", logging.ERROR, "", 0, "two\nlines", (), sys.exc_info())
    line = OneLine().format(record)
    assert re.fullmatch(r".* ERROR two\\nlines: ValueError at test_logs\.py:\d+", line)


def test_a_flood_of_one_kind_is_counted_and_hides_no_other():
    throttle = Throttle()

    def logged(limit, at):
        record = logging.makeLogRecord({"levelno": logging.WARNING, "limit": limit, "created": at})
        return throttle.filter(record) and OneLine().format(record)

    assert sum(bool(logged("too_fast", at=1)) for _ in range(1000)) == 5
    assert logged("server_full", at=1)
    assert logged("too_fast", at=62).endswith("(995 like it were not logged)")
