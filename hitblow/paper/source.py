"""Gathers the written rows from the command line and from standard input."""

import json
import sys

from hitblow.paper import sheet
from hitblow.paper.notation import GUESS
from hitblow.paper.vocabulary import plain

LARGEST_INPUT = 1_000_000


def written_rows(arguments: list[str]) -> tuple[list[sheet.Written], list[str]]:
    """The rows, and any warnings about them."""
    for index, argument in enumerate(arguments):
        # In `0123 - 0H3B` the dash only parts a guess from its result.
        if argument == "-" and not (index and GUESS.fullmatch(plain(arguments[index - 1]))):
            rows, warnings = sheet.read_file(_standard_input())
            before = sheet.rows_in_arguments(arguments[:index])
            return before + rows + sheet.rows_in_arguments(arguments[index + 1 :]), warnings
    return sheet.rows_in_arguments(arguments), []


def _standard_input() -> str:
    if sys.stdin is None:
        raise sheet.Unreadable("standard input is closed.")
    try:
        data = sys.stdin.buffer.read(LARGEST_INPUT + 1)
    except OSError as error:
        raise sheet.Unreadable(f"cannot read standard input: {error.strerror}.") from None
    if len(data) > LARGEST_INPUT:
        raise sheet.Unreadable("standard input is over 1 MB, too long to be the rows of a game.")
    text = data.decode(json.detect_encoding(data), "replace")
    if "\0" in text:
        raise sheet.Unreadable("standard input is not plain text. Save it as CSV, in UTF-8.")
    return text
