"""The ways to play."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from hitblow.profile.saved import Category
from hitblow.rules import STANDARD, Rules

LEVELS = ("easy", "medium", "hard", "expert")


class Kind(StrEnum):
    COMPUTER = "computer"
    SOLO = "solo"
    DAILY = "daily"
    HOTSEAT = "hotseat"
    FRIEND = "friend"


@dataclass(frozen=True, slots=True)
class Mode:
    kind: Kind
    level: str = ""
    computer_opens: bool = False
    rules: Rules = STANDARD

    @classmethod
    def of(cls, category: Category, computer_opens: bool = False) -> Self:
        return cls(Kind(category.kind), category.level, computer_opens, category.rules)

    @property
    def solo(self) -> bool:
        return self.kind in (Kind.SOLO, Kind.DAILY)


MODES = {
    **{level: Mode(Kind.COMPUTER, level) for level in LEVELS},
    "second": Mode(Kind.COMPUTER, "medium", computer_opens=True),
    "solo": Mode(Kind.SOLO),
    "daily": Mode(Kind.DAILY),
    "hotseat": Mode(Kind.HOTSEAT),
    "friend": Mode(Kind.FRIEND),
}
"""By the names that `--mode` takes."""
