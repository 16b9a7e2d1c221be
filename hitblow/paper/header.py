"""The lines that are not rows, and what they say about the columns."""

import csv
import re
from itertools import pairwise
from typing import NamedTuple

from hitblow.paper import vocabulary
from hitblow.paper.notation import DATE, SPREADSHEET_ERROR, is_result, tokens
from hitblow.paper.vocabulary import AND_WORDS, GUESS_WORDS, LABELS, Order, label_order, plain

_NUMBER_IN_A_TITLE = re.compile(
    rf"\b(game|player) #?[0-9]{{1,2}}\b|\bno\b|{DATE.pattern}([ t][0-9]{{1,2}}(:[0-9]{{2}})+)?"
)
"""Numbers that a title may hold without being a row: "Game 2", the "No" of a heading, or a date."""
_FILLED_CELL = re.compile(r"[^,;|\s][^,;|\t]*")
_HASH_AS_A_HEADING = re.compile(r"#\s*([,;|\t]|(?i:guess)\b)")
_DELIMITERS = "\t;|,"
_SHORTEST_GUESS = 3


class Columns(NamedTuple):
    """A table's header, which says which cells of each line make up the row."""

    delimiter: str
    headings: list[str]
    used: list[int]
    """The columns that hold the row. With an `order`, they are the guess and then its counts."""
    order: Order | None = None
    """The order of the counts, if the guess and both counts have a named column."""

    def split(self, line: str) -> tuple[str, dict[int, str]] | None:
        """The row, and the cells left out of it by column, if the line has this table's shape."""
        cells = _cells(line, self.delimiter)
        used = [i for i in self.used if i < len(cells)]
        lacks_a_column = self.order is not None and used != self.used
        has_extra_cells = any(cells[len(self.headings) :])
        if lacks_a_column or has_extra_cells:
            return None
        if not self.order and is_result(cells[-1]):  # as in `0 hits,2 blows` under Result,Notes
            used = sorted({*used, len(cells) - 1})
        row = self.delimiter.join(cells[i] for i in used)
        holds_the_guess = cells[used[0]] if self.order else row
        if sum(map(str.isdigit, holds_the_guess)) < _SHORTEST_GUESS:
            return None
        if self.order:  # a spreadsheet may save 3 as 3.0
            row = re.sub(r"\.0+\b", "", row)
        return row, {i: cell for i, cell in enumerate(cells) if cell and i not in used}

    def numbers_rows(self, column: int, cells: list[str]) -> bool:
        """Whether this column only numbers the rows, so that ignoring it needs no warning."""
        known = vocabulary.ROW_NUMBER_WORDS.issuperset(_words(self.headings[column]))
        return known and len(set(cells)) == len(cells) and not _words(" ".join(cells))


def is_title(line: str) -> bool:
    """A title or header holds no count, so that even a badly mistyped row is not taken for one."""
    words = tokens(_NUMBER_IN_A_TITLE.sub("", plain(line)))
    has_a_count = any(word.isdigit() or word in vocabulary.COUNT_WORDS for word in words)
    return not has_a_count and not SPREADSHEET_ERROR.search(line)


def is_understood(line: str) -> bool:
    """Whether every word and sign is known, and none suggests that blows come first."""
    words = [word for word in tokens(plain(line)) if not word.isdigit()]
    if not vocabulary.KNOWN_WORDS.issuperset(words):
        return False
    return not _labels(words) or _order(words) is Order.HITS_FIRST


def heads_guesses(line: str) -> bool:
    return not GUESS_WORDS.isdisjoint(_words(line))


def heads_counts(line: str) -> bool:
    """Whether hits and blows are named side by side, which a sentence seldom does."""
    words = [word for word in _words(line) if word not in ("of", "no", "number")]
    return any(label_order(*pair) for pair in pairwise(words))


def runs_past_a_hash(before: str, comment: str, *, above_rows: bool) -> bool:
    """Whether a # that seems to begin a comment is part of a header, as in `#,Guess,Cows,Bulls`."""
    if heads_counts(before) or not is_title(f"{before} {comment}"):
        return False
    is_a_heading = _HASH_AS_A_HEADING.match(comment) is not None
    if above_rows:
        return is_a_heading or heads_counts(comment)
    return is_a_heading and heads_counts(comment)


def find_table(titles: list[str]) -> Columns | None:
    """The header among the titles: the lowest that names all three columns, or else the lowest."""
    found = (_table(title, mark) for title in reversed(titles) for mark in _DELIMITERS)
    tables = [table for table in found if table]
    return max(tables, key=lambda table: table.order is not None, default=None)


def find_order(titles: list[str]) -> tuple[Order | None, bool]:
    """The order of the counts, if the titles give one, and whether that is certain."""
    for title in reversed(titles):
        words = _words(title)
        order = _order(words)
        # "Cows and Bulls" is the game's name, and says nothing about columns.
        if order and AND_WORDS.isdisjoint(words):
            return order, heads_counts(title)
        if heads_guesses(title) or len(_FILLED_CELL.findall(title)) > 2:
            break  # this is the header, so what stands above it is only a title
    return None, False


def _table(title: str, delimiter: str) -> Columns | None:
    """The columns that this line would head, if it were cut at this delimiter."""
    headings = _cells(title, delimiter)
    words = dict(enumerate(map(_words, headings)))
    guesses = [i for i in words if heads_guesses(headings[i])]
    if len(guesses) > 1:  # beside "Guess", a column called "Number" numbers the rows
        guesses = [i for i in guesses if {"guess", "guesses", "予想"} & set(words[i])]
    labels = {i: max(_labels(words[i]), key=len) for i in words if _labels(words[i])}
    if len(labels) > 2:  # "A note" is no column of counts
        labels = {i: label for i, label in labels.items() if words[i] == [label]}
    if len(guesses) == 1 and len(labels) == 2:
        order = label_order(*labels.values())
        if order:
            return Columns(delimiter, headings, used=[*guesses, *labels], order=order)
    # The counts have no columns of their own, so the most to do is set aside what is no row.
    aside = {i for i in words if not vocabulary.NOTE_WORDS.isdisjoint(words[i])}
    if guesses:  # otherwise this may be a title, with commas in it
        aside |= {i for i in words if plain(headings[i]) in vocabulary.GAME_WORDS}
    used = [i for i in words if i not in aside]
    return Columns(delimiter, headings, used) if aside and len(used) > 1 else None


def _order(words: list[str]) -> Order | None:
    labels = _labels(words)
    if len(labels) > 2:  # "Cows (C) Bulls (B)"
        labels = [label for label in labels if len(label) > 1]
    return label_order(*labels) if len(labels) == 2 else None


def _words(line: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|&", plain(line).replace("(s)", ""))


def _labels(words: list[str]) -> list[str]:
    return [word for word in words if word in LABELS]


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return [line]
    return [cell.strip() for cell in cells]
