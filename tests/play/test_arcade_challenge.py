import json
import subprocess
import sys
from hashlib import sha256
from importlib.resources import files
from random import Random
from statistics import mean

import pytest

from hitblow.play.arcade import challenge, tuning
from hitblow.play.arcade.challenge import (
    ALPHABET,
    BadCode,
    boast,
    new_code,
    puzzles,
    read_code,
    read_score,
)
from hitblow.rules import Rules, history_of
from hitblow.solver import candidates, reasoning
from scripts.bench import arcade as models
from scripts.build import arcade_bank as building

CODE = "13VR7-GF0"
POOLS = {
    version: json.loads((files("hitblow.play.arcade") / f"bank-{version}.json").read_bytes())[
        "pools"
    ]
    for version in tuning.TABLES
}
DOORS = range(3, 20, 4)
LOCKS = [index for index in range(20) if index not in DOORS]


def written(puzzle):
    rows = ", ".join(f"{row.code} {row.hits}H {row.blows}B" for row in puzzle.rows)
    return f"{rows}: {puzzle.answer}"


def digest(text):
    return sha256(text.encode()).hexdigest()[:16]


def fifty_runs(version):
    codes = (new_code(Random(seed)).replace("-", "")[1:-1] for seed in range(50))
    codes = (challenge._with_check(f"{version}{drawn}") for drawn in codes)
    return "\n".join(written(puzzle) for code in codes for puzzle in puzzles(code))


@pytest.mark.quick
def test_a_version_1_code_deals_the_same_puzzles_for_ever():
    """Never change these values, which are those of release 3055a51."""
    assert written(puzzles(CODE)[0]) == "395 1H 2B, 354 2H 0B: 359"
    assert (
        written(puzzles(CODE)[19])
        == "8420 0H 2B, 4681 1H 1B, 5723 0H 2B, 6805 1H 0B, 4217 0H 2B: 2831"
    )
    assert digest(fifty_runs(1)) == "f5965adad31b7241"
    assert digest(json.dumps(POOLS[1])) == "8e4d11250c4c6181"


@pytest.mark.quick
def test_a_version_2_code_deals_the_same_rounds_for_ever():
    """Never change these values: other rounds need another version."""
    assert new_code(Random(1)) == "23VR7-GF1"
    assert [written(puzzles("23VR7-GF1")[index]) for index in (0, 3, 18, 19)] == [
        "869 2H 0B, 645 0H 1B, 164 0H 0B: 859",
        "261 0H 2B, 079 1H 0B: 129",
        "2176 0H 2B, 7981 0H 3B, 6807 2H 0B, 6904 1H 1B: 6819",
        "5967 0H 0B: 2043",
    ]
    assert digest(fifty_runs(2)) == "82ee22fc0284c981"
    assert digest(json.dumps(POOLS[2])) == "f2b8991bf31bfe33"


def dealt(index):
    rules = Rules(digits=tuning.TABLES[2].rounds[index].digits)
    return rules, [challenge.disguised(entry, key=entry) for entry in POOLS[2][index]]


