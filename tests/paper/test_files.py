"""Files as people save and type them, through the whole command."""

import json

import pytest

from hitblow.rules import Rules
from hitblow.solver import candidates

TWO_BLOWS, TWO_HITS, THREE_BLOWS = 1260, 180, 264
"""Candidates after 0123 with each result."""


@pytest.fixture
def count(solve):
    """The candidates that a file leaves, and what was said on standard error."""

    def run(text, *flags, encoding="utf-8"):
        status, out, err = solve("-", "--json", *flags, stdin=text.encode(encoding))
        assert status == 0, err
        return json.loads(out)["candidates"], err

    return run


@pytest.mark.parametrize(
    "comment",
    [
        "# 2. 1435 1H1B", "  # 2 1435 1 1", "# Guess 2: 1435 1H1B", "#Guess 2: 1435 1H1B",
        "#\t1435\t1\t1", "#,1435,1,1", "# | 1435 | 1 | 1 |", "// 1435 1H1B", "<!-- 1435 1H1B -->",
        "<!--\n1435 1H1B\n-->", "# guess low next", "#1435 1 1",
    ],
)  # fmt: skip
def test_a_row_that_is_commented_out_does_not_count(count, comment):
    assert count(f"1. 0123 0H3B\n{comment}\n") == (THREE_BLOWS, "")


@pytest.mark.parametrize(
    "lead", ["#2", "#2.", "Guess #2:", "Guess # 2:", "Try#2", "| # 2 |", "No. # 2"]
)
def test_a_hash_may_number_a_row(count, lead):
    assert count(f"0123 0H3B # 2. 4567 0 0\n{lead} 1435 1H1B") == (42, "")


def test_a_file_without_rows_says_so(count):
    assert count("") == (5040, "hitblow solve: standard input holds no rows.\n")
    left, said = count("# 1 0123 0H3B\n# 2 1435 1H1B")
    assert left == 5040
    assert "write #1" in said


@pytest.mark.parametrize(
    "text",
    [
        "Guess,Cows,Bulls\nGame 1\n0123,2,0",
        "Guess Cows Bulls\nGame 1\n0123 2 0",
        "Bulls and Cows, 2026-03-14 09:30\nGuess,Cows,Bulls\n,moved,in place\n0123,2,0",
        "2019-01-02\n0123 0 2",
        "Try,Bites,Eats\n0123,2,0",
        "予想,バイト,イート\n0123,2,0",
        "숫자,볼,스트라이크\n0123,2,0",
        "Ход;Коровы;Быки\n0123;2;0",
        "Essai;Vaches;Taureaux\n0123;2;0",
        "Intento Picas Fijas\n0123 2 0",
        "Guess Cows (C) Bulls (B)\n0123 2 0",
        "Guess,Cow(s),Bull(s)\n0123,2,0",
        "# Try Cows Bulls\n1 0123 2 0",
        "# blows hits\n0123 2 0",
        "Guess,# of cows,# of bulls\n0123,2,0",
        "Guess\t# of cows\t# of bulls\n0123\t2\t0",
        "Guess,Cows,Bulls,A note\n0123,2,0,good",
        "Guess,Notes,Cows,Bulls\n0123,my # best,2,0",
        "Guess,Result,Notes\n0123,0H2B,try 4567",
        "Guess,Result,Notes\n0123,0 hits,2 blows",
        "| # | Guess | Hits | Blows |\n|-|-|-|-|\n| 1 | `0123` | `0` | `2` |",
        "| Guess | Result |\n|:--|--:|\n| `0123` | **0H2B** |",
        'Guess,Hits,Blows,Notes\r\n0123,0,2,"or\r\n1435 1 1"\r\n',
        'Guess,Notes,Hits,Blows\n0123,"a ""good""\n\nstart",0,2',
        'Guess,"Cows\n(moved)","Bulls\n(in place)"\n0123,2,0',
        "Hit and Blow\nGame 2\nGuess Result\n0123 0 2",
    ],
)
def test_headers_and_notes_do_not_change_what_a_row_says(count, text):
    left, said = count(text)
    assert left == TWO_BLOWS
    assert "read as" not in said


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp932"])
def test_a_file_is_read_as_windows_saves_it(count, encoding):
    assert count("Guess;ブロー;ヒット;;\r\n０１２３;2;0;;\r\n", encoding=encoding) == (
        TWO_BLOWS,
        "",
    )


