import json
import os
import subprocess
import sys
from unittest.mock import ANY

import pytest

WHY = "--digits", "3", "123=0,0", "425=2,0", "--why"
IN_JAPANESE = "- 1行目は0ヒット0ブローなので、この行の数字はどれも答えに入っていません。"


def hitblow(*arguments, encoding="utf-8", **environment):
    done = subprocess.run(
        [sys.executable, "-m", "hitblow", *arguments],
        env={**os.environ, "PYTHONIOENCODING": encoding, **environment},
        capture_output=True,
        encoding=encoding,
        check=False,
    )
    return done.returncode, done.stdout, done.stderr


def test_why_adds_the_steps_below_the_same_answer(solve):
    rows = "0123=1,0", "4567=0,1", "--seconds", "0"
    _, plain, _ = solve(*rows)
    status, out, err = solve(*rows, "--why")
    assert (status, err) == (0, "")
    assert out.startswith(f"{plain}\nWhat the rows tell you:\n- Row ")
    assert "So together they found two of the number’s digits." in out
    assert "8 and 9 are in." in out


def test_steps_in_json_count_rows_and_places_from_one(solve):
    rows = "--digits", "3", "123=0,0", "425=2,0", "--json"
    plain = json.loads(solve(*rows)[1])
    found = json.loads(solve(*rows, "--why")[1])
    first, second = found.pop("steps")
    assert found.pop("counts") == [{"rows": [], "text": ANY, "digits": "06789", "exactly": 1}]
    assert found == plain
    assert first == {
        "rows": [1],
        "text": "Row 1 has no hits and no blows, so none of its digits is in the number.",
        "marks": [{"digit": digit, "place": None, "holds": False} for digit in "123"],
    }
    assert second["rows"] == [2]
    assert second["marks"] == [
        {"digit": "4", "place": 1, "holds": True},
        {"digit": "5", "place": 3, "holds": True},
    ]


def test_a_repeated_row_keeps_the_later_rows_numbers(solve):
    out = solve("--digits", "3", "123=0,0", "123=0,0", "425=2,0", "--why", "--json")[1]
    assert [step["rows"] for step in json.loads(out)["steps"]] == [[1], [3]]


def test_why_before_any_row_and_after_the_solving_one(solve):
    assert solve("--why")[1].endswith("\nNo digit or place is settled yet.\n")
    assert json.loads(solve("--why", "--json")[1])["steps"] == []
    assert solve("1234=4,0", "--why")[1].endswith("- Row 1 has 4 hits. The number is 1234.\n")


def test_counts_in_json_name_the_rows_that_prove_them(solve):
    counts = json.loads(solve("0123=1,0", "4567=0,2", "--why", "--json")[1])["counts"]
    assert [(c["digits"], c["exactly"], c["rows"]) for c in counts] == [
        ("89", 1, [1, 2]),
        ("0123", 1, [1]),
        ("4567", 2, [2]),
    ]
    assert counts[0]["text"].endswith("exactly one of the digits 8 and 9 is in.")


def test_the_system_language_is_ignored(solve):
    japanese = dict.fromkeys(("LANG", "LC_ALL", "LANGUAGE"), "ja_JP.UTF-8")
    assert hitblow("solve", *WHY, **japanese) == solve(*WHY)


def test_lang_before_or_after_the_command_changes_only_the_reasoning(solve):
    status, out, err = hitblow("--lang", "ja", "solve", *WHY)
    assert (status, err) == (0, "")
    assert out.startswith(solve(*WHY[:-1])[1])
    assert IN_JAPANESE in out.splitlines()
    assert hitblow("solve", *WHY, "--lang", "ja", encoding="cp932") == (0, out, "")


def test_lang_changes_only_the_texts_in_json(solve):
    japanese, english = (json.loads(solve(*WHY, "--json", "--lang", x)[1]) for x in ("ja", "en"))
    for part in "steps", "counts":
        for one, other in zip(japanese[part], english[part], strict=True):
            assert one.pop("text") != other.pop("text")
    assert japanese == english


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_output_that_cannot_hold_japanese_gets_english_and_is_told_why(solve, encoding):
    status, out, err = hitblow("solve", *WHY, "--lang", "ja", encoding=encoding)
    assert (status, out) == solve(*WHY)[:2]
    (line,) = err.splitlines()
    assert encoding in line
    assert "PYTHONIOENCODING=utf-8" in line
