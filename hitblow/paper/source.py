"""Gathers the written rows from the command line and from standard input."""

import sys

from hitblow.paper import lines, sheet

LARGEST_INPUT = 1_000_000


def written_rows(arguments: list[str]) -> sheet.Sheet:
    for index, argument in enumerate(arguments):
        # In `0123 - 0H3B` the dash only parts a guess from its result.
        if argument == "-" and not (index and sheet.is_bare_guess(arguments[index - 1])):
            rows, warning = sheet.read_file(_standard_input())
            before, after = map(
                sheet.rows_in_arguments, (arguments[:index], arguments[index + 1 :])
            )
            return sheet.Sheet([*before, *rows, *after], warning)
    return sheet.Sheet(list(sheet.rows_in_arguments(arguments)))


def _standard_input() -> str:
    if sys.stdin is None:
        raise sheet.Unreadable("standard input is closed.")
    try:
        data = sys.stdin.buffer.read(LARGEST_INPUT + 1)
    except OSError as error:
        raise sheet.Unreadable(f"cannot read standard input: {error.strerror}.") from None
    if len(data) > LARGEST_INPUT:
        raise sheet.Unreadable("standard input is over 1 MB, too long to be the rows of a game.")
    return lines.decode(data)
