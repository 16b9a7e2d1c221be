"""The ways to play."""

from dataclasses import dataclass
from enum import StrEnum

from hitblow.rules import STANDARD, Rules

LEVELS = ("easy", "medium", "hard", "expert")


class Kind(StrEnum):
    COMPUTER = "computer"
    SOLO = "solo"
    HOTSEAT = "hotseat"
    FRIEND = "friend"


@dataclass(frozen=True, slots=True)
class Mode:
    kind: Kind
    level: str = ""
    computer_opens: bool = False
    rules: Rules = STANDARD


MODES = {
    **{level: Mode(Kind.COMPUTER, level) for level in LEVELS},
    "second": Mode(Kind.COMPUTER, "medium", computer_opens=True),
    "solo": Mode(Kind.SOLO),
    "hotseat": Mode(Kind.HOTSEAT),
    "friend": Mode(Kind.FRIEND),
}
"""By the names that `--mode` takes."""
