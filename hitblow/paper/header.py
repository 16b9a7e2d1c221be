"""The lines above a file's rows, and what they say about its columns."""

import csv
import re
from itertools import pairwise
from typing import NamedTuple

from hitblow.paper.notation import DATE, UNDECODED, is_result, tokens
from hitblow.paper.vocabulary import AND_WORDS, COUNT_WORDS, LABELS, label_order, plain

DELIMITERS = "\t;|,"
GUESS_HEADINGS = ({"guess", "guesses"}, {"code", "number"})
"""The surest first: beside "Guess", a column called "Number" numbers the rows."""
NOTE_HEADINGS = {"note", "notes", "comment", "comments", "remark", "remarks", "memo"}
OTHER_HEADINGS = {"result", "score", "game", "player", "row", "turn", "round", "try", "no"}

_ANY_GUESS_HEADING = set[str]().union(*GUESS_HEADINGS)
_NOT_ABOUT_COUNTS = _ANY_GUESS_HEADING | NOTE_HEADINGS | OTHER_HEADINGS
_NUMBER_IN_A_TITLE = re.compile(
    rf"\b(game|player) #?[0-9]{{1,2}}\b|\bno\b|{DATE.pattern}([ t][0-9]{{1,2}}(:[0-9]{{2}})+)?"
)


class Table(NamedTuple):
    """A header that has a column for the guess and one for each count."""

    delimiter: str
    width: int
    guess: int
    counts: tuple[int, int]
    blows_first: bool

    def pick(self, line: str) -> str | None:
        """The guess and its two counts, if the line has this table's shape."""
        cells = _cells(line, self.delimiter)
        if len(cells) != self.width or sum(map(str.isdigit, cells[self.guess])) < 3:
            return None
        whole = (re.sub(r"\.0+$", "", cells[i]) for i in (self.guess, *self.counts))
        return self.delimiter.join(whole)


class Notes(NamedTuple):
    """A header whose last column holds notes."""

    delimiter: str
    width: int

    def drop(self, line: str) -> str:
        """The line without its note, unless the result has run over into that column."""
        *cells, note = _cells(line, self.delimiter)
        has_note = len(cells) + 1 == self.width and not is_result(note)
        return self.delimiter.join(cells) if has_note else line


class Columns(NamedTuple):
    table: Table | None
    notes: Notes | None
    blows_first: bool = False
    """The order of two bare counts."""
    unclear: str = ""
    """A header that may give that order, in words that are not understood."""


def is_header(line: str) -> bool:
    """A header holds no count, so that even a badly mistyped row is not taken for one."""
    words = tokens(_NUMBER_IN_A_TITLE.sub("", plain(line)))
    return not any(word.isdigit() or word in COUNT_WORDS for word in words)


def heads_guesses(header: str) -> bool:
    return not _ANY_GUESS_HEADING.isdisjoint(_words(header))


def heads_counts(header: str) -> bool:
    """Whether hits and blows are named side by side, which a sentence seldom does."""
    words = [word for word in _words(header) if word not in ("of", "no", "number")]
    return any(label_order(*pair) for pair in pairwise(words))


def read_columns(headers: list[str]) -> Columns:
    """Titles may stand above or below the line that names the columns."""
    latest_first = headers[::-1]
    notes = next(filter(None, map(_notes, latest_first)), None)
    if table := next(filter(None, map(_table, latest_first)), None):
        return Columns(table, notes, table.blows_first)
    for header in latest_first:
        words = _words(header)
        # "Cows and Bulls" is a title, and says nothing sure about columns.
        if AND_WORDS.isdisjoint(words) and (order := _order(words)):
            return Columns(None, notes, blows_first=order < 0)
        if heads_guesses(header) or any(_filled(header, mark) > 2 for mark in DELIMITERS):
            break
    return Columns(None, notes, unclear=next(filter(_may_give_an_order, latest_first), ""))


def _notes(header: str) -> Notes | None:
    for delimiter in DELIMITERS:
        headings = _cells(header, delimiter)
        if len(headings) > 2 and not NOTE_HEADINGS.isdisjoint(_words(headings[-1])):
            return Notes(delimiter, len(headings))
    return None


def _table(header: str) -> Table | None:
    for delimiter in DELIMITERS:
        headings = [_words(cell) for cell in _cells(header, delimiter)]
        by_name = (
            [i for i, words in enumerate(headings) if not names.isdisjoint(words)]
            for names in GUESS_HEADINGS
        )
        guess = next(filter(None, by_name), [])
        labels = {i: max(found, key=len) for i, w in enumerate(headings) if (found := _labels(w))}
        if len(labels) > 2:  # "A note" is no column of counts
            labels = {i: label for i, label in labels.items() if headings[i] == [label]}
        if len(guess) == 1 and len(labels) == 2 and (order := label_order(*labels.values())):
            first, second = labels
            return Table(delimiter, len(headings), guess[0], (first, second), order < 0)
    return None


def _order(words: list[str]) -> int:
    labels = _labels(words)
    if len(labels) > 2:  # "Cows (C) Bulls (B)"
        labels = [label for label in labels if len(label) > 1]
    return label_order(*labels) if len(labels) == 2 else 0


def _may_give_an_order(header: str) -> bool:
    words = [word for word in _words(header) if word not in _NOT_ABOUT_COUNTS]
    if LABELS.issuperset(set(words) - AND_WORDS) and _order(words) > 0:
        return False  # "Hit and Blow"
    return len(words) > 1 or UNDECODED in header


def _words(header: str) -> list[str]:
    """A letter beside an undecoded byte is part of another character, so it is no label."""
    return re.findall(rf"(?:[^\W\d_]|{UNDECODED})+|&", plain(header).replace("(s)", ""))


def _labels(words: list[str]) -> list[str]:
    return [word for word in words if word in LABELS]


def _filled(line: str, delimiter: str) -> int:
    return sum(bool(cell.strip()) for cell in _cells(line, delimiter))


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) or [line]
    except csv.Error:
        return [line]
