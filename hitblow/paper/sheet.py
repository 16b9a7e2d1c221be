"""Finding the rows in a command line or a file, among headers, comments and blank lines."""

import codecs
import csv
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hitblow.paper import notation
from hitblow.paper.notation import GUESS, BadRow, plain, tokens
from hitblow.rules import Result, Rules

GUESS_HEADINGS = {"guess", "guesses", "code", "number"}
QUOTED_LENGTH = 40


class Unreadable(ValueError):
    """The message is one line, and names the row at fault."""


class Written(NamedTuple):
    """The text of one row."""

    text: str
    line: int | None = None
    blows_first: bool = False


class Row(NamedTuple):
    name: str
    """How to point at it in a message, such as "row 2 (line 4, '1435 1H1B')"."""
    code: str
    result: Result


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 as Windows saves it. Other bytes survive to be skipped or refused."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data:
        little_endian = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if little_endian else "utf-16-be", "replace")
    return data.decode("utf-8-sig", "replace")


def is_bare_guess(argument: str) -> bool:
    return GUESS.fullmatch(plain(argument)) is not None


def rows_in_arguments(arguments: list[str]) -> Iterator[Written]:
    """The shell may have cut a row into pieces, so a new row starts only at the next guess."""
    text = plain(" ".join(arguments))
    starts = [found.start() for found in re.finditer(rf"(\b\d\d?[.):]\s+)?{GUESS.pattern}", text)]
    cuts = [0, *starts[1:], len(text)]
    for start, end in pairwise(cuts):
        if row := text[start:end].strip():
            yield Written(row)


def rows_in_file(text: str) -> list[Written]:
    rows: list[Written] = []
    headers: list[tuple[int, str]] = []
    for number, line in enumerate(text.splitlines(), 1):
        line = _without_comment(line)
        if not any(character.isalnum() or character in "?\ufffd" for character in line):
            continue
        if _is_header(line) and (not rows or line in (header for _, header in headers)):
            headers.append((number, line))
        else:
            rows.append(_under_header(line, number, headers[-1][1] if headers else ""))
    if not rows and headers and not GUESS_HEADINGS & set(tokens(plain(headers[-1][1]))):
        return [Written(line, number) for number, line in headers]  # no table at all: refuse it
    if len(rows) == 1 and not headers and len(GUESS.findall(plain(rows[0].text))) > 1:
        # Only a line on its own holds several rows. In a table they could be two players'.
        return list(rows_in_arguments([rows[0].text]))
    return rows


def read_rows(written: list[Written], rules: Rules) -> list[Row]:
    rows = []
    for count, (text, line, blows_first) in enumerate(written, 1):
        shown = " ".join(text.split())
        shown = shown if len(shown) <= QUOTED_LENGTH else f"{shown[:QUOTED_LENGTH]}..."
        name = f"row {count} ({'' if line in (None, count) else f'line {line}, '}{shown!r})"
        try:
            rows.append(Row(name, *notation.read_row(text, rules, blows_first=blows_first)))
        except BadRow as error:
            raise Unreadable(f"{name}: {error}") from None
    return rows


def _without_comment(line: str) -> str:
    """A # starts a comment, unless it numbers a row or heads the column of such numbers."""
    return re.split(r"(?:^|\s)#(?!\s*[0-9]{1,2}\W+[0-9]{3}|\s*[,;|\t]|\s*(?i:guess)\b)", line)[0]


def _is_header(line: str) -> bool:
    """A header holds no count, so that even a badly mistyped row is not taken for one."""
    words = tokens(re.sub(r"\b(game|player) #?[0-9]{1,2}\b|\bno\b", "", plain(line)))
    return not any(word.isdigit() or word in notation.COUNT_WORDS for word in words)


def _under_header(line: str, number: int, header: str) -> Written:
    """Where the header names the columns, it decides which count is which."""
    header = plain(header)
    labels = notation.HIT_WORDS | notation.BLOW_WORDS | {notation.EITHER}
    for delimiter in "\t;|,":
        headings = [set(tokens(cell)) for cell in _cells(header, delimiter)]
        cells = _cells(line, delimiter)
        guess = [i for i, words in enumerate(headings) if words & {"guess", "guesses"}] or [
            i for i, words in enumerate(headings) if words & GUESS_HEADINGS
        ]
        counts = [(i, min(words & labels)) for i, words in enumerate(headings) if words & labels]
        if len(guess) == 1 and len(counts) == 2 and len(cells) == len(headings):
            (first, first_label), (second, second_label) = counts
            if order := notation.label_order(first_label, second_label):
                whole = (re.sub(r"\.0+$", "", cells[i]) for i in (guess[0], first, second))
                picked = delimiter.join(whole)
                return Written(picked, number, blows_first=order < 0)
    named = [word for word in tokens(header) if word in labels]
    is_title = re.search(r"\band\b|&", header)  # "Cows and Bulls" says nothing about columns
    blows_first = len(named) == 2 and not is_title and notation.label_order(*named) < 0
    return Written(line, number, blows_first)


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return [line]
