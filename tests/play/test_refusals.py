"""The window translates a server's refusal by its template, and trusts nothing in it."""

import pytest

from hitblow import language
from hitblow.play.online.messages import refusal
from hitblow.problems import Problem, Why

TEMPLATE = Why.TOO_SHORT.value
MESSAGE = "A number needs 5 digits."


@pytest.fixture(autouse=True)
def in_japanese():
    language.speak("ja")
    yield
    language.speak("en")


def test_a_known_template_is_translated_and_filled():
    fields = {"error": "bad_number", "template": TEMPLATE, "blanks": {"length": 5}}
    wanted = Problem(Why.TOO_SHORT, length=5).said
    assert wanted != MESSAGE
    assert refusal({"message": MESSAGE, **fields}).said == wanted
    assert refusal({"message": MESSAGE, "data": fields}).said == wanted


@pytest.mark.parametrize(
    ("template", "blanks"),
    [
        (None, None),
        ("", {}),
        ([TEMPLATE], {"length": 5}),
        ("A newer server needs {length} digits.", {"length": 5}),
        ("{length.__class__}", {"length": 5}),
        (TEMPLATE, None),
        (TEMPLATE, {"width": 5}),
        (TEMPLATE, {"length": [5]}),
        (TEMPLATE, {"length": True}),
        (TEMPLATE, {"length": 5, "hit": "twice"}),
    ],
)
def test_otherwise_the_message_is_shown_as_it_came(template, blanks):
    assert refusal({"message": MESSAGE, "template": template, "blanks": blanks}).said == MESSAGE


def test_a_blank_stays_text_on_one_line():
    payload = {"message": MESSAGE, "template": TEMPLATE, "blanks": {"length": "{hit}\n5"}}
    assert refusal(payload).said == Problem(Why.TOO_SHORT, length="{hit} 5").said


def test_a_missing_reason_is_said_in_the_players_language():
    assert refusal({"error": "no_room"}).said == Problem(Why.NO_REASON).said
