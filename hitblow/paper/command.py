"""The flags of `hitblow solve`, and running it. Every start of the game imports this module."""

import argparse
import sys
from contextlib import suppress

from hitblow.paper import lines, sheet, terminal
from hitblow.rules import Rules

CONTRADICTION = 1
FAILED = 2
LARGEST_INPUT = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "rows",
        nargs="*",
        default=[],
        metavar="GUESS=HITS,BLOWS",
        help="the rows so far, such as 0123=0,3 or 0123 0H3B; - reads them from standard input",
    )
    add("--digits", type=int, choices=(3, 4, 5), default=4, help="the length of a number (4)")
    add("--no-leading-zero", action="store_true", default=False, help="no number begins with 0")
    add(
        "--seconds",
        type=_seconds,
        default=None,
        metavar="N",
        help="search for at most this long, even if the answer is then not exact",
    )
    add("--why", action="store_true", default=False, help="show what the rows tell, step by step")
    add("--json", action="store_true", default=False, help="answer in JSON, for programs")


def run(options: argparse.Namespace) -> int:
    from hitblow.paper.answer import Contradiction, answer  # loads numpy

    rules = Rules(digits=options.digits, leading_zero=not options.no_leading_zero)
    try:
        written = _written_rows(options.rows)
        rows = sheet.read_rows(written.rows, rules)
        if written.warning:
            terminal.tell(written.warning)
        with terminal.progress():
            found = answer(rows, rules, options.seconds, why=options.why)
    except (sheet.Unreadable, Contradiction) as error:
        terminal.tell(str(error))
        return CONTRADICTION if isinstance(error, Contradiction) else FAILED
    try:
        terminal.write(sys.stdout, f"{found.as_json() if options.json else found.as_text()}\n")
    except OSError as error:
        terminal.tell(f"cannot write the answer: {error.strerror}.")
        return FAILED
    return 0


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) >= 0:
            return float(text)
    raise argparse.ArgumentTypeError("give a number of seconds, such as 2 or 0.5")


def _written_rows(arguments: list[str]) -> sheet.Sheet:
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
