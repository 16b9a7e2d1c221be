"""Work done off the frame loop."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Event, Thread
from typing import Generic, TypeVar

T = TypeVar("T")


class Job(Generic[T]):
    """Runs `work` on a daemon thread, so that neither a frame nor quitting ever waits for it.

    `work` is given an Event, which `cancel` sets. Long work checks it and stops early.
    """

    def __init__(self, work: Callable[[Event], T]) -> None:
        self._cancelled = Event()
        self._answer: SimpleQueue[T | Exception] = SimpleQueue()
        Thread(target=self._run, args=(work,), name="worker", daemon=True).start()

    @property
    def done(self) -> bool:
        return not self._answer.empty()

    def take(self) -> T:
        """The answer of a job that is done, or the exception that the work raised."""
        answer = self._answer.get_nowait()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def cancel(self) -> None:
        self._cancelled.set()

    def _run(self, work: Callable[[Event], T]) -> None:
        try:
            self._answer.put(work(self._cancelled))
        except Exception as error:
            self._answer.put(error)


def cause_of(error: Exception) -> str:
    """Why a job failed, for the player. Some errors, such as MemoryError, have only a name."""
    return str(error) or type(error).__name__
