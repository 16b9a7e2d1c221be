"""How a number, or the start of one, breaks a row."""

from hitblow.language import tiles, tr
from hitblow.rules import Row
from hitblow.words.values import score


def breach(index: int, row: Row, start: str) -> str:
    """Say why `start`, a number or its first digits, cannot fit the row at `index`."""
    would = row.score_of(start)
    blanks = {
        "number": tiles(start.ljust(len(row.code), "_")),
        "row": index + 1,
        "would": score(would),
        "score": score(row.result),
    }
    if len(start) == len(row.code):
        return tr(
            "If the number were {number}, row {row} would have {would}. But it has {score}.",
            **blanks,
        )
    if would.hits > row.hits or would.blows > row.blows:
        return tr("Row {row} has {score}, but {number} would already give it {would}.", **blanks)
    return tr("Row {row} has {score}, and {number} can no longer give it that.", **blanks)
