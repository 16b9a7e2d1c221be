import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hitblow.paper import sheet
from hitblow.rules import STANDARD
from hitblow.solver import candidates

TWO_ROWS = [("0123", (0, 3)), ("1435", (1, 2))]


def read(written):
    return [(row.code, row.result) for row in sheet.read_rows(list(written), STANDARD)]


@pytest.mark.parametrize(
    "text",
    [
        "0123=0,3", "0123 0H3B", "0123: 0h 3b", "0123 0A3B", "0123 0B3C", "0123 0 3", "0123 3B0H",
        "0123 3C 0B", "０１２３　０Ｈ３Ｂ", "0123 0 hits 3 blows", "0123 0 bulls and 3 cows",
        "0123 no hits, three blows", "0123 3 blows", "0123 3C", "0123 H0 B3", "0123 - 0-3",
        "0123 -> (0, 3)", "0123 blows: 3, hits: 0", "1. 0123 0H 3B", "12) 0123 0/3", "#1 0123 0 3",
        "Guess 1: 0123 0H3B", "1,0123,0,3", '"0123";"0";"3"', "0123\t0\t3", "| 0123 | 0 | 3 |",
        "0 1 2 3 0H3B", "0123 0ヒット3ブロー", "0123 0S 3B",
    ],
)  # fmt: skip
def test_a_row_is_read_however_it_is_written_or_cut_up(text):
    assert read(sheet.read_file(text)[0]) == [("0123", (0, 3))]
    assert read(sheet.rows_in_arguments(text.split())) == [("0123", (0, 3))]


@pytest.mark.parametrize(
    "text",
    [
        "Guess Result\r\n\r\n0123 0H3B\r\n1435 1H2B\r\n",
        "Cows and Bulls\n0123 0 3\n1435 1 2",
        "Game 2\n# with Anna, 2024\n0123 0 3  # a good start\n1435 1 2",
        "guess blows hits\n0123 3 0\n1435 2 1",
        "#,Cows,Bulls,Guess,Left\n1,3,0,0123,264\n,,,,\n2,2,1,1435,6",
        "guess,hits,blows\n0123,0.0,3.0\n1435,1.0,2.0",
        "guess;B;C\n0123;0;3\n1435;1;2",
        "| Guess | B | H |\n|---|---|---|\n| 0123 | 3 | 0 |\n| 1435 | 2 | 1 |",
        "0123=0,3 1435=1,2",
        "1. 0123 0 3 2. 1435 1 2",
    ],
)
def test_a_file_is_read_with_its_header(text):
    assert read(sheet.read_file(text)[0]) == TWO_ROWS


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("0123 1B", "bulls or blows"),
        ("0123 3H1B", "cannot occur"),
        ("0123 2 3", "cannot occur"),
        ("0123=-1,2", "negative"),
        ("0113 0 1", "twice"),
        ("123,0,3", "leading 0"),
        ("01234 0 3", "--digits 5"),
        ("O123 0H3B", "starts with a guess"),
        ("guess 0H3B", "starts with a guess"),
        ("abcd one hit", "starts with a guess"),
        ("0123", "hits and the blows"),
        ("0123 1", "hits and the blows"),
        ("0123 OH3B", "hits and the blows"),
        ("0123 1H 2H", "hits and the blows"),
        ("0123 1B 2B", "hits and the blows"),
        ("0123 0 3 4567 1 0", "hits and the blows"),
    ],
)
def test_a_bad_first_row_is_refused_and_never_taken_for_a_header(solve, row, reason):
    status, out, err = solve("-", stdin=f"{row}\n1435 1 1\n".encode())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert f"row 1 ({row!r})" in err
    assert reason in err


def test_words_that_are_no_table_are_refused(solve):
    assert solve("-", stdin=b"hello\n")[0] == 2
    assert "row 2 (line 3, 'oops')" in solve("-", stdin=b"0123 0 3\n\noops\n")[2]


@given(st.binary(max_size=40) | st.text('0123 ,;=#"\n\tHBC-.', max_size=30).map(str.encode))
def test_any_input_gives_rows_or_one_line(data):
    try:
        said = [str(read(sheet.read_file(data.decode(errors="replace"))[0]))]
    except sheet.Unreadable as error:
        said = str(error).splitlines()
    assert len(said) == 1


def test_json_has_exactly_the_four_keys(solve):
    status, out, _ = solve("0123", "-", "0H", "3B", "--json")
    answer = json.loads(out)
    assert list(answer) == ["candidates", "guess", "total", "exact"]
    assert (status, answer["candidates"], answer["total"], answer["exact"]) == (0, 264, 1004, True)


def test_arguments_and_standard_input_combine(solve):
    _, out, _ = solve("0123=0,3", "-", stdin=b"1435 1 2")
    assert f"Candidates left: {len(candidates(TWO_ROWS))}" in out
    assert "about" not in out


def test_a_contradiction_names_the_row_and_the_one_that_it_clashes_with(solve):
    status, _, err = solve("4567=0,2", "0123=0,0", "0124=2,0")
    assert status == 1
    assert "row 3 ('0124=2,0') contradicts row 2 ('0123=0,0')" in err
    status, _, err = solve("0123=0,2", "4567=0,2", "8904=0,3")
    assert status == 1
    assert "row 3 ('8904=0,3') contradicts the rows before it" in err


def test_a_solved_game_needs_no_more_guesses(solve):
    assert solve("0123=0,3", "1234", "4H") == (0, "Solved: the number is 1234.\n", "")
    answer = json.loads(solve("1234 correct!", "--json")[1])
    assert answer == {"candidates": 1, "guess": "1234", "total": 0, "exact": True}


def test_house_rules_are_followed_and_an_estimate_says_about(solve):
    assert json.loads(solve("--digits", "3", "--json")[1])["total"] == 3575
    assert "Candidates left: 4536" in solve("--no-leading-zero")[1]
    assert solve("0123=0,3", "--no-leading-zero")[0] == 2
    assert "Expected guesses: about" in solve("01234=1,1", "--digits", "5")[1]


def python(*arguments, stdin=None):
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.check_output([sys.executable, *arguments], env=environment, input=stdin)


def test_importing_the_command_loads_neither_numpy_nor_pygame():
    loaded = python("-c", "import sys, hitblow.paper.command; print(*sys.modules)").split()
    assert not {b"numpy", b"pygame"} & set(loaded)


def test_the_real_command_reads_a_file_saved_by_windows():
    saved = "Guess\tResult\r\n0123\t0H3B\r\n".encode("utf-16")
    assert json.loads(python("-m", "hitblow", "solve", "-", "--json", stdin=saved))["total"] == 1004
