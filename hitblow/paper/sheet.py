"""Finding the rows in a command line or a file, among titles, comments and blank lines."""

import re
from collections.abc import Iterator
from itertools import filterfalse, pairwise, takewhile
from typing import NamedTuple

from hitblow.paper import header, label, notation
from hitblow.paper.lines import MARKDOWN_COMMENT, numbered_lines, split_comment
from hitblow.paper.notation import GUESS, BadRow
from hitblow.paper.vocabulary import RESULT_WORDS, Order, plain
from hitblow.rules import Result, Rules

MOST_ROWS = 1000
QUOTED_LENGTH = 40
"""The most characters of a row that a message quotes."""
_MOST_LINES_FOR_A_ROW = 4
_OTHER_WORD = rf"\b(?!(?:{'|'.join(RESULT_WORDS)})\b)[^\W\d_]++\s*+"
"""A word that is no part of a result."""
_LABELS_AFTER_A_ROW = (
    r"\b\d\d?[.):]\s+",  # 2.
    rf"(?:{_OTHER_WORD}){{1,4}}\d{{0,2}}:\s*",  # Your turn 2:
    r"(\b(?:guess|row|turn|round|try|attempt|move)|#|第)[\s#]?\d{0,2}(\W|次|is){1,5}",
)
"""Stricter than at the start of a line, or a mistyped count could pass for the next row's label."""
_ROW_START = rf"({'|'.join(_LABELS_AFTER_A_ROW)})?{GUESS.pattern}"
_RULED_LINE = re.compile(r"[\W_]*?([^\w\s,;]|_)\1\1")
"""The same sign three times over, as in --- or ===."""


class Unreadable(ValueError):
    """The input cannot be read as rows. The message is one line, and names the row at fault."""


class Written(NamedTuple):
    """The text of one row."""

    text: str
    line: int = 0
    blows_first: bool = False


class PaperRow(NamedTuple):
    """A row that has been read and checked."""

    name: str
    """How to point at it in a message, such as "row 2 (line 4, '1435 1H1B')"."""
    code: str
    result: Result


def rows_in_arguments(arguments: list[str]) -> list[Written]:
    """The shell may have cut a row into pieces, so a new row starts only at the next guess."""
    text = plain(" ".join(arguments))
    starts = [found.start() for found in re.finditer(_ROW_START, text)]
    pieces = (text[start:end].strip() for start, end in pairwise([0, *starts[1:], len(text)]))
    return [Written(piece) for piece in pieces if piece]


def read_file(text: str) -> tuple[list[Written], list[str]]:
    """The rows, and a warning for each thing that was assumed."""
    titles, lines, remarks = _sort_lines(text)
    if not lines:
        if titles and not any(map(header.heads_guesses, titles)):
            return list(titles.values()), []  # no table at all: have it refused
        if re.search(r"# +[0-9]{1,2}\W+[0-9]{3}", text):
            return [], ["standard input holds only comments: to number a row, write #1, not # 1."]
        return [], ["standard input holds no rows."]
    table = header.find_table(list(titles))
    if table and table.order:
        order: Order | None = table.order
        certain = True
    else:
        order, certain = header.find_order(list(titles))
    blows_first = order is Order.BLOWS_FIRST

    rows = []
    ignored_cells = []
    for line in lines:
        row_text, ignored = _cut_out(line.text, table)
        rows.append(Written(row_text, line.line, blows_first))
        ignored_cells.append(ignored)
    rows = list(_join_results_to_guesses(rows))

    warnings = list(_warn_of_columns(table, ignored_cells)) if table else []
    if not certain:
        unclear = _unclear_line_above_counts(text, rows, remarks)
        if unclear:
            warnings.append(_warn_of_order(unclear, blows_first=blows_first))
    if len(lines) == 1 and not titles and len(GUESS.findall(plain(rows[0].text))) > 1:
        # Only a line on its own holds several rows. In a table they could be two players'.
        rows = rows_in_arguments([rows[0].text])
    return rows, warnings


def read_rows(written: list[Written], rules: Rules) -> list[PaperRow]:
    """Read each written row, or raise Unreadable for the first that is at fault."""
    _check_count(len(written))
    rows = []
    for count, (text, line, blows_first) in enumerate(written, 1):
        name = f"row {count} (line {line}, {_quoted(text)})"
        if line in (0, count):  # it came from no file, or its line number adds nothing
            name = f"row {count} ({_quoted(text)})"
        try:
            rows.append(PaperRow(name, *notation.read_row(text, rules, blows_first=blows_first)))
        except BadRow as error:
            raise Unreadable(f"{name}: {error}") from None
    return rows


