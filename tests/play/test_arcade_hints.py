"""What a hint in Arcade shows, against plain lists of numbers."""

from itertools import combinations

import pytest

from hitblow.play.arcade.challenge import puzzles
from hitblow.play.arcade.hints import hardest_place, number_that_fits, short_reason
from hitblow.play.notes import Notes
from hitblow.rules import DIGITS, Rules
from hitblow.rules.marks import Mark
from hitblow.solver import candidates

ROUNDS = puzzles("23VR7-GF1")
LOCKS = [ROUNDS[index] for index in (0, 1, 2, 4, 5)]
FOUR_DIGITS = ROUNDS[4]
DOORS = ROUNDS[3], ROUNDS[7]


def rules_of(puzzle):
    return Rules(digits=len(puzzle.answer))


def places_of(puzzle):
    return [Mark(digit, place, True) for place, digit in enumerate(puzzle.answer, 1)]


def proves(puzzle, rows, mark):
    history = [(puzzle.rows[index].code, puzzle.rows[index].result) for index in rows]
    left = candidates(history, rules=rules_of(puzzle))
    return all(number[mark.place - 1] == mark.digit for number in left)


def rows_needed(puzzle, mark):
    every_row = range(len(puzzle.rows))
    for count in range(1, len(puzzle.rows) + 1):
        if any(proves(puzzle, rows, mark) for rows in combinations(every_row, count)):
            return count
    raise AssertionError("A lock's rows must prove every place.")


def test_each_hint_proves_the_hardest_place_left_by_the_fewest_rows():
    had_a_choice = False
    for lock in LOCKS:
        needed = {mark: rows_needed(lock, mark) for mark in places_of(lock)}
        had_a_choice |= len(set(needed.values())) > 1
        notes = Notes()
        while needed:
            mark, rows = hardest_place(lock.rows, notes, rules_of(lock))
            assert len(rows) == needed[mark] == max(needed.values())
            assert list(rows) == sorted(rows)
            assert proves(lock, rows, mark)
            del needed[mark]
            notes = notes.with_marks([mark])
        assert hardest_place(lock.rows, notes, rules_of(lock)) is None
    assert had_a_choice


def test_a_place_that_the_notes_wrongly_rule_out_is_still_proved():
    *known, last = places_of(FOUR_DIGITS)
    notes = Notes().with_marks([*known, last._replace(holds=False)])
    assert hardest_place(FOUR_DIGITS.rows, notes, Rules()).mark == last


def reason_from(marks, wanted):
    return short_reason(FOUR_DIGITS.rows, Notes().with_marks(marks).stored, wanted)


def test_a_reason_is_given_only_for_the_mark_that_follows_from_the_notes_alone():
    *known, last = places_of(FOUR_DIGITS)
    enough = [*known, last._replace(place=None)]
    step = reason_from(enough, last)
    assert (step.marks, step.clues, step.number) == ((last,), (), "")
    assert reason_from(enough, known[0]) is None
    assert reason_from(known, last) is None
    assert reason_from([], last) is None


def test_a_wrong_mark_in_the_notes_is_left_out_of_the_reason():
    *known, last = places_of(FOUR_DIGITS)
    absent = min(set(DIGITS) - set(FOUR_DIGITS.answer))
    marks = [*known, last._replace(place=None), Mark(absent, None, True)]
    assert reason_from(marks, last).marks == (last,)


@pytest.mark.parametrize("door", DOORS, ids=["first door", "second door"])
def test_a_doors_hint_is_a_whole_number_that_fits_every_row(door):
    offered = number_that_fits(door.rows, rules_of(door))
    history = [(row.code, row.result) for row in door.rows]
    assert offered in candidates(history, rules=rules_of(door))
