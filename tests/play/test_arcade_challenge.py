import json
import subprocess
import sys
from hashlib import sha256
from importlib.resources import files
from random import Random

import pytest

from hitblow.play.arcade import challenge, tuning
from hitblow.play.arcade.challenge import ALPHABET, BadCode, new_code, puzzles, read_code
from hitblow.rules import Rules
from hitblow.solver import reasoning
from hitblow.solver.position import fitting
from hitblow.solver.space import space_for
from scripts.bench import arcade as models
from scripts.build import arcade_bank as building

CODE = "13VR7-GF0"
POOLS = json.loads((files("hitblow.play.arcade") / "bank-1.json").read_bytes())["pools"]


def written(puzzle):
    rows = ", ".join(f"{row.code} {row.hits}H {row.blows}B" for row in puzzle.rows)
    return f"{rows}: {puzzle.answer}"


@pytest.mark.quick
def test_a_code_deals_the_same_puzzles_for_ever():
    """Never change these values: other puzzles need another version."""
    assert new_code(Random(1)) == CODE
    assert written(puzzles(CODE)[0]) == "395 1H 2B, 354 2H 0B: 359"
    assert (
        written(puzzles(CODE)[19])
        == "8420 0H 2B, 4681 1H 1B, 5723 0H 2B, 6805 1H 0B, 4217 0H 2B: 2831"
    )
    dealt = [written(puzzle) for seed in range(50) for puzzle in puzzles(new_code(Random(seed)))]
    assert sha256("\n".join(dealt).encode()).hexdigest()[:16] == "f5965adad31b7241"
    assert sha256(json.dumps(POOLS).encode()).hexdigest()[:16] == "8e4d11250c4c6181"


@pytest.mark.parametrize("index", range(20))
def test_every_puzzle_has_one_answer_its_grade_and_named_reasons(index):
    stage = tuning.STAGES[index // 4]
    rules = Rules(digits=stage.digits)
    space = space_for(rules)
    for entry in POOLS[index]:
        rows, answer = challenge.disguised(entry, key=entry)
        left = space.everything
        for row in rows:
            left = fitting(space, left, row.code, row.result)
        assert [space.code(number) for number in left] == [answer]
        assert answer not in [row.code for row in rows]
        assert reasoning.grade([(row.code, row.result) for row in rows], rules=rules) == stage.grade
        if stage.grade == 1:
            assert not any(step.broken for step in building.solution(rows))


def test_the_first_puzzle_needs_only_the_first_lessons():
    for seed in range(60):
        steps = building.solution(puzzles(new_code(Random(seed)))[0].rows)
        assert building.step_count(steps) <= 3
        assert {step.reason for step in steps} <= building.FIRST_REASONS


def test_no_puzzle_is_in_the_bank_twice_even_in_disguise():
    entries = [entry for pool in POOLS for entry in pool]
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


def test_any_code_reads_back_from_a_message():
    rng = Random(2)
    for _ in range(500):
        code, points = new_code(rng), rng.randrange(60_000)
        assert read_code(f"I scored {points:,} in Hit and Blow. Beat me with code {code}") == code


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
        ("23VR7-GF1", "newer version"),
        ("I scored 900. Beat me with code 23VR7-GF1", "newer version"),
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
        return sum(models.play(models.PLAYERS[name], seed).score for seed in range(12))

    for name in ("Mashes any number", "Mashes to fit the latest two rows", "Skips everything"):
        assert total(name) < total(models.MIDDLE) / 5