def warn_of_labels(written: list[Written]) -> list[str]:
    """Rows that are labelled "Ann:" and "Bo:" may not be guesses at one number."""
    labels = [notation.before_guess(row.text) for row in written if GUESS.search(plain(row.text))]
    named = {label.whose(text): text for text in labels if label.whose(text)}
    if len(named) < 2:
        return []
    first, second, *_ = map(_quoted, named.values())
    return [f"the rows labelled {first} and {second} were read as guesses at the same number."]


def _sort_lines(text: str) -> tuple[dict[str, Written], list[Written], list[Written]]:
    """The titles, the lines that must be rows, and every remark, be it a title or a comment."""
    titles: dict[str, Written] = {}
    rows: list[Written] = []
    remarks = []
    for number, line in numbered_lines(text):
        content, remark = split_comment(line)
        if remark and header.runs_past_a_hash(content, remark, above_rows=not rows):
            content = line
        is_only_signs = not re.search(r"[^\W_]|\?", content)
        if is_only_signs:
            if not _RULED_LINE.match(content):
                remark = line
        elif content in titles or (not rows and header.is_title(content)):
            titles.pop(content, None)  # the latest counts most
            titles[content] = Written(content, number)
            remark = line
        elif not label.heads_a_turn(content):
            rows.append(Written(line, number))  # whole, since a # may lie in a cell of notes
        remarks.append(Written(remark, number))
        # `read_rows` makes the exact check. This only spares the work on a file far too long.
        _check_count((len(titles) + len(rows)) // _MOST_LINES_FOR_A_ROW)
    return titles, rows, remarks


def _cut_out(line: str, table: header.Columns | None) -> tuple[str, dict[int, str]]:
    """The part of a line that is the row, and by column, any cells that were left out."""
    content, _ = split_comment(line)
    content = content or line  # a second header must be refused
    if table:
        # The whole line is tried too, since what looked like a comment may lie inside a cell.
        cut = table.split(content) or table.split(line)
        if cut:
            return cut
    return content, {}


def _join_results_to_guesses(lines: list[Written]) -> Iterator[Written]:
    """Console games print the result under the guess, on one line or with a line to each count."""
    while lines:
        row, *lines = lines
        if notation.is_only_a_guess(row.text):
            below = list(takewhile(notation.is_result, (line.text for line in lines[:2])))
            if any(map(notation.has_bare_counts, below)):
                below = below[:1]
            if lines and not below and not GUESS.search(plain(lines[0].text)):
                below = [lines[0].text]  # a mistyped result, which the refusal should quote
            row = row._replace(text=" ".join([row.text, *below]))
            lines = lines[len(below) :]
        yield row


def _warn_of_columns(table: header.Columns, ignored: list[dict[int, str]]) -> Iterator[str]:
    for column in sorted(set().union(*ignored)):
        if not table.numbers_rows(column, [row[column] for row in ignored if column in row]):
            yield f"column {column + 1} ({_quoted(table.headings[column])}) was ignored."


def _unclear_line_above_counts(text: str, rows: list[Written], remarks: list[Written]) -> str:
    """The nearest remark above bare counts that we cannot read, which might give their order."""
    bare = [row.line for row in rows if notation.has_bare_counts(row.text)]
    if not bare:
        return ""
    last = bare[-1]
    above = [remark.text for remark in remarks if remark.line <= last]
    above += MARKDOWN_COMMENT.findall("\n".join(text.splitlines()[:last]))
    return next(filterfalse(header.is_understood, reversed(above)), "")


def _warn_of_order(line: str, *, blows_first: bool) -> str:
    if blows_first:
        warning = "the counts were read as blows first, then hits, but {line} was not understood."
    else:
        warning = "the counts were read as hits first, then blows, since {line} was not understood."
    return warning.format(line=_quoted(line)) + " Head the columns Hits and Blows to be sure."


def _check_count(rows: int) -> None:
    if rows > MOST_ROWS:
        raise Unreadable(f"there are over {MOST_ROWS:,} rows, too many to be one game.")


def _quoted(text: str) -> str:
    shown = " ".join(text.split())
    return repr(shown if len(shown) <= QUOTED_LENGTH else f"{shown[:QUOTED_LENGTH]}...")
