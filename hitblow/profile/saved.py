"""A game as it is stored. These fields, and those of Rules, Row and Outcome, are format 1."""

from datetime import date
from typing import Annotated, Literal

import msgspec

from hitblow.rules import Outcome, Pair, Row, Rules


class Ticket(msgspec.Struct, frozen=True):
    """All that it takes to sit down in a room, or to sit down again."""

    token: str
    server: str = ""
    """Empty when this game hosts."""
    room: str = ""
    """Empty until the room has been made."""
    hosted_port: int = 0
    hosted_store: str = ""

    def __repr__(self) -> str:
        return f"Ticket({self.room})"


class Category(msgspec.Struct, frozen=True):
    """Games that are counted together."""

    kind: Literal["computer", "solo", "daily", "hotseat", "friend"]
    level: str
    rules: Rules
    assisted: bool


class SavedGame(msgspec.Struct, frozen=True):
    id: str
    category: Category
    seat: Annotated[int, msgspec.Meta(ge=0, le=1)]
    """The person's, or Player 1's."""
    secrets: Pair[str | None]
    guesses: Pair[tuple[Row, ...]]
    outcome: Outcome | None
    notes: Pair[str]
    computer_opens: bool = False
    seed: int = 0
    day: date | None = None
    ticket: Ticket | None = None

    def __post_init__(self) -> None:
        codes = [*self.secrets, *(row.code for rows in self.guesses for row in rows)]
        for code in filter(None, codes):
            self.category.rules.check(code)
        if len(self.guesses[0]) < len(self.guesses[1]) or set("".join(self.notes)) - set(".xo"):
            raise ValueError("This game cannot have been played.")

    def __repr__(self) -> str:
        return f"SavedGame({self.id})"
