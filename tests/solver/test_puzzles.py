from threading import Event

import pytest

from hitblow.rules import Rules
from hitblow.solver import candidates
from hitblow.solver.budget import Cancelled
from hitblow.solver.puzzles import deal
from hitblow.solver.reasoning import grade, steps


@pytest.mark.parametrize("wanted", [1, 2, 3])
@pytest.mark.parametrize(
    "rules", [Rules(digits=3), Rules(), Rules(digits=5), Rules(leading_zero=False)], ids=str
)
def test_a_dealt_puzzle_has_one_answer_and_its_grade(rules, wanted):
    for seed in range(1 if wanted == 3 else 4):
        puzzle = deal(rules, wanted, seed)
        history = [(row.code, row.result) for row in puzzle.rows]
        assert 2 <= len(history) <= 6
        assert not any(row.solves for row in puzzle.rows)
        assert candidates(history, rules=rules) == [puzzle.answer]
        found = steps(history, rules=rules)
        most = max(len(step.rows) for step in found)
        assert most == grade(history, rules=rules) == grade(history[::-1], rules=rules)
        assert min(most, 3) == wanted
        assert wanted > 1 or all(step.is_plain for step in found)


def test_the_seed_decides_the_puzzle():
    assert deal(Rules(), 2, 5) == deal(Rules(), 2, 5) != deal(Rules(), 2, 6)


@pytest.mark.parametrize(
    ("history", "expected"),
    [
        ([("798", (1, 0)), ("719", (0, 0)), ("924", (1, 1))], 1),
        ([("973", (1, 1)), ("294", (0, 2)), ("892", (0, 2))], 2),
        ([("2174", (2, 0)), ("2490", (0, 0)), ("6230", (0, 2))], 1),
        ([("1968", (1, 1)), ("3428", (0, 3)), ("7982", (1, 0))], 2),
    ],
)
def test_known_grades(history, expected):
    assert grade(history, rules=Rules(digits=len(history[0][0]))) == expected


def test_dealing_refuses_an_unknown_grade_and_can_be_cancelled():
    with pytest.raises(ValueError, match="1, 2 or 3"):
        deal(Rules(), 4, 0)
    cancel = Event()
    cancel.set()
    with pytest.raises(Cancelled):
        deal(Rules(), 1, 0, cancel)
