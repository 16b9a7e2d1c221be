"""A file's lines, and where a comment begins in one."""

import re
from collections.abc import Iterator

from hitblow.paper.notation import SPREADSHEET_ERROR

MARKDOWN_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_QUOTED_CELL = re.compile(
    r'(?<![^,;\t\n]) ?(?!"(?=[,;\t\n])[^"]*[,;\t\n] ?")'  # two lone quotes are ditto marks
    r'"(?:[^"]|"")*+"(?![^,;\t\n])'
)
"""A CSV cell in double quotes, which may hold line breaks."""
_WHOLE_ROW = re.compile(r"\d{3}\D+\d\D+\d")
"""A guess and two counts."""
_BREAK_IN_A_CELL = "\r"
"""Stands for a line break inside a quoted cell, while the text is cut into lines."""
_HASH_OR_SLASHES = re.compile(
    r"(?P<numbers_a_row>(?:^#|\s#|^(?!\s*[#/])[^0-9#]*+#\s+)[0-9]{1,2}\W++"
    r"(?=[0-9]{3}|(?:[0-9][\s,;-]+){3}))"  # then a guess, whole or with its digits apart
    r"|(?:^|\s)#|^\s*//"
)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with their numbers from 1.

    A quoted cell with line breaks stays in its first line.
    """
    text = text.replace("\x85", " ")  # no line break, but the … of a file from Windows
    text = "\n".join(text.splitlines())
    text = MARKDOWN_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", _BREAK_IN_A_CELL), text)
    number = 1
    for line in text.split("\n"):
        if line.strip():
            yield number, line.replace(_BREAK_IN_A_CELL, " ")
        number += 1 + line.count(_BREAK_IN_A_CELL)


def split_comment(line: str) -> tuple[str, str]:
    """What comes before the comment, and the comment. `#2` and `Guess # 2` number a row."""
    for found in _HASH_OR_SLASHES.finditer(line):
        if not found["numbers_a_row"]:
            before = line[: found.start()]
            comment = line[found.start() :].strip()
            if SPREADSHEET_ERROR.match(comment) and not _WHOLE_ROW.search(before):
                break  # an error such as #N/A stands in place of a count, and must be refused
            return before, comment
    return line, ""
