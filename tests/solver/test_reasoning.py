"""The reasoning, against plain sets of strings."""

from functools import cache
from itertools import combinations, permutations
from random import Random
from threading import Event
from typing import NamedTuple

import pytest

from hitblow.rules import DIGITS, Rules, score
from hitblow.rules.marks import Mark
from hitblow.solver.budget import Cancelled
from hitblow.solver.reasoning import StepKind, doubt, next_step, steps

THREE, FOUR = Rules(digits=3), Rules()
GAMES = {
    THREE: 60,
    Rules(digits=3, leading_zero=False): 20,
    FOUR: 80,
    Rules(digits=5, leading_zero=False): 2,
}
RARE = [
    [("470", (0, 2)), ("307", (0, 1))],
    [("1473", (0, 1)), ("9021", (1, 3)), ("9210", (0, 4))],
    [("8049", (1, 1)), ("1085", (2, 0)), ("1935", (1, 1))],
    [("3250", (2, 0)), ("3156", (2, 0)), ("3758", (1, 1))],
    [("7156", (1, 0)), ("7298", (2, 1))],
    [("7321", (2, 1)), ("7319", (1, 1))],
    [("1847", (2, 0)), ("5897", (1, 1))],
    [("1235", (0, 1)), ("1235", (0, 1)), ("5678", (4, 0))],
]


@cache
def numbers(length):
    return frozenset(map("".join, permutations(DIGITS, length)))


@cache
def obeying(length, mark):
    digit, place, holds = mark
    return frozenset(
        n for n in numbers(length) if (n[place - 1] == digit if place else digit in n) == holds
    )


def every_mark(length):
    places = [None, *range(1, length + 1)]
    return [Mark(d, place, holds) for d in DIGITS for place in places for holds in (True, False)]


def allowed(rules, marks=()):
    marks = [*marks, *[Mark("0", 1, False)] * (not rules.leading_zero)]
    return narrowed(numbers(rules.digits), rules.digits, marks)


def narrowed(left, length, marks):
    for mark in marks:
        left = left & obeying(length, mark)
    return left


def hits(number, code):
    return sum(map(str.__eq__, number, code))


def total(number, code):
    return sum(map(number.count, code))


def blows(number, code):
    return total(number, code) - hits(number, code)


def fitting(left, rows, counts=(hits, blows)):
    for code, (h, b) in rows:
        for count in counts:
            wanted = {hits: h, blows: b, total: h + b}[count]
            left = {number for number in left if count(number, code) == wanted}
    return left


def true_of(left, length):
    return {mark for mark in every_mark(length) if left <= obeying(length, mark)}


def spelled_out(marks, length):
    known = set(marks)
    for digit, place, holds in marks:
        if place and holds:
            known.add(Mark(digit, None, True))
            known |= {Mark(d, place, False) for d in DIGITS if d != digit}
            known |= {Mark(digit, p, False) for p in range(1, length + 1) if p != place}
        elif not place and not holds:
            known |= {Mark(digit, p, False) for p in range(1, length + 1)}
    return known


def random_history(rules, rng):
    """Half the guesses vary the one before, as a person's do."""
    secret, rows = rules.random_number(rng), []
    for _ in range(rng.randint(1, 6)):
        code = rules.random_number(rng)
        if rows and rng.random() < 0.5:
            last, place = rows[-1][0], rng.randrange(1, rules.digits)
            digit = rng.choice([d for d in DIGITS if d not in last])
            code = last[:place] + digit + last[place + 1 :]
        rows.append((code, tuple(score(secret, code, rules=rules))))
    return rows


class Seen(NamedTuple):
    """A step in its setting."""

    step: object
    rules: Rules
    history: list
    known: set
    left: set

    @property
    def rows(self):
        return [self.history[row] for row in self.step.rows]

    @property
    def code(self):
        return self.rows[0][0]

    @property
    def result(self):
        return self.rows[0][1]

    @property
    def marks(self):
        """Without those that only round off a finished number."""
        placing = [mark for mark in self.step.marks if mark.holds]
        return placing if self.step.number else self.step.marks

    def sure(self, digits):
        return sum((digit, None, True) in self.known for digit in digits)

    def able(self, digits):
        return sum((digit, None, False) not in self.known for digit in digits)

    def places(self, digit):
        return {p for p in range(1, self.rules.digits + 1) if (digit, p, False) not in self.known}

    def digits(self, place):
        return {digit for digit in DIGITS if (digit, place, False) not in self.known}

    def spots(self, holds):
        return sum((digit, p, holds) in self.known for p, digit in enumerate(self.code, 1))

    def sure_blows(self):
        return sum(self.sure(d) and p not in self.places(d) for p, d in enumerate(self.code, 1))

    def blow_room(self):
        return [self.places(digit) - {p} for p, digit in enumerate(self.code, 1)]

    def outside(self):
        return set(DIGITS).difference(*(code for code, _ in self.rows))

    def shared(self):
        return set(self.code) & set(self.rows[1][0])

    def lacking(self):
        return self.rules.digits - sum(sum(result) for _, result in self.rows)

    def says(self, holds, inside):
        return all(
            m.holds == holds and (m.digit not in self.outside()) == inside for m in self.marks
        )


