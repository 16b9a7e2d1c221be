"""From a file's bytes to its lines, and where a comment begins in one."""

import json
import re
from collections.abc import Iterator

_MARKDOWN_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_QUOTED_CELL = re.compile(r'(?:^|(?<=[,;\t])) ?"(?:[^"]|"")*+"(?=[,;\t\n]|\Z)', re.MULTILINE)
_BREAK_IN_A_CELL = "\r"
_HASH_OR_SLASHES = re.compile(
    r"(?P<numbers_a_row>(?:^#|\s#|^(?!\s*[#/])[^0-9#]*+#\s+)[0-9]{1,2}\W++"
    r"(?=[0-9]{3}|(?:[0-9][\s,;-]+){3}))"  # then a guess, whole or with its digits apart
    r"|(?:^|\s)#|^\s*//"
)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32. Other bytes survive to be skipped or refused."""
    return data.decode(json.detect_encoding(data), "replace")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that are not blank. A quoted cell with line breaks stays in its first line."""
    text = "\n".join(text.splitlines())
    text = _MARKDOWN_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    number = 1
    for line in _QUOTED_CELL.sub(_keep_together, text).split("\n"):
        if line.strip():
            yield number, line.replace(_BREAK_IN_A_CELL, " ")
        number += 1 + line.count(_BREAK_IN_A_CELL)


def split_comment(line: str) -> tuple[str, str]:
    """What comes before the comment, and the comment. `#2` and `Guess # 2` number a row."""
    for found in _HASH_OR_SLASHES.finditer(line):
        if not found["numbers_a_row"]:
            return line[: found.start()], line[found.start() :].strip()
    return line, ""


def _keep_together(cell: re.Match[str]) -> str:
    """Two stray quotes, such as ditto marks, must not swallow the rows between them."""
    if "\n" not in cell[0]:
        return cell[0]
    before = cell.string[cell.string.rfind("\n", 0, cell.start()) + 1 : cell.start()]
    delimiter = before[-1:] or ","
    holds_a_row = any(
        re.search(r"\d", line) and line.count(delimiter) >= before.count(delimiter)
        for line in cell[0].split("\n")[1:]
    )
    if holds_a_row or split_comment(before)[1]:
        return cell[0]
    return cell[0].replace("\n", _BREAK_IN_A_CELL)