@pytest.mark.parametrize("index", LOCKS)
def test_every_lock_has_one_answer_its_grade_and_named_reasons(index):
    grade, (rules, pool) = (1, 1, 1, 2, 2)[index // 4], dealt(index)
    assert len(pool) >= 40
    for rows, answer in pool:
        assert candidates(history_of(rows), rules=rules) == [answer]
        assert answer not in [row.code for row in rows]
        assert len(rows) <= 6
        assert reasoning.grade(history_of(rows), rules=rules) == grade
        if grade == 1:
            assert not any(step.broken for step in building.solution(rows))


@pytest.mark.parametrize("index", DOORS)
def test_many_numbers_fit_a_door_and_its_allowance_is_seldom_passed(index):
    allowed, (rules, pool), rng = tuning.TABLES[2].rounds[index].allowed, dealt(index), Random(1)
    for rows, _ in pool:
        assert len(rows) <= 2
        assert len(rows) + allowed <= 8
        assert len(candidates(history_of(rows), rules=rules)) >= 8
    assert mean(building.guesses_taken(*door, rng) > allowed for door in pool * 5) < 0.05


def test_the_first_lock_needs_only_the_first_lessons():
    for rows, _ in dealt(0)[1]:
        steps = building.solution(rows)
        assert building.step_count(steps) <= 4
        assert {step.reason for step in steps} <= building.FIRST_REASONS


def test_no_lock_is_in_the_bank_twice_even_in_disguise():
    entries = [entry for index in LOCKS for entry in POOLS[2][index]]
    shapes = [building.shape(entry.split()) for entry in entries]
    assert len(set(shapes)) == len(entries)
    for entry, shape in zip(entries[::7], shapes[::7], strict=True):
        disguised = challenge.disguised(entry, key="another")
        assert building.shape(building.guesses_for_plain_answer(*disguised)) == shape


@pytest.mark.parametrize(
    "text",
    [
        "13vr7gf0",
        " 13VR7-GF0\r\n",
        "1 3 v r 7 g f 0",
        "13VR 7GF0",
        "l3VR7–GFO",
        "I3VR7 - GFo",
        "１３ＶＲ７ーＧＦ０",
        "\ufeff“13VR7-\u200bGF0”.",
        "I scored 12,400 in Hit and Blow Arcade. Beat me with code 13VR7-GF0",
        "I scored 12,400 in Hit and Blow Arcade. Beat me with code 13vr7 gf0!",
        "I scored 12400 - wow. Beat me with code 13VR7-GF0.",
        "I scored 12400 - wow. Beat me with code 13VR7GF0.",
        "[2026-12-25 10:46] Sam: try _13VR7-GF0_ and tell me",
        "got 12400 pts on 13vr7gf0 today",
        "コードは13VR7-GF0です",
    ],
)
def test_the_code_is_found_in_what_people_type_and_paste(text):
    assert read_code(text) == CODE


def test_any_code_and_score_read_back_from_a_message():
    rng = Random(2)
    for _ in range(300):
        code, points = new_code(rng), rng.randrange(10 ** rng.randint(1, 6))
        for text in (
            f"I scored {points:,} in Hit and Blow Arcade. Beat me with code {code}",
            f"{boast(points)} in Hit and Blow Arcade. Beat me with code {code}",
            f"コード{code}で、{boast(points)}点に挑戦してね。",
            f"{boast(points)} {code}",
        ):
            assert (read_code(text), read_score(text)) == (code, points), text


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("★１２，４００点　２３ＶＲ７ーＧＦ１", 12400),
        ("Ｉ　ｓｃｏｒｅｄ　１２，４００", 12400),
        ("[2026-12-25 10:46] Sam: ★12,400, code 23VR7-GF110:46", 12400),
        ("> _★12,400_ in Hit and Blow", 12400),
        ("I scored ★\ufe0f 12,\u200b400.", 12400),
        ("⭐12400!", 12400),
        ("I scored\n12,400 in Hit and Blow Arcade.", 12400),
        ("★900 23VR7-GF1 ★12,400 13VR7-GF0", 900),
        ("23VR7-GF1", 0),
        ("At 10:46 try 23VR7-GF1 ★", 0),
        ("Try this ★ 23VR7-GF1", 0),
        ("★" + "9" * 5000, 0),
    ],
)
def test_the_score_is_found_in_what_people_paste(text, points):
    assert read_score(text) == points


def test_any_one_slip_or_swap_is_called_a_typo():
    rng = Random(3)
    for _ in range(10):
        code = new_code(rng).replace("-", "")
        slips = {code[:at] + other + code[at + 1 :] for at in range(8) for other in ALPHABET + "A"}
        swaps = {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(7)}
        for wrong in (slips | swaps) - {code}:
            with pytest.raises(BadCode, match="typo"):
                read_code(wrong)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "8 letters and digits"),
        ("13VR7-GF", "8 letters and digits"),
        ("13VR7-GF00", "8 letters and digits"),
        ("I scored 12,400 in Hit and Blow Arcade.", "8 letters and digits"),
        ("Beat me with code 13VR7-GF1", "typo"),
        ("33VR7-GF2", "newer version"),
        ("I scored 900. Beat me with code 33VR7-GF2", "newer version"),
    ],
)
def test_a_bad_code_names_the_cause(text, cause):
    for reader in (read_code, puzzles):
        with pytest.raises(BadCode, match=cause):
            reader(text)


def test_dealing_needs_no_numpy():
    program = (
        "import sys; from hitblow.play.arcade.challenge import puzzles;"
        f"puzzles('{CODE}'); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_thinking_pays_far_better_than_mashing_or_skipping():
    def total(name):
        return sum(models.play(models.PLAYERS[name], seed)[-1].score for seed in range(12))

    thinking = total(models.MIDDLE)
    for name in ("Mashes any number", "Mashes to fit the latest two rows", "Skips every lock"):
        assert total(name) < thinking / 5