@pytest.fixture(scope="module")
def games():
    rng, played = Random(1), []
    histories = [(r, random_history(r, rng)) for r, count in GAMES.items() for _ in range(count)]
    for rules, history in [*histories, *((Rules(digits=len(rows[0][0])), rows) for rows in RARE)]:
        truths = true_of(fitting(allowed(rules), history), rules.digits)
        notes = [mark for mark in every_mark(rules.digits) if mark in truths]
        notes = rng.sample(notes, min(len(notes), rng.choice([0, 0, 3, 8]) * (history not in RARE)))
        known, seen = spelled_out(notes, rules.digits), []
        left = narrowed(numbers(rules.digits), rules.digits, notes)
        for step in steps(history, notes, rules=rules):
            seen.append(Seen(step, rules, history, known, left))
            known = known | spelled_out(step.marks, rules.digits)
            left = narrowed(left, rules.digits, step.marks)
        played.append((seen, known, truths))
    return played


@pytest.fixture(scope="module")
def all_seen(games):
    return [each for seen, _, _ in games for each in seen]


def test_the_steps_reach_every_true_mark_and_no_other(games):
    for _, known, truths in games:
        assert known == truths


def test_each_step_is_new_and_follows_from_its_rows_and_the_earlier_marks(all_seen):
    for seen in all_seen:
        assert seen.step.marks
        assert seen.known.isdisjoint(seen.step.marks)
        left = fitting(seen.left & allowed(seen.rules), seen.rows)
        assert narrowed(left, seen.rules.digits, seen.step.marks) == left


def test_no_fewer_rows_would_force_anything(all_seen):
    for seen in all_seen:
        if seen.rows and seen.rules.digits == 3:
            for fewer in combinations(seen.history, len(seen.rows) - 1):
                assert true_of(fitting(seen.left, fewer), 3) == seen.known


def same_places(s):
    return hits(s.code, s.rows[1][0]) > 0


# For each reason, the only counts of its rows that it may use, and what must be so.
REASONS = {
    "NO_LEADING_ZERO": ((), lambda s: not s.rules.leading_zero and s.marks == (("0", 1, False),)),
    "ONE_PLACE_LEFT": ((), lambda s: all(s.sure(d) and s.places(d) == {p} for d, p, _ in s.marks)),
    "ONE_DIGIT_LEFT": ((), lambda s: all(s.digits(p) == {d} for d, p, _ in s.marks)),
    "ALL_KNOWN": ((), lambda s: s.sure(DIGITS) == s.rules.digits),
    "NO_SPARE_DIGITS": ((), lambda s: s.able(DIGITS) == s.rules.digits),
    "NO_PLACE_LEFT": ((), lambda s: not any(s.places(mark.digit) for mark in s.marks)),
    "PLACES_TAKEN": (
        (),
        lambda s: (
            s.sure(s.step.digits) == len(s.step.places)
            and all(s.places(digit) <= set(s.step.places) for digit in s.step.digits)
        ),
    ),
    "DIGITS_TAKEN": (
        (),
        lambda s: (
            len(s.step.digits) == len(s.step.places)
            and all(s.digits(place) <= set(s.step.digits) for place in s.step.places)
        ),
    ),
    "SOLVED": ((hits,), lambda s: s.result[0] == s.rules.digits),
    "NOTHING": ((total,), lambda s: s.result == (0, 0) and s.says(False, inside=True)),
    "ALL_FOUND": ((total,), lambda s: not s.lacking()),
    "ONLY_HITS_LEFT": ((hits,), lambda s: s.result == (s.able(s.code), 0)),
    "COUNT_USED_UP": ((total,), lambda s: s.sure(s.code) == sum(s.result) > 0),
    "JUST_ENOUGH": ((total,), lambda s: s.able(s.code) == sum(s.result) and s.lacking()),
    "NO_BLOWS": ((blows,), lambda s: not s.result[1] and all(s.sure(m.digit) for m in s.marks)),
    "NO_BLOWS_SO_OUT": (
        (blows,),
        lambda s: (
            not s.result[1]
            and all(s.code.index(m.digit) + 1 not in s.places(m.digit) for m in s.marks)
        ),
    ),
    "NO_HITS": ((hits,), lambda s: not s.result[0] and s.says(False, inside=True)),
    "JUST_ENOUGH_HITS": ((hits,), lambda s: s.rules.digits - s.spots(False) == s.result[0]),
    "HITS_USED_UP": ((hits,), lambda s: s.spots(True) == s.result[0] > 0),
    "JUST_ENOUGH_BLOWS": ((blows,), lambda s: sum(map(bool, s.blow_room())) == s.result[1]),
    "BLOWS_USED_UP": ((blows,), lambda s: s.sure_blows() == s.result[1] > 0),
    "REST_USED_UP": ((total,), lambda s: s.sure(s.outside()) == s.lacking() > 0),
    "REST_NEEDED": ((total,), lambda s: s.able(s.outside()) == s.lacking()),
    "HIT_OR_OUT": ((blows,), lambda s: s.sure_blows() == s.result[1] and s.says(False, True)),
    "PLACE_USES_UP": (
        (total,),
        lambda s: (
            len(s.step.places) + s.sure(s.code) == sum(s.result)
            and all(s.digits(place) <= set(s.code) for place in s.step.places)
        ),
    ),
    "ONE_PLACE_FOR_TWO": (
        (total,),
        lambda s: all(s.places(digit) == set(s.step.places) for digit in s.step.digits),
    ),
    "BLOWS_NEED_PLACES": ((blows,), lambda s: len(s.step.places) + s.sure_blows() == s.result[1]),
    "DIGITS_NEED_PLACES": (
        (total,),
        lambda s: all(s.places(digit) <= set(s.step.places) for digit in s.step.digits),
    ),
    "EITHER_HIT": ((hits,), lambda s: s.rules.digits - s.spots(False) == s.result[0] + 1),
    "LONE_BLOW": (
        (hits, blows),
        lambda s: (
            s.lacking() == s.result[1] == 1 and not any(s.blow_room()[m.place - 1] for m in s.marks)
        ),
    ),
    "ONE_DIGIT_DIFFERS": (
        (total,),
        lambda s: (
            len(s.shared()) == s.rules.digits - 1
            and s.shared().isdisjoint(mark.digit for mark in s.marks)
        ),
    ),
    "ADD_UP_TO_ALL": ((total,), lambda s: s.says(False, inside=False)),
    "ADD_UP_SHORT": ((total,), lambda s: s.says(True, inside=False)),
    "SHARED_USE_UP": ((total,), lambda s: s.shared() and s.says(False, inside=True)),
    "SHARED_FALL_SHORT": ((total,), lambda s: s.shared() and s.says(True, inside=True)),
    "SHARED_HITS_USE_UP": ((hits,), lambda s: same_places(s) and s.says(False, inside=True)),
    "SHARED_HITS_FALL_SHORT": ((hits,), lambda s: same_places(s) and s.says(True, inside=True)),
    "COUNTED_TWICE": ((total,), lambda s: s.shared() >= {mark.digit for mark in s.marks}),
}


