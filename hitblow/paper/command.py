"""The flags of `hitblow solve`, and running it. Every start of the game imports this module."""

import argparse
import sys
from contextlib import suppress

from hitblow.language import ENGLISH, languages, speak
from hitblow.rules import Rules

# Exit statuses.
CONTRADICTION = 1
FAILED = 2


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
    add("--lang", choices=languages(), default=argparse.SUPPRESS, help="the reasoning's language")


def run(options: argparse.Namespace) -> int:
    """Read the rows, print the answer, and return the exit status."""
    from hitblow.paper import sheet, source, terminal
    from hitblow.paper.answer import Contradiction, answer  # loads numpy

    speak(getattr(options, "lang", None) or ENGLISH)
    rules = Rules(digits=options.digits, leading_zero=not options.no_leading_zero)
    try:
        written, warnings = source.written_rows(options.rows)
        rows = sheet.read_rows(written, rules)
        for warning in warnings + sheet.warn_of_labels(written):
            terminal.tell(warning)
        with terminal.progress():
            found = answer(rows, rules, options.seconds, why=options.why)
    except (sheet.Unreadable, Contradiction) as error:
        terminal.tell(str(error))
        return CONTRADICTION if isinstance(error, Contradiction) else FAILED
    text = found.as_json() if options.json else found.as_text()
    if not terminal.can_write(sys.stdout, text):
        terminal.tell(
            f"the reasoning is in English, as standard output ({sys.stdout.encoding}) cannot "
            "show that language. Set PYTHONIOENCODING=utf-8, or use --json."
        )
        speak(ENGLISH)
        text = found.as_text()
    try:
        terminal.write(sys.stdout, f"{text}\n")
    except OSError as error:
        terminal.tell(f"cannot write the answer: {error.strerror}.")
        return FAILED
    return 0


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) >= 0:
            return float(text)
    raise argparse.ArgumentTypeError("give a number of seconds, such as 2 or 0.5")
