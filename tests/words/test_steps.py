"""The sentences, against the facts that they are made from."""

import re
from random import Random

import pytest

from hitblow.language import plain, speak, tiles
from hitblow.rules import DIGITS, Rules
from hitblow.rules.marks import Mark
from hitblow.solver.reasoning import StepKind, doubt, steps
from hitblow.words.findings import lines, page
from hitblow.words.marks import so
from hitblow.words.values import rows, score
from tests.solver.test_reasoning import GAMES, RARE, THREE, every_mark, random_history

PLACES = ["first", "second", "third", "fourth", "fifth"]
TILE = f"[{tiles(DIGITS)}]"
PLACE = f"(?:{'|'.join(PLACES)})"
CLAIM = rf"({TILE}(?:(?:, | and ){TILE})*) (is|are|must be|cannot be) (in|out|{PLACE}[a-z, ]*)\."


@pytest.fixture(scope="module")
def all_steps():
    rng = Random(1)
    games = [(r, random_history(r, rng)) for r, count in GAMES.items() for _ in range(count)]
    games += [(Rules(digits=len(history[0][0])), history) for history in RARE]
    found = [step for rules, history in games for step in steps(history, rules=rules)]
    # One reason seldom arises unless the player's notes are ahead of the steps.
    history = [("1234", (2, 0)), ("1890", (2, 1)), ("5890", (1, 1))]
    return found + steps(history, [Mark("1", None, True)], rules=Rules())


@pytest.fixture(autouse=True)
def usual_wording():
    speak("en", bulls_and_cows=False)
    yield
    speak("en", bulls_and_cows=False)


def claimed(opening, text):
    """The marks that sentences with this opening state."""
    return {
        Mark(digit, place, verb != "cannot be" and where != "out")
        for named, verb, where in re.findall(f"(?:{opening}) {CLAIM}", text)
        for digit in plain("".join(re.findall(TILE, named)))
        for place in [PLACES.index(word) + 1 for word in re.findall(PLACE, where)] or [None]
    }


@pytest.mark.parametrize("reason", StepKind, ids=str)
def test_premises_are_known_and_conclusions_are_the_marks(all_steps, reason):
    cases = [step for step in all_steps if step.reason is reason]
    assert cases
    for step in cases:
        text = page(step)
        assert claimed("We know that", text) <= step.known.marks, text
        concluded = claimed("So|And", text[max(0, text.rfind("So ")) :])
        assert concluded <= {*step.marks, *step.known.marks}, text
        assert step.number or not concluded or concluded >= set(step.marks), text
        assert text.endswith(f"he number is {tiles(step.number)}.") == bool(step.number), text


def test_sentences_name_their_rows_and_follow_the_wording(all_steps):
    speak("en", bulls_and_cows=True)
    for step in all_steps:
        text = page(step)
        assert not re.search(r"hit|blow|  | [,.]|[{}]", text), text
        row_names = r"[Rr]ow [0-9]+|[Rr]ows (?:[0-9]+, )*[0-9]+ and [0-9]+"
        named = re.findall("[0-9]+", str(re.findall(row_names, text)))
        assert {int(row) - 1 for row in named} == set(step.rows), text
        assert not re.search("[0-9]", re.sub(rf"{row_names}|[0-9] (bull|cow)", "", text)), text


def test_most_steps_are_a_few_short_lines(all_steps):
    told = [lines(step) for step in all_steps]
    lengths = sorted(len(line) for each in told for line in each)
    assert lengths[len(lengths) * 9 // 10] < 85
    assert lengths[-1] < 170
    assert sorted(map(len, told))[len(told) * 3 // 4] <= 3


def test_a_doubt_states_the_note():
    rng = Random(2)
    for _ in range(80):
        mark = rng.choice(every_mark(3))
        if found := doubt(random_history(THREE, rng), [mark], rules=THREE):
            text = page(found)
            assert claimed("Your notes say that", text.replace("is not", "cannot be")) == {mark}
            assert text.endswith("wrong." if found.wrong else f"{tiles(found.example)}.")


def test_a_leading_zero_is_wrong_by_the_rules_alone():
    found = doubt([], [Mark("0", 1, True)], rules=Rules(leading_zero=False))
    assert "cannot begin with 0" in plain(page(found))


def test_scores_rows_and_marks_in_words():
    assert score((1, 2)) == "1 hit and 2 blows"
    assert score((0, 1)) == "1 blow"
    assert score((0, 0)) == "no hits and no blows"
    assert (rows([0]), rows([2, 0])) == ("row 1", "rows 1 and 3")
    marks = [Mark("6", None, False), Mark("5", None, False), Mark("4", 1, True)]
    assert plain(so(marks)) == "So 4 is first. And 5 and 6 must be out."
