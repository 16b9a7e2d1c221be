"""The pieces that sentences are built from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.known import Clue

PLACES = ("", "first", "second", "third", "fourth", "fifth")
AMOUNTS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NO_LEADING_ZERO = "Under these rules the number cannot begin with 0."


class Words(NamedTuple):
    """What a hit and a blow are called."""

    hit: str
    blow: str

    def hits(self, count: int) -> str:
        return f"{count or 'no'} {plural(self.hit, count)}"

    def blows(self, count: int) -> str:
        return f"{count or 'no'} {plural(self.blow, count)}"

    def score(self, clue: Clue) -> str:
        parts = [self.hits(clue.hits)] * bool(clue.hits)
        parts += [self.blows(clue.blows)] * bool(clue.blows)
        return listed(parts) or f"no {self.hit}s and no {self.blow}s"


def the(counts: str) -> str:
    """From "1 hit and 2 blows", "the hit and the 2 blows"."""
    return " and ".join(f"the {part.removeprefix('1 ')}" for part in counts.split(" and "))


def plural(noun: str, count: int) -> str:
    return noun if count == 1 else f"{noun}s"


def be(count: int) -> str:
    return "is" if count == 1 else "are"


def listed(items: Iterable[object], word: str = "and") -> str:
    names = [str(item) for item in items]
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if len(names) > 1 else "".join(names)


def digits(marks: Iterable[Mark], word: str = "and") -> str:
    return listed(dict.fromkeys(mark.digit for mark in marks), word)


def digits_are(marks: Sequence[Mark]) -> str:
    return f"{digits(marks)} {be(len(marks))}"


def some_of(count: int, marks: Sequence[Mark]) -> str:
    return digits(marks) if count == len(marks) else f"{AMOUNTS[count]} of {digits(marks)}"


def places(numbers: Iterable[int | None], word: str = "and") -> str:
    return listed((PLACES[number] for number in numbers if number), word)


def rows(clues: Sequence[Clue]) -> str:
    return f"{plural('row', len(clues))} {listed(sorted(clue.row + 1 for clue in clues))}"


def facts(marks: Sequence[Mark]) -> str:
    """Such as "4 is first, 5 and 6 are out and 7 is not second or third"."""
    parts = [f"{m.digit} is {PLACES[m.place]}" for m in marks if m.place and m.holds]
    for holds, word in ((True, "in"), (False, "out")):
        if group := [mark for mark in marks if mark.place is None and mark.holds == holds]:
            parts.append(f"{digits_are(group)} {word}")
    barred = [mark for mark in marks if mark.place and not mark.holds]
    for digit in dict.fromkeys(mark.digit for mark in barred):
        parts.append(
            f"{digit} is not {places((m.place for m in barred if m.digit == digit), 'or')}"
        )
    if len(parts) == 2 and " and " in parts[0]:
        return ", and ".join(parts)
    return listed(parts)


def rest_out(marks: Sequence[Mark]) -> str:
    return facts(marks) if len(marks) <= 4 else "every other digit is out"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
