"""The computer as a player. It is handed public rows only, never a secret."""

from importlib import import_module
from threading import Event

from hitblow.play.job import Job
from hitblow.rules import View


def load_solver() -> None:
    """Import the solver in the background, so that neither launch nor a move pays for it."""
    Job(lambda _: import_module("hitblow.solver"))


def think(level: str, public: View, seat: int, seed: int) -> Job[str]:
    def choose(cancel: Event) -> str:
        from hitblow.solver import next_guess

        return next_guess(
            level,
            public.history(seat),
            seed=seed,
            rules=public.rules,
            last_chance=public.last_chance,
            cancel=cancel,
            opponent=public.history(1 - seat),
            second=seat == 1,
        )

    return Job(choose)
