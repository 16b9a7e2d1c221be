import re
import subprocess
import sys

import pytest

from hitblow.play.lessons import LESSONS
from hitblow.rules import Rules
from hitblow.solver import candidates
from hitblow.solver.reasoning import StepKind, steps

REASON_LESSONS = LESSONS[1:7]
RULES = Rules(digits=3)
CROSSING_OFF = {StepKind.ONLY_HITS_LEFT, StepKind.JUST_ENOUGH}
"""That the digits left in a row are the ones that scored. The first lesson says so too."""
TAUGHT = {
    "nothing": (StepKind.NOTHING, (0,)),
    "one-place-left": (StepKind.ONE_PLACE_LEFT, ()),
    "count-used-up": (StepKind.COUNT_USED_UP, (2,)),
    "all-found": (StepKind.ALL_FOUND, (0,)),
    "no-hits": (StepKind.NO_HITS, (0,)),
    "one-digit-differs": (StepKind.ONE_DIGIT_DIFFERS, (0, 1)),
}


def history(lesson):
    return [(row.code, row.result) for row in lesson.rows]


def test_each_lesson_needs_its_new_reason_at_the_rows_it_names_and_no_untaught_one():
    assert [lesson.id for lesson in REASON_LESSONS] == list(TAUGHT)
    taught = set(CROSSING_OFF)
    for lesson in REASON_LESSONS:
        reason, rows = TAUGHT[lesson.id]
        found = steps(history(lesson), rules=RULES)
        assert {step.reason for step in found} - taught == {reason}, lesson.id
        assert next(step.rows for step in found if step.reason is reason) == rows
        assert len(found) <= 7
        assert found[-1].number == lesson.answer
        taught.add(reason)


@pytest.mark.parametrize("lesson", REASON_LESSONS, ids=lambda lesson: lesson.id)
def test_a_lesson_is_a_short_puzzle_that_needs_every_row(lesson):
    rows = history(lesson)
    assert 2 <= len(rows) <= 4
    assert candidates(rows, rules=RULES) == [lesson.answer]
    for row in rows:
        assert len(candidates([other for other in rows if other != row], rules=RULES)) > 1
    assert len(lesson.title) <= 26
    (task,) = lesson.tasks
    assert len(task.text) <= 170
    assert not re.search("hit|blow", task.text.format(hit="bull", blow="cow"))


def test_the_lessons_load_without_numpy():
    code = "import sys, hitblow.ui.screens.modes; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("lesson", LESSONS[:-1], ids=lambda lesson: lesson.id)
def test_a_lessons_rows_are_true(lesson):
    assert all(row.fits(n) for row in lesson.rows for n in lesson.rivals or [lesson.answer])
    assert all(row.fits(lesson.opponent[-1].code) for row in lesson.opponent)
