import json
import re

import pytest

from hitblow.protocol import PASSING, read_state, rules_from_wire, rules_to_wire
from hitblow.rules import STANDARD, Rules
from hitblow_server.net.page_files import PAGE


def row(code, hits, blows):
    return {"code": code, "hits": hits, "blows": blows}


STATE = {
    "room": "7KQ2M9XD",
    "version": 9,
    "game": 1,
    "phase": "playing",
    "you": 0,
    "turn": 1,
    "ready": [True, True],
    "guesses": [[row("0123", 0, 2)], []],
    "secrets": ["4271", None],
    "outcome": None,
    "rematch": [False, False],
    "opponent": {"connected": True, "away_seconds": 0},
    "rules": {"digits": 4},
}
OVER = {"phase": "over", "turn": None, "secrets": ["4271", "1089"]}


def test_a_state_becomes_a_view_and_unknown_fields_are_ignored():
    view = read_state(STATE | {"later": 1, "rules": {"digits": 4, "later": 2}}).view()
    assert (view.you, view.turn, view.secrets) == (0, 1, ("4271", None))
    assert view.history(0) == [("0123", (0, 2))]
    resigned = read_state(STATE | OVER | {"outcome": {"winner": 1, "reason": "resigned"}})
    assert resigned.outcome.winner == 1


@pytest.mark.parametrize(
    "change",
    [
        {"room": "../../x"},
        {"version": "9"},
        {"you": 2},
        {"you": True},
        {"turn": 0},
        {"phase": "setup"},
        {"phase": "paused"},
        {"ready": [True]},
        {"ready": [True, False]},
        OVER | {"secrets": [None, "1089"], "outcome": {"winner": 0, "reason": "resigned"}},
        {"secrets": ["4271", "1089"]},
        {"secrets": ["4471", None]},
        {"guesses": [[], []]},
        {"guesses": [[], [row("0123", 0, 2)]]},
        {"guesses": [[row("012", 0, 2)], []]},
        {"guesses": [[row("0123", 3, 1)], []]},
        {"guesses": [[row("0123", -1, 1)], []]},
        {"guesses": [[row("0123", 0, 9)], []]},
        {"guesses": [[row("0123", 0, 2)], [row("4271", 0, 0)]], "turn": 0},
        {"guesses": [[row("0123", 0, 2)] * 21, [row("0123", 0, 2)] * 20]},
        {"outcome": {"winner": 0, "reason": "resigned"}},
        OVER,
        OVER | {"outcome": {"winner": 0, "reason": "solved"}},
        OVER | {"outcome": {"winner": 5, "reason": "resigned"}},
        {"opponent": {"connected": False, "away_seconds": -1}},
        {"rules": {"digits": 9}},
    ],
)
def test_a_state_that_play_cannot_reach_is_refused(change):
    with pytest.raises(ValueError, match="makes no sense"):
        read_state(STATE | change)


def test_rules_name_the_digits_and_whatever_is_not_the_default():
    assert rules_to_wire(STANDARD) == {"digits": 4}
    assert rules_from_wire({}) == STANDARD
    house = Rules(digits=5, leading_zero=False, equal_turns=False, coin_toss=True)
    assert rules_from_wire(rules_to_wire(house)) == house


@pytest.mark.parametrize("payload", [None, [], {"digits": 6}, {"digits": "4"}, {"coin_toss": 1}])
def test_bad_rules_are_refused(payload):
    with pytest.raises(ValueError, match="not valid rules"):
        rules_from_wire(payload)


def test_the_page_waits_out_the_same_refusals_as_the_desktop():
    names = re.search(
        r"const PASSING = (.*?);", (PAGE / "net/client.js").read_text("utf-8"), re.DOTALL
    )[1]
    assert set(json.loads(names)) == PASSING