@pytest.mark.parametrize("reason", [r for r in StepKind if r is not StepKind.SUPPOSE], ids=str)
def test_a_named_reason_is_given_only_where_it_is_the_reason(all_seen, reason):
    counts, applies = REASONS[reason.name]
    cases = [seen for seen in all_seen if seen.step.reason is reason]
    assert cases
    for seen in cases:
        assert applies(seen), seen.step
        assert bool(seen.rows) == bool(counts)
    for seen in cases[:20] if counts else ():
        left = fitting(seen.left, seen.rows, counts)
        assert narrowed(left, seen.rules.digits, seen.marks) == left, seen.step


def test_what_a_supposition_says_would_follow_does_follow(all_seen):
    cases = [seen for seen in all_seen if seen.step.broken]
    assert cases
    for seen in cases:
        broken, length = seen.step.broken, seen.rules.digits
        others = [seen.history[clue.row] for clue in seen.step.clues[:-1]]
        for mark in seen.marks:
            left = fitting(seen.left - obeying(length, mark), others)
            assert left
            assert narrowed(left, length, broken.then) == left
            assert not broken.numbers or set(broken.numbers) == left


def test_the_next_step_starts_from_the_notes():
    history = [("123", (0, 0)), ("425", (2, 0))]
    first, second = steps(history, rules=THREE)
    assert next_step(history, rules=THREE) == first
    assert next_step(history, first.marks, rules=THREE) == second
    assert next_step(history, first.marks + second.marks, rules=THREE) is None
    with pytest.raises(ValueError, match="does not follow"):
        next_step(history, [Mark("1", None, True)], rules=THREE)


def test_a_doubt_cites_the_fewest_rows_that_show_a_mark_wrong():
    rng = Random(2)
    for rules in [THREE, Rules(digits=3, leading_zero=False)] * 40:
        history, notes = random_history(rules, rng), rng.sample(every_mark(3), 2)
        left = fitting(allowed(rules), history)
        wrong = [mark for mark in notes if not left & obeying(3, mark)]
        unsupported = [mark for mark in notes if left - obeying(3, mark)]
        found = doubt(history, notes, rules=rules)
        assert (found and found.mark) == next(iter(wrong + unsupported), None)
        if wrong:
            start = allowed(rules, wrong[:1])
            assert not fitting(start, [history[row] for row in found.rows])
            fewer = combinations(history, len(found.rows) - 1) if found.rows else ()
            assert all(fitting(start, rows) for rows in fewer)
        elif found:
            assert not found.rows
            assert found.example in left - obeying(3, found.mark)


def test_a_leading_zero_is_wrong_by_the_rules_alone():
    found = doubt([], [Mark("0", 1, True)], rules=Rules(leading_zero=False))
    assert found.rows == ()


def test_reasoning_can_be_cancelled():
    cancel = Event()
    cancel.set()
    with pytest.raises(Cancelled):
        steps([("0123", (0, 1))], rules=FOUR, cancel=cancel)
