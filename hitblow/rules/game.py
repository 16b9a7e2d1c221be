"""One game, as an immutable value: every move returns the next Game.

Side 0 guesses at side 1's secret and the other way round. Solo is the same game with a side 1
that only holds a secret.
"""

from dataclasses import dataclass, replace
from typing import Self

from hitblow.problems import Problem, Why
from hitblow.rules.numbers import STANDARD, Rules, score
from hitblow.rules.view import (
    DUEL_GUESSES,
    NO_RESULT,
    SOLO_GUESSES,
    Outcome,
    Pair,
    Phase,
    Reason,
    Row,
    View,
    replace_at,
)


class NotAllowed(Problem):
    """A well-formed move at the wrong moment."""


@dataclass(frozen=True, slots=True, repr=False)  # no repr, so that no log can show a secret
class Game:
    """The secrets, rows and outcome of one game. The modes and the server all play this value.

    It holds both secrets, so it stays with its owner. Everyone else is given a `View`.
    """

    rules: Rules = STANDARD
    solo: bool = False
    secrets: Pair[str | None] = (None, None)
    guesses: Pair[tuple[Row, ...]] = ((), ())
    outcome: Outcome | None = None

    @property
    def ready(self) -> Pair[bool]:
        """Whether each side has set its secret. A solo player needs none."""
        first, second = self.secrets
        return self.solo or first is not None, second is not None

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return Phase.OVER
        return Phase.PLAYING if all(self.ready) else Phase.SETUP

    @property
    def turn(self) -> int | None:
        """The side that guesses next, or None if the game is not being played."""
        if self.phase is not Phase.PLAYING:
            return None
        first, second = self.guesses
        if self.solo:
            return 0
        # Side 0 is one row ahead just when side 1 is to guess.
        return len(first) - len(second)

    def set_secret(self, side: int, code: str) -> Self:
        self.rules.check(code)
        self._require_unfinished()
        if self.ready[side]:
            raise NotAllowed(Why.SECRET_ALREADY_SET)
        return replace(self, secrets=replace_at(self.secrets, side, code))

    def clear_secret(self, side: int) -> Self:
        self._require_unfinished()
        if any(self.guesses):
            raise NotAllowed(Why.SECRET_FIXED)
        return replace(self, secrets=replace_at(self.secrets, side, None))

    def guess(self, side: int, code: str) -> Self:
        self.rules.check(code)
        self._require_unfinished()
        secret = self.secrets[1 - side]
        if secret is None or self.turn is None:
            raise NotAllowed(Why.NOT_BEGUN)
        if side != self.turn:
            raise NotAllowed(Why.OUT_OF_TURN)
        row = Row(code, *score(secret, code, rules=self.rules))
        played = replace(self, guesses=replace_at(self.guesses, side, (*self.guesses[side], row)))
        return replace(played, outcome=played.verdict())

    def forfeit(self, side: int, reason: Reason = Reason.RESIGNED) -> Self:
        """End the game with a loss for this side."""
        self._require_unfinished()
        return replace(self, outcome=Outcome(1 - side, reason))

    def abandon(self) -> Self:
        """End it with no winner, since absence decides nothing."""
        self._require_unfinished()
        return replace(self, outcome=NO_RESULT)

    def view(self, side: int | None) -> View:
        """What this side may know. With None, it is what an onlooker may know."""
        first, second = (
            secret if self.outcome or owner == side else None
            for owner, secret in enumerate(self.secrets)
        )
        return View(
            rules=self.rules,
            solo=self.solo,
            you=side,
            phase=self.phase,
            turn=self.turn,
            ready=self.ready,
            guesses=self.guesses,
            secrets=(first, second),
            outcome=self.outcome,
        )

    def _require_unfinished(self) -> None:
        if self.outcome:
            raise NotAllowed(Why.GAME_OVER)

    def verdict(self) -> Outcome | None:
        """The outcome that the guesses alone give, or None if play goes on."""
        first, second = self.guesses
        solved = [bool(rows) and rows[-1].solves for rows in self.guesses]
        round_complete = self.solo or len(first) == len(second)
        if self.rules.equal_turns and not round_complete:
            return None
        if all(solved):
            return Outcome(None, Reason.BOTH_SOLVED)
        if any(solved):
            return Outcome(solved.index(True), Reason.SOLVED)
        if self.solo and len(first) == SOLO_GUESSES:
            return Outcome(1, Reason.OUT_OF_GUESSES)
        if len(second) == DUEL_GUESSES:
            return Outcome(None, Reason.OUT_OF_GUESSES)
        return None