@pytest.mark.quick
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("予想,ブロー,ヒット\r\n5071,1,0\r\n2389,2,1\r\n", "cp932"),
        ("予想,ﾌﾞﾛｰ,ﾋｯﾄ\n5071,1,0\n2389,2,1", "cp932"),
        ("Guess,Result\n５０７１,０Ｈ１Ｂ\n２３８９,１Ｈ２Ｂ", "cp932"),
        ("「5071」→「0ヒット1ブロー」\n「2389」→「1ヒット2ブロー」", "cp932"),
        ("1回目 5071 0EAT 1BITE\n2回目 2389 1EAT 2BITE", "cp932"),
        ("Zahl,Kühe,Bullen\n5071,1,0 # naja… schön\n2389,2,1", "cp1252"),
        ("Guess,Hits,Blows\n\u200e5071,0,1\n2389,1,2", "utf-8"),
    ],
)
def test_the_encoding_does_not_change_what_a_file_says(count, text, encoding):
    assert count(text, encoding=encoding) == (108, "")


@pytest.mark.parametrize(("first", "second"), [("Ann:", "Bo:"), ("Player 1:", "Player 2:")])
def test_labels_that_may_name_two_players_draw_a_warning(count, first, second):
    left, said = count(f"{first} 0123 0H3B\n{second} 1435 1H1B")
    assert left == 42
    assert f"'{first}' and '{second}' were read as guesses at the same".lower() in said
    assert count(f"{first} 0123 0H3B\n{first} 1435 1H1B") == (42, "")


@pytest.mark.parametrize(
    "text",
    [
        "Guess,Hits,Blows,Notes,,\n0123,0,2,,,",
        "No.,Guess,Hits,Blows\n1,0123,0,2\n2,0123,0,2",
        ",guess,hits,blows\n0,0123,0,2",
        "回,予想,ヒット,ブロー\n１,0123,0,2",
        "=== Hit and Blow ===\n+------+\n# Game 2\n# 1435 1H1B\n0123 0 2",
        "# with Anna\nGuess Cows Bulls\n0123 2 0",
        "Game,Player,Date\n0123,0H,2B",
        "0123 0 2\n# to be continued",
    ],
)
def test_a_clean_file_gets_no_warning(count, text):
    assert count(text) == (TWO_BLOWS, "")


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Player,Guess,Hits,Blows\nAnn,0123,0,2\nBo,0123,0,2", ["1 ('Player')"]),
        ("Player,Guess,Result\n1,0123,0H2B\n2,0123,0H2B", ["1 ('Player')"]),
        ("Player\tGuess\tResult\tLeft\n1\t0123\t0H2B\t#N/A", ["1 ('Player')"]),
        ("Round,Guess,Hits,Blows\n1,0123,0,2\n1,0123,0,2", ["1 ('Round')"]),
        ("#,Guess,Hits,Blows,Left,\n1,0123,0,2,#N/A,Ann", ["5 ('Left')", "6 ('')"]),
    ],
)
def test_each_ignored_column_is_named(count, text, columns):
    said = "".join(f"hitblow solve: column {column} was ignored.\n" for column in columns)
    assert count(text) == (TWO_BLOWS, said)


def test_a_sentence_that_seems_to_put_blows_first_is_followed_with_a_warning(count):
    left, said = count("Cows then Bulls\n0123,2,0")
    assert left == TWO_BLOWS
    assert "blows first, then hits" in said


@pytest.mark.parametrize("error", ["#DIV/0!", "#N/A", "#VALUE!", "#NAME?", "#####"])
@pytest.mark.parametrize(
    "text", ["{},1,1\n0123,0,3", "0123,0,3\n{},1,1", "#\tGuess\tHits\tBlows\n1\t{}\t1\t1"]
)
def test_a_spreadsheet_error_is_refused_by_name(solve, text, error):
    status, _, err = solve("-", stdin=text.format(error).encode())
    assert status == 2
    assert f"{error} is a spreadsheet error" in err


def test_ditto_marks_do_not_swallow_a_row(count):
    assert count('Guess,Hits,Blows,Notes\n0123,0,3,"\n1435,1,1,"\n')[0] == 42


