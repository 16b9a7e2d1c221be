"""In plain words, what goes wrong if a mark is supposed: for a step, or for a player's note."""

import re

from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.known import Clue, Known
from hitblow.solver.reasoning.phrases import (
    AMOUNTS,
    NO_LEADING_ZERO,
    Words,
    digits,
    digits_are,
    facts,
    listed,
    places,
    rows,
    the,
)
from hitblow.solver.reasoning.step import Break, Count, Doubt, Step
from hitblow.solver.reasoning.suppose import tally_of


def supposition_in_words(step: Step, broken: Break, words: Words) -> str:
    supposed, so = facts([broken.supposed]), facts(step.marks)
    if len(step.marks) > 1:
        place = places([broken.supposed.place])
        supposed = f"{digits(step.marks, 'or')} is {place}"
        so = f"{'neither' if len(step.marks) == 2 else 'none of them'} is {place}"
    first, fault = _trouble(step.known, step.clues, broken, words)
    if not first:
        return f"Suppose {supposed}: then {fault}. So {so}."
    return f"Suppose {supposed}: then {first}. But {'now ' * bool(broken.then)}{fault}, so {so}."


def _trouble(known: Known, clues: tuple[Clue, ...], broken: Break, words: Words) -> tuple[str, str]:
    """What follows once the mark is supposed, if that needs saying, and then what goes wrong."""
    *others, last = clues
    row, by = f"row {last.row + 1}", f"by {rows(others)}, " if others else ""
    if broken.counted:
        after = known.plus([broken.supposed, *broken.then])
        fault = _wrong_count(after, last, broken.counted, words)
        return f"{by}{_would_be(broken.then)}" if broken.then else "", fault
    if broken.numbers:
        none = ("that does not fit", "neither fits", "none of them fits")[len(broken.numbers) - 1]
        return f"{by}the number would be {listed(broken.numbers, 'or')}", f"{none} {row}"
    if others:
        return "", f"no number that fits {rows(others)} can give {row} its {words.score(last)}"
    return "", f"there is no way to place {the(words.score(last))} of {row}"


def _wrong_count(known: Known, clue: Clue, counted: Count, words: Words) -> str:
    tally, row = tally_of(known, clue, counted), f"row {clue.row + 1}"
    able = tally.sure + tally.unsure
    if counted is Count.OUTSIDE:
        holds = f"{row} holds {AMOUNTS[clue.total]} of the digits"
        if tally.missing < 0:
            return f"{holds}, and adding {digits(tally.sure)} makes too many"
        left = f"only {digits_are(able)}" if able else "none is"
        return f"{holds}, and {left} left to make up the {AMOUNTS[known.length]}"
    has = {
        Count.INSIDE: words.score(clue),
        Count.HITS: words.hits(clue.hits),
        Count.BLOWS: words.blows(clue.blows),
    }[counted]
    if tally.missing >= 0:
        left = f"only {digits_are(able)}" if able else "no digit is"
        return f"{left} left for {the(has)} of {row}"
    has = f"only {has}" if tally.wanted else has
    if counted is Count.INSIDE:
        return f"{digits(tally.sure)} would score in {row}, which has {has}"
    noun = words.hit if counted is Count.HITS else words.blow
    would_be = f"a {noun}" if len(tally.sure) == 1 else f"{noun}s"
    return f"{digits(tally.sure)} would be {would_be} in {row}, which has {has}"


def doubt_in_words(doubt: Doubt, words: Words) -> str:
    note = f"Your notes say {facts([doubt.mark])}"
    if not doubt.wrong:
        return f"{note}, but the rows do not show that yet. The number could be {doubt.example}."
    if doubt.broken is None:
        return f"{note}. {NO_LEADING_ZERO}"
    nothing = Known(len(doubt.clues[0].code))
    first, fault = _trouble(nothing, doubt.clues, doubt.broken, words)
    if not first:
        return f"{note}. That cannot be, because then {fault}."
    return f"{note}. That cannot be: {first}, and then {fault}."


def _would_be(marks: tuple[Mark, ...]) -> str:
    return re.sub(r" (?:is|are)( not)? ", r" would\1 be ", facts(marks))
