"""Finding the rows in a command line or a file, among headers, comments and blank lines."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from hitblow.paper import header, notation
from hitblow.paper.lines import numbered_lines, split_comment
from hitblow.paper.notation import GUESS, ROW_WORD, UNDECODED, BadRow
from hitblow.paper.vocabulary import plain
from hitblow.rules import Result, Rules

MOST_ROWS = 1000
QUOTED_LENGTH = 40
_ROW_START = re.compile(
    rf"(\b\d\d?[.):]\s+|(\b{ROW_WORD}|#|第)[\s#]?\d{{0,2}}(\W|次|is){{1,5}})?{GUESS.pattern}"
)


class Unreadable(ValueError):
    """The message is one line, and names the row at fault."""


class Written(NamedTuple):
    """The text of one row."""

    text: str
    line: int | None = None
    blows_first: bool = False


class Sheet(NamedTuple):
    rows: list[Written]
    warning: str = ""
    """What was assumed, where the file could mean something else."""


class Row(NamedTuple):
    name: str
    """How to point at it in a message, such as "row 2 (line 4, '1435 1H1B')"."""
    code: str
    result: Result


def is_bare_guess(argument: str) -> bool:
    return GUESS.fullmatch(plain(argument)) is not None


def rows_in_arguments(arguments: list[str]) -> Iterator[Written]:
    """The shell may have cut a row into pieces, so a new row starts only at the next guess."""
    text = plain(" ".join(arguments))
    starts = [found.start() for found in _ROW_START.finditer(text)]
    cuts = [0, *starts[1:], len(text)]
    for start, end in pairwise(cuts):
        if row := text[start:end].strip():
            yield Written(row)


def read_file(text: str) -> Sheet:
    if "\0" in text:
        raise Unreadable("standard input is not plain text. Save it as CSV or text, in UTF-8.")
    headers, lines = _headers_and_other_lines(text)
    headings = [line.text for line in headers]
    if not lines:
        if headers and not any(map(header.heads_guesses, headings)):
            return Sheet(headers)  # no table at all: have it refused
        warning = "standard input holds no rows."
        if re.search(r"# +[0-9]{1,2}\W+[0-9]{3}", text):
            warning += " '# ' begins a comment: to number a row, write #1."
        return Sheet([], warning)
    columns = header.read_columns(headings)
    rows = list(_join_results_to_guesses([_cut_out(line, columns) for line in lines]))
    if len(lines) == 1 and not headers and len(GUESS.findall(plain(rows[0].text))) > 1:
        # Only a line on its own holds several rows. In a table they could be two players'.
        return Sheet(list(rows_in_arguments([rows[0].text])))
    if columns.unclear and any(notation.has_bare_counts(row.text) for row in rows):
        fault = "is not in UTF-8" if UNDECODED in columns.unclear else "does not give their order"
        return Sheet(
            rows,
            f"the counts were read as hits first, then blows: {_quoted(columns.unclear)} {fault}. "
            "Head the columns Hits and Blows to be sure.",
        )
    return Sheet(rows)


def read_rows(written: list[Written], rules: Rules) -> list[Row]:
    _check_count(len(written))
    rows = []
    for count, (text, line, blows_first) in enumerate(written, 1):
        name = f"row {count} ({'' if line in (None, count) else f'line {line}, '}{_quoted(text)})"
        try:
            rows.append(Row(name, *notation.read_row(text, rules, blows_first=blows_first)))
        except BadRow as error:
            reason = "This is not UTF-8. Save the file as UTF-8." if UNDECODED in text else error
            raise Unreadable(f"{name}: {reason}") from None
    return rows


def _headers_and_other_lines(text: str) -> tuple[list[Written], list[Written]]:
    """The other lines keep their comments, since a # may turn out to lie in a cell of notes."""
    headers: dict[str, Written] = {}
    others: list[Written] = []
    for number, line in numbered_lines(text):
        content, comment = split_comment(line)
        if comment and _heads_a_column(content, comment, above_rows=not others):
            content = line
        if not any(character.isalnum() or character in f"?{UNDECODED}" for character in content):
            continue
        if content in headers or (not others and header.is_header(content)):
            headers.pop(content, None)  # the latest counts most
            headers[content] = Written(content, number)
        else:
            others.append(Written(line, number))
        # A row may take three lines, so this only spares the work on a file far too long.
        _check_count((len(headers) + len(others)) // 4)
    return list(headers.values()), others


def _heads_a_column(before: str, comment: str, *, above_rows: bool) -> bool:
    """Whether a # that seems to begin a comment is the heading of the rows' numbers."""
    if header.heads_counts(before) or not header.is_header(f"{before} {comment}"):
        return False
    among_headings = re.match(r"#\s*([,;|\t]|(?i:guess)\b)", comment) is not None
    if above_rows:
        return among_headings or header.heads_counts(comment)
    return among_headings and header.heads_counts(comment)


def _cut_out(line: Written, columns: header.Columns) -> Written:
    """The part of a line that is the row."""
    content = split_comment(line.text)[0]
    if not content.strip():  # a second header, which must be refused
        content = line.text
    picked = columns.table and (columns.table.pick(content) or columns.table.pick(line.text))
    text = picked or (columns.notes.drop(content) if columns.notes else content)
    return Written(text, line.line, columns.blows_first)


def _join_results_to_guesses(lines: list[Written]) -> Iterator[Written]:
    """Console games print the result under the guess, on one line or with a line to each count."""
    while lines:
        row, *lines = lines
        if notation.is_only_a_guess(row.text):
            below = [line.text for line in takewhile(_is_result, lines[:2])]
            if any(map(notation.has_bare_counts, below)):
                below = below[:1]
            row, lines = row._replace(text=" ".join([row.text, *below])), lines[len(below) :]
        yield row


def _is_result(line: Written) -> bool:
    return notation.is_result(line.text)


def _check_count(rows: int) -> None:
    if rows > MOST_ROWS:
        raise Unreadable(f"there are over {MOST_ROWS:,} rows, too many to be one game.")


def _quoted(text: str) -> str:
    shown = " ".join(text.split())
    return repr(shown if len(shown) <= QUOTED_LENGTH else f"{shown[:QUOTED_LENGTH]}...")
