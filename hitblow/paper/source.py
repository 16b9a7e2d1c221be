"""Gathers the written rows from the command line and from standard input."""

import math
import sys

import charset_normalizer

from hitblow.paper import sheet
from hitblow.paper.notation import GUESS
from hitblow.paper.vocabulary import plain

LARGEST_INPUT = 1_000_000
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp932", "latin_1"]
"""Latin-1 takes any bytes, so a file in another code page still gives its digits."""


def written_rows(arguments: list[str]) -> tuple[list[sheet.Written], list[str]]:
    """The rows, and any warnings about them."""
    for index, argument in enumerate(arguments):
        # In `0123 - 0H3B` the dash only parts a guess from its result.
        follows_a_guess = index > 0 and GUESS.fullmatch(plain(arguments[index - 1]))
        if argument == "-" and not follows_a_guess:
            rows, warnings = sheet.read_file(_standard_input())
            before = sheet.rows_in_arguments(arguments[:index])
            after = sheet.rows_in_arguments(arguments[index + 1 :])
            return before + rows + after, warnings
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
    # Rows are mostly digits and signs, which the usual threshold would reject as noise.
    text = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf).best()
    if "\0" in str(text):
        raise sheet.Unreadable("standard input is not plain text. Save it as CSV, in UTF-8.")
    return str(text)
