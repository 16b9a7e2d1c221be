"""What the game screen needs from a game, wherever it is being played."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from hitblow.play.coach import Coach
from hitblow.play.notes import Notebook
from hitblow.profile.saved import SavedGame
from hitblow.rules import STANDARD, Game, Pair, Phase, Reason, Row, Rules, View

_BRILLIANT = {3: 4, 4: 5, 5: 6}
"""For each number of digits, the most guesses that make the greatest feat."""
_GOOD_MARGIN = 3
"""A win that takes up to this many more guesses is still a good one."""


class Who(StrEnum):
    """Who plays a side."""

    YOU = "you"
    COMPUTER = "computer"
    FRIEND = "friend"
    PLAYER_1 = "player-1"
    PLAYER_2 = "player-2"


@dataclass(frozen=True, slots=True)
class Mode:
    """All that it takes to start a game, or to start another like it."""

    match: type["Match"]
    level: str = ""
    computer_opens: bool = False
    rules: Rules = STANDARD


class SeriesScore(NamedTuple):
    """Games won since two people sat down together."""

    person: int = 0
    other: int = 0
    draws: int = 0


class Returned(NamedTuple):
    """Numbers that were submitted, and will not be played after all."""

    codes: tuple[str, ...]
    refusal: str = ""
    """The server's words, if it turned them down."""


class AllowedHelp(NamedTuple):
    """What a match lets the screen offer besides hints. It applies while there is a coach."""

    best_guess: bool = False
    build_button: bool = False
    """A hint offers to go straight to building a guess."""
    by_settings: bool = False
    """Settings may turn on the count of candidates, and the checks."""
    always_checks: bool = False
    """What is typed is checked against each row, whatever Settings says."""
    teaches_method: bool = False
    """The course's advice for this point of the game is shown unasked."""
    needs_consent: bool = False
    """Help would make the game count as assisted, so the player is asked first."""


class Asking(NamedTuple):
    """What a match wants typed. The field for a number behaves by it."""

    rules: Rules
    tried: tuple[Row, ...]
    secret: bool = False
    """The number is the player's secret, and not a guess."""
    watched: bool = False
    """The opponent can see the screen."""
    closed: bool = False
    """No more numbers are wanted."""
    queued: str = ""
    """A guess that was submitted early, and waits for its turn."""


class Match(ABC):
    """A game being played in the window. It shows a secret only through its View.

    The screen gives it the player's commands, and polls it on every turn of the loop.
    """

    kind: str
    """Its name in the profile, which must never change."""
    people: ClassVar[Pair[Who]] = Who.YOU, Who.COMPUTER
    """The person whose profile it is, then the other side."""
    solo: ClassVar[bool] = False
    shared: ClassVar[bool] = False
    """Two people share the screen, so it shows neither secret."""
    levels: ClassVar[tuple[str, ...]] = ("",)

    def __init__(self, mode: Mode, resumed: SavedGame | None = None) -> None:
        self.mode = mode
        self.id = resumed.id if resumed else ""
        self.side = resumed.side if resumed else 0
        """The person's, or with two at the keyboard, Player 1's."""
        self.assisted = bool(resumed and resumed.category.assisted)
        self.notebooks = _notebook_of(resumed, side=0), _notebook_of(resumed, side=1)
        self.coached = bool(resumed and resumed.coached)
        """It is part of a course."""
        self.coach: Coach | None = None
        """None while no help is allowed."""
        self._returned: Returned | None = None

    @classmethod
    def could_have_saved(cls, saved: SavedGame) -> bool:
        """Whether a stored game makes sense for this mode, and so is safe to open."""
        return False

    @classmethod
    def who_plays(cls, side: int) -> Pair[Who]:
        """Each side's player, when the person has this side."""
        person, other = cls.people
        return (person, other) if side == 0 else (other, person)

    @classmethod
    def view_of(cls, saved: SavedGame) -> View:
        game = Game(saved.category.rules, cls.solo, saved.secrets, saved.guesses, saved.outcome)
        return game.view(None if cls.shared else saved.side)

    @property
    def who(self) -> Pair[Who]:
        return self.who_plays(self.side)

    @property
    @abstractmethod
    def view(self) -> View: ...

    @property
    def allowed_help(self) -> AllowedHelp:
        return AllowedHelp()

    @property
    def active_side(self) -> int:
        """The side of the person at the keyboard. Two who share it take turns at being that."""
        view = self.view
        if view.you is not None:
            return view.you
        if view.phase is Phase.SETUP:
            return view.ready.index(False)
        if view.outcome:
            return view.outcome.winner or 0
        return view.turn or 0

    @property
    def in_play(self) -> bool:
        return not self.view.outcome

    @property
    def sending(self) -> str:
        """A number that has been submitted, and is not in the View yet."""
        return ""

    @property
    def wants_secret(self) -> bool:
        unset = self.view.phase is Phase.SETUP and not self.view.ready[self.active_side]
        return unset and self.in_play and not self.sending

    @property
    def wants_guess(self) -> bool:
        return self.view.turn == self.active_side and self.in_play and not self.sending

    @property
    def will_guess_again(self) -> bool:
        """False once the player has solved, or has no guess left."""
        rows = self.view.guesses[self.active_side]
        if not rows:
            return True
        guesses_left = self.view.guess_limit - len(rows)
        last_is_on_its_way = guesses_left == 1 and bool(self.sending)
        return not (rows[-1].solves or guesses_left == 0 or last_is_on_its_way)

    @property
    def series(self) -> SeriesScore | None:
        return None

    @property
    def asking(self) -> Asking:
        return Asking(
            rules=self.view.rules,
            tried=self.view.guesses[self.active_side],
            secret=self.wants_secret,
            watched=self.shared,
            closed=not self.will_guess_again,
            queued=self._queued(),
        )

    @property
    def feat(self) -> int:
        """From 1, a modest win, to 3. It is 0 unless someone at this keyboard won by solving."""
        view = self.view
        outcome = view.outcome
        if not outcome or outcome.reason is not Reason.SOLVED or outcome.winner is None:
            return 0
        if view.you not in (outcome.winner, None):
            return 0
        extra_guesses = len(view.guesses[outcome.winner]) - _BRILLIANT[view.rules.digits]
        if extra_guesses > _GOOD_MARGIN:
            return 1
        if extra_guesses > 0 or self.assisted:
            return 2
        return 3

    def submit(self, code: str) -> None:
        """Set the secret, or guess now or when the turn comes. Raises BadNumber or NotAllowed."""
        self.view.rules.check(code)
        self._play(code)

    def take_back(self) -> None:  # noqa: B027
        """Cancel the guess that waits for its turn."""

    def take_returned(self) -> Returned | None:
        """Hand over, once, the numbers that will not be played after all."""
        returned = self._returned
        self._returned = None
        return returned

    @abstractmethod
    def resign(self) -> None: ...

    @abstractmethod
    def poll(self, now: float) -> bool:
        """Take in what other threads have finished, without waiting. True if anything changed."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _play(self, code: str) -> None:
        """Play a number that is valid under the rules."""

    def _queued(self) -> str:
        """The guess that waits for its turn, if any."""
        return ""


def _notebook_of(saved: SavedGame | None, side: int) -> Notebook:
    if not saved:
        return Notebook()
    # Only the coach writes counts, so only the person's side has any.
    counts = saved.counts if side == saved.side else ()
    return Notebook(saved.notes[side], counts)
