"""The question before a player leaves a room's game. Its button says what leaving will do."""

from collections.abc import Callable
from typing import NamedTuple

from hitblow.language import marked, sentences, tr
from hitblow.play.online.match import Exit, OnlineMatch
from hitblow.protocol import Error
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.online.leaving import leave_room
from hitblow.ui.screens.sheet import Confirm

_HOSTING = marked("This computer hosts the room, so the game stops until you press “Continue”.")


class _Terms(NamedTuple):
    """What leaving would do just now, and the words that say so."""

    exit: Exit | None
    """None keeps the seat."""
    verb: str
    detail: str


def ask_to_leave(app: Context, match: OnlineMatch, then: Callable[[], object]) -> None:
    """The question closes if its words cease to be true, as when a friend is back."""
    terms = _terms(match)
    if terms is None:
        then()
        return

    def leave() -> None:
        if terms.exit:
            leave_room(app, match, then, terms.exit)
        else:
            then()

    def changed() -> str:
        return "" if _terms(match) == terms else tr("The game has changed, so you have not left.")

    question = tr("Leave this game?") if match.in_play else tr("Leave this room?")
    keep = "" if match.in_play else tr("Stay")
    app.show(Confirm(app, question, terms.detail, terms.verb, leave, keep, outdated=changed))


def _terms(match: OnlineMatch) -> _Terms | None:
    """None if the player has no seat to give up, and hosts nobody."""
    hosting = bool(match.sharing.host)
    if match.ended:
        is_elsewhere = match.ended.error == Error.REPLACED
        return _keeping_the_seat(tr(_HOSTING)) if is_elsewhere and hosting else None
    if match.view.outcome and match.friend_has_left:
        return _Terms(Exit.LEAVE, tr("Close the room"), tr("Its link will stop working."))
    if not match.connected:
        return _keeping_the_seat(
            tr("Your seat is kept. “Continue” on the title screen tries the server again.")
        )
    verb = tr("Close the room") if hosting else tr("Leave the room")
    if match.view.outcome:
        return _Terms(Exit.LEAVE, verb, tr("The series ends, and there can be no rematch."))
    if match.absence.friend_is_shut_out:
        return _keeping_the_seat(
            tr("Your seat is kept. “Continue” on the title screen opens the room again.")
        )
    if match.can_abandon:
        detail = tr("Your friend is away, so the game ends with no winner.")
        if match.has_solved:
            detail = tr("You have solved it and your friend is away, so you win.")
        return _Terms(Exit.ABANDON, tr("End the game"), detail)
    if match.has_solved:
        kept = tr("You have solved it, and leaving keeps that. “Continue” shows how it ends.")
        return _keeping_the_seat(sentences(kept, tr(_HOSTING) if hosting else ""))
    if match.is_before_first_guess:
        return _Terms(Exit.LEAVE, verb, tr("Nobody has guessed yet, so there is no winner."))
    return _Terms(Exit.RESIGN, tr("Resign and leave"), tr("Leaving resigns the game."))


def _keeping_the_seat(detail: str) -> _Terms:
    return _Terms(None, tr("Save and leave"), detail)
