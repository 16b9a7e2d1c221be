"""Measure the solver's speed, memory and strength: python -m scripts.bench.solver [WORD ...]

Words choose the measurements by name. Each runs in a fresh process, so that first calls and peak
memory are real. Memory comes from the `resource` module, which Windows lacks.
"""

import contextlib
import math
import resource
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random
from threading import Event, Thread

from hitblow.rules import STANDARD, Result, Rules, score
from hitblow.solver import best_guess, candidates, next_guess
from hitblow.solver.advice import advise
from hitblow.solver.budget import Cancelled
from hitblow.solver.review import judge, suggest

Rows = list[tuple[str, Result]]
SLOW_POSITION: Rows = [("0123", Result(0, 1)), ("0124", Result(0, 1))]
"""Off the book, with so many candidates that a search keeps running for seconds."""


def spread(seconds: list[float]) -> str:
    ms = sorted(1000 * value for value in seconds)
    p95 = ms[math.ceil(0.95 * len(ms)) - 1]
    return f"median {statistics.median(ms):.2f} ms, 95% {p95:.2f} ms, worst {ms[-1]:.2f} ms"


def random_positions(rules: Rules, smallest: int, largest: int, count: int) -> Iterator[Rows]:
    """The first position within the range, from games of arbitrary guesses."""
    rng = Random(1)
    while count:
        secret = rules.random_number(rng)
        rows: Rows = []
        while (left := len(candidates(rows, rules=rules))) > largest or len(rows) < 2:
            guess = rules.random_number(rng)
            rows.append((guess, score(secret, guess, rules=rules)))
        if left >= smallest:
            count -= 1
            yield rows


def baseline() -> str:
    """The plain way to do the simplest job, as a yardstick for this machine."""
    numbers = candidates([])
    start = time.perf_counter()
    left = [code for code in numbers if score(code, "0123") == (0, 3)]
    plain = time.perf_counter() - start
    start = time.perf_counter()
    assert candidates([("0123", (0, 3))]) == left
    fast = time.perf_counter() - start
    return f"filtering by one row: {1000 * plain:.1f} ms with score(), {1000 * fast:.2f} ms here"


def games(level: str, rules: Rules, count: int) -> str:
    rng = Random(1)
    lengths, seconds = [], []
    for seed in range(count):
        secret = rules.random_number(rng)
        rows: Rows = []
        while not rows or rows[-1][0] != secret:
            start = time.perf_counter()
            guess = next_guess(level, rows, seed=seed, rules=rules)
            seconds.append(time.perf_counter() - start)
            rows.append((guess, score(secret, guess, rules=rules)))
        lengths.append(len(rows))
    error = statistics.stdev(lengths) / math.sqrt(count)
    return (
        f"{statistics.mean(lengths):.3f} ± {error:.3f} guesses in {count} games; "
        f"first move {1000 * seconds[0]:.1f} ms, {spread(seconds)}"
    )


def every_secret(rules: Rules) -> str:
    """Hard's exact average for one seed, where no book gives it. Games share their common moves."""

    def total(rows: Rows, secrets: list[str]) -> int:
        guess = next_guess("hard", rows, seed=1, rules=rules)
        parts = defaultdict(list)
        for secret in secrets:
            if secret != guess:
                parts[score(secret, guess, rules=rules)].append(secret)
        return len(secrets) + sum(total([*rows, (guess, r)], part) for r, part in parts.items())

    secrets = candidates([], rules=rules)
    return f"{total([], secrets) / len(secrets):.3f} guesses over {len(secrets)} secrets"


def off_the_book() -> str:
    seconds = []
    for rows in [SLOW_POSITION, *random_positions(STANDARD, 3, 1440, 300)]:
        start = time.perf_counter()
        next_guess("hard", rows, seed=1)
        seconds.append(time.perf_counter() - start)
    return f"first move {1000 * seconds[0]:.1f} ms, {spread(seconds)}"


def duels(rules: Rules, against: str, count: int) -> str:
    """Expert's moves in real games. It plays on to the end, so that its average shows."""
    rng = Random(1)
    lengths, seconds = [], []
    for seed in range(count):
        own_secret, secret = rules.random_number(rng), rules.random_number(rng)
        rows: Rows = []
        theirs: Rows = []
        second = bool(seed % 2)
        while not rows or rows[-1][0] != secret:
            if len(theirs) < len(rows) + second and own_secret not in dict(theirs):
                guess = next_guess(against, theirs, seed=seed + count, rules=rules)
                theirs.append((guess, score(own_secret, guess, rules=rules)))
            seen = None if own_secret in dict(theirs) else theirs
            start = time.perf_counter()
            guess = next_guess("expert", rows, seed=seed, rules=rules, opponent=seen, second=second)
            seconds.append(time.perf_counter() - start)
            rows.append((guess, score(secret, guess, rules=rules)))
        lengths.append(len(rows))
    error = statistics.stdev(lengths) / math.sqrt(count)
    return f"{statistics.mean(lengths):.3f} ± {error:.3f} guesses; {spread(seconds)}"


def expert_at_worst() -> str:
    """Both sides off the book, with the largest positions that Expert looks ahead in."""
    seconds = []
    for rows in random_positions(STANDARD, 100, 150, 60):
        start = time.perf_counter()
        next_guess("expert", rows, seed=1, opponent=SLOW_POSITION[:1] * 2)
        seconds.append(time.perf_counter() - start)
    return spread(seconds)


