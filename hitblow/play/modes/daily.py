"""The daily number."""

from datetime import date
from hashlib import sha256

from hitblow.rules import DIGITS, STANDARD, View


def daily_secret(day: date) -> str:
    """This must never change: every platform and release has to agree on each day's number."""
    lot = int.from_bytes(sha256(f"hitblow daily {day.isoformat()}".encode()).digest(), "big")
    unused, secret = list(DIGITS), ""
    for _ in range(STANDARD.digits):
        lot, index = divmod(lot, len(unused))
        secret += unused.pop(index)
    return secret


def result_to_share(view: View, day: date, remark: str) -> str:
    """Hits, then blows, then misses: the order says nothing of where they were."""
    rows = view.guesses[0]
    score = len(rows) if rows and rows[-1].solves else "X"
    heading = f"Hit and Blow {day.isoformat()}: {score}/{view.guess_limit} {remark}".strip()
    lines = [("🟨" * row.hits + "🔵" * row.blows).ljust(view.rules.digits, "⬛") for row in rows]
    return "\n".join([heading, *(lines if len(lines) <= 10 else [*lines[:4], "⋮", *lines[-5:]])])