@pytest.mark.parametrize(
    ("header", "encoding"),
    [
        ("Arvaus,Lehmät,Sonnit", "utf-8"),
        ("Guess,Cows,", "utf-8"),
        ("Guess,Near", "utf-8"),
        ("Guess,○,●", "utf-8"),
        ("Guess,🐄,🐂", "utf-8"),
        ("予想,△,○", "utf-8"),
        (",○,●", "utf-8"),
        ("# cows then bulls", "utf-8"),
        ("<!-- cows then bulls -->", "utf-8"),
        ("Bulls come after cows", "utf-8"),
        ("Cows and Bulls", "utf-8"),
        ("Picas y Fijas", "utf-8"),
        ("予想,△,○", "cp932"),
        ("Ход,Коровы,Быки", "cp1251"),
        ("숫자,볼,스트라이크", "cp949"),
    ],
)
def test_bare_counts_under_unknown_headings_are_hits_first_and_it_says_so(count, header, encoding):
    left, said = count(f"{header}\n0123,2,0", encoding=encoding)
    assert (left, said.count("\n")) == (TWO_HITS, 1)
    assert "hits first" in said
    assert count(f"{header}\n0123,2B,0H", encoding=encoding) == (TWO_BLOWS, "")


@pytest.mark.parametrize(
    "text",
    [
        "507\n1 bull, 1 cow", "Your guess: 507\nBulls: 1\nCows: 1", "> 507\n\n1 1",
        "Enter your guess: 507\nYou have 1 bull(s) and 1 cow(s).", "Guess 1 is 507: 1 bull, 1 cow",
        "507 1볼 1스트라이크", "507 1イート1バイト", "第1次 507 1A1B", "1回目 507 1EAT 1BITE",
        "1st guess: 507 1H1B", "507 1 бык и 1 корова", "507 1 touro e 1 vaca", "507 1E1B",
        "507 1B 1E", "「507」→「1ヒット1ブロー」", "Turn 1:\n> 507\nGrade: 1 cow, 1 bull\nTurn 2:",
        "Versuch 1: 507 Antwort: 1 Bulle, 1 Kuh", "Enter a guess: 507\nHint: 1A1B",
        "【1手目】507 1H1B",
    ],
)  # fmt: skip
def test_rows_are_read_as_other_games_print_them(count, text):
    assert count(text, "--digits", "3") == (42, "")


@pytest.mark.parametrize(
    "rows",
    [
        "第1次 507 1A1B 第2次 512 1A0B",
        "Guess 1: 507 1 1 Guess 2 is 512 1 0",
        "Essai 1: 507 1 vache 1 taureau Essai 2: 512 1 taureau",
    ],
)
def test_numbered_rows_are_told_apart_on_a_command_line(solve, rows):
    left = candidates([("507", (1, 1)), ("512", (1, 0))], rules=Rules(digits=3))
    assert f"left: {len(left)}" in solve("--digits", "3", *rows.split())[1]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"0123\n1435\n1 1", "row 1 ('0123')"),
        (b"Guess\nCows\nBulls\n0123\n2\n0", "hits and the blows"),
        (b"#1 0 1 2 3 0H2B", "starts with a guess"),
        (b"0123 0 3\n2019-01-02", "A date"),
        (b"0123 0 3\n#,Guess,Cows,Bulls\n1,1435,2,1", "row 2"),
        (b'Guess,Hits,Blows,Notes\n0123,0,3,"a\nb"\noops', "row 2 (line 4"),
        (b"0123\nGrade: 1 cwo", "row 1 ('0123 Grade: 1 cwo')"),
        (b"0123\nBulls: 1\nCwos: 2", "Cwos"),
        (b"0123 white/black: 2 0", "hits and the blows"),
        (b"1H 0123 2C", "starts with a guess"),
        (b"0123 bulls: 1 cwos: 2 4567 0 0", "cwos"),
        (b"0123,0,3\nTotal,1435,1,1", "row 2"),
        (b"0123 0 3\nGame 2:\n1435 1 1", "row 2 ('Game 2:')"),
        (b"0123 0 3\nSaved: 2019-01-02", "A date"),
        (b"PK\3\4\x14\0\6\0\x08\0\0\0!\0", "not plain text"),
        (b"0123 0 3\n" * 90_000, "over 1,000 rows"),
        (b"0123 0 3 " * 1001, "over 1,000 rows"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_cannot_be_read_is_refused_with_its_cause(solve, data, reason):
    status, out, err = solve("-", stdin=data)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert reason in err


def test_the_most_rows_are_read(count):
    assert count("0123\n0 hits\n3 blows\n" * 1000) == (THREE_BLOWS, "")