def verdicts(rules: Rules, count: int) -> str:
    """Every row of Easy's games, which stray from the book as a person's do."""
    rng = Random(1)
    seconds, exact = [], 0
    for seed in range(count):
        secret = rules.random_number(rng)
        rows: Rows = []
        while not rows or rows[-1][0] != secret:
            guess = next_guess("easy", rows, seed=seed, rules=rules)
            rows.append((guess, score(secret, guess, rules=rules)))
            start = time.perf_counter()
            exact += judge(rows, len(rows) - 1, rules=rules).exact
            seconds.append(time.perf_counter() - start)
    return f"{exact} of {len(seconds)} rows exact; {spread(seconds)}"


def advice(rules: Rules, smallest: int, largest: int, count: int) -> str:
    seconds, exact = [], 0
    for rows in random_positions(rules, smallest, largest, count):
        start = time.perf_counter()
        exact += best_guess(rows, rules=rules).exact
        seconds.append(time.perf_counter() - start)
    return f"{exact} of {count} exact; {spread(seconds)}"


def exact_with_5_digits(count: int) -> str:
    """The slowest positions that are searched to the end. CPU time, as the run takes minutes."""
    rules, timed = Rules(digits=5), []
    for rows in random_positions(rules, 100, 150, count):
        start = time.process_time()
        best_guess(rows, rules=rules)
        timed.append((time.process_time() - start, rows))
    seconds = [taken for taken, _ in timed]
    slowest = " ".join(f"{code}={hits},{blows}" for code, (hits, blows) in max(timed)[1])
    over = sum(taken > 1 for taken in seconds)
    return f"{spread(seconds)} ({slowest}); {over} of {count} over a second"


def hints_and_verdicts(count: int) -> str:
    """The same positions in the game: a verdict on a further guess, or a hint."""
    rules, seconds, exact = Rules(digits=5), [], 0
    for number, rows in enumerate(random_positions(rules, 100, 150, count)):
        left = candidates(rows, rules=rules)
        row = left[0], score(left[-1], left[0], rules=rules)
        start = time.perf_counter()
        # Never both, since the second would find the first's answer remembered.
        found = suggest(rows, rules=rules) if number % 2 else judge([*rows, row], -1, rules=rules)
        seconds.append(time.perf_counter() - start)
        exact += found.exact
    return f"{exact} of {count} exact; {spread(seconds)}"


def slow_search(cancel: Event) -> None:
    advise(SLOW_POSITION, cancel=cancel)


def slow_expert_move(cancel: Event) -> None:
    rows = next(random_positions(STANDARD, 100, 150, 1))
    next_guess("expert", rows, seed=1, cancel=cancel, opponent=SLOW_POSITION)


def lateness(work: Callable[[Event], object]) -> str:
    """How late a thread wakes from short sleeps: the wait for the interpreter that a frame has."""
    cancel = Event()

    def search() -> None:
        with contextlib.suppress(Cancelled):
            while not cancel.is_set():
                work(cancel)

    worker = Thread(target=search)
    worker.start()
    seconds = []
    for _ in range(800):
        due = time.perf_counter() + 0.004
        time.sleep(0.004)
        seconds.append(time.perf_counter() - due)
    start = time.perf_counter()
    cancel.set()
    worker.join()
    return f"{spread(seconds)}; stopped {1000 * (time.perf_counter() - start):.1f} ms after cancel"


def with_peak_memory(measure: Callable[[], str]) -> str:
    report = measure()
    unit = 1 if sys.platform == "darwin" else 1024
    return (
        f"{report}; peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6:.0f} MB"
    )


def measurements() -> Iterator[tuple[str, Callable[[], str]]]:
    yield "baseline", baseline
    for digits in (4, 3, 5):
        for leading_zero in (True, False):
            rules = Rules(digits=digits, leading_zero=leading_zero)
            for level in ("easy", "casual", "medium", "hard"):
                count = 400 if (level, digits) == ("hard", 5) else 10_000
                name = f"{level}, {digits} digits{'' if leading_zero else ', no leading 0'}"
                yield name, partial(games, level, rules, count)
            if digits == 5:
                yield f"{name}, every secret", partial(every_secret, rules)
    yield "hard, off the book", off_the_book
    yield "advice, 3-150 candidates", partial(advice, STANDARD, 3, 150, 400)
    yield "advice, 100-150 candidates", partial(advice, STANDARD, 100, 150, 100)
    yield "advice, 151-1440 candidates", partial(advice, STANDARD, 151, 1440, 40)
    yield "advice, 5 digits, 3-150 candidates", partial(advice, Rules(digits=5), 3, 150, 40)
    yield "advice, 5 digits, 100-150 candidates", partial(exact_with_5_digits, 200)
    yield "hints and verdicts, 5 digits", partial(hints_and_verdicts, 100)
    yield "advice, 5 digits, over 150", partial(advice, Rules(digits=5), 151, 30_240, 20)
    yield "expert, against hard", partial(duels, STANDARD, "hard", 2000)
    yield "expert, against easy", partial(duels, STANDARD, "easy", 2000)
    yield "expert, at worst", expert_at_worst
    yield "review, 4 digits", partial(verdicts, STANDARD, 12)
    yield "review, 5 digits", partial(verdicts, Rules(digits=5), 4)
    yield "waking late, idle", partial(lateness, Event.wait)
    yield "waking late, during a search", partial(lateness, slow_search)
    yield "waking late, during expert moves", partial(lateness, slow_expert_move)


def main() -> None:
    for name, measure in measurements():
        if all(word in name for word in sys.argv[1:]):
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                print(f"{name}: {process.submit(with_peak_memory, measure).result()}", flush=True)


if __name__ == "__main__":
    main()
