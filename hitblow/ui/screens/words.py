"""What the game says about a match."""

from typing import NamedTuple

from hitblow.play.match import Match
from hitblow.play.modes import Kind, Mode
from hitblow.rules import STANDARD, Pair, Phase, Reason, Row, Rules, View
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.drawing.wording import Wording

_MODE_NAMES = {
    Kind.SOLO: "Solo",
    Kind.DAILY: "Daily number",
    Kind.HOTSEAT: "2 players",
    Kind.FRIEND: "vs a friend",
}
ICONS = {
    Kind.COMPUTER: "computer",
    Kind.SOLO: "person",
    Kind.DAILY: "calendar",
    Kind.HOTSEAT: "people",
    Kind.FRIEND: "link",
}


class Status(NamedTuple):
    headline: str
    advice: str
    """What to do next, or why the game ended."""
    ink: Ink = Ink.TEXT


def count(number: int, noun: str) -> str:
    plural = "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{'' if number == 1 else plural}"


def seat_names(mode: Mode, seat: int) -> Pair[str]:
    """`seat` is the person's, or Player 1's."""
    mine, other = "You", "Friend" if mode.kind is Kind.FRIEND else "Computer"
    if mode.kind is Kind.HOTSEAT:
        mine, other = "Player 1", "Player 2"
    return (mine, other) if seat == 0 else (other, mine)


def names(match: Match) -> Pair[str]:
    return seat_names(match.mode, match.seat)


def mode_name(mode: Mode) -> str:
    if mode.kind is Kind.COMPUTER:
        return f"vs computer · {mode.level.title()}"
    return _MODE_NAMES[mode.kind]


def house_rules(rules: Rules) -> str:
    """How these rules differ from the usual ones."""
    differences = {
        f"{rules.digits} digits": rules.digits != STANDARD.digits,
        "no leading 0": not rules.leading_zero,
        "first to solve wins": not rules.equal_turns,
        "coin toss": rules.coin_toss,
    }
    return ", ".join(words for words, applies in differences.items() if applies)


def progress(match: Match) -> str:
    view, parts = match.view, [mode_name(match.mode)]
    if view.turn is not None:
        parts.insert(0, f"Guess {len(view.guesses[view.turn]) + 1} of {view.guess_limit}")
    return " · ".join([*parts, "assisted"] if match.assisted else parts)


def status(match: Match) -> Status:
    view, who = match.view, names(match)
    if view.outcome:
        return ending(view, who)
    me, other = who[match.player], who[1 - match.player]
    wanted = f"{view.rules.digits} different digits" + (
        "" if view.rules.leading_zero else " (not 0 first)"
    )
    toss = f" The coin says: {_the(who[0])} first." if view.rules.coin_toss else ""
    if match.sending:
        return Status("Sending…", f"{match.sending} is on its way.", Ink.SKY)
    if view.phase is Phase.SETUP:
        if not match.wants_secret:
            return Status(
                "Waiting for your friend", "They are still choosing their number.", Ink.SKY
            )
        if me == "You":
            return Status("Set your number", f"Choose {wanted} for {_the(other)} to find.{toss}")
        return Status(f"{me}: set your number", f"{other}, look away! Choose {wanted}.{toss}")
    if not match.wants_guess:
        if view.last_chance:
            return Status("Solved!", f"{_subject(other)} has one last chance to draw.", Ink.GOLD)
        headline = "Your friend’s turn" if other == "Friend" else f"{other} is thinking…"
        return Status(headline, "You can type your next guess meanwhile.", Ink.SKY)
    turn = "Your turn" if me == "You" else f"{me}’s turn"
    if view.last_chance:
        advice = f"{_subject(other)} has solved it. Solve it with this guess to draw."
        return Status(f"{turn}: last chance", advice, Ink.GOLD)
    # Two who share the screen read the guess that was just made, which is the other player's.
    guesser = match.player if view.you is not None else 1 - match.player
    if not view.guesses[guesser]:
        return Status(turn, f"Guess {_the(other)}’s number: {wanted}.")
    whose = "" if guesser == match.player else f"{other}’s "
    return Status(turn, whose + _in_words(view.guesses[guesser][-1]))


def window_title(match: Match, headline: str, wording: Wording) -> str:
    name = names(match)[match.player]
    addressed = "" if name == "You" else f", {name}"
    if match.wants_secret:
        parts = [f"Set your number{addressed}"]
    else:
        parts = [f"Your turn{addressed}" if match.wants_guess else headline]
    if rows := match.view.guesses[match.player]:
        parts.append(f"{rows[-1].code} {wording.result(rows[-1].result)}")
    return " · ".join(parts)


def _the(name: str) -> str:
    return {"Computer": "the computer", "Friend": "your friend", "You": "you"}.get(name, name)


def _subject(name: str) -> str:
    return _the(name)[0].upper() + _the(name)[1:]


def _in_words(row: Row) -> str:
    if row.hits + row.blows == 0:
        return f"{row.code}: none of those digits is in the number."
    return f"{row.code}: {row.hits} in the right place, {row.blows} in the wrong place."


def ending(view: View, who: Pair[str]) -> Status:
    outcome = view.outcome
    assert outcome
    if outcome.winner is None:
        guesses = count(len(view.guesses[0]), "guess")
        if outcome.reason is Reason.BOTH_SOLVED:
            return Status("A draw", f"Both numbers were solved in {guesses}.")
        return Status("A draw", f"Neither number was solved in {guesses}.")
    winner, loser = who[outcome.winner], who[1 - outcome.winner]
    guesses = count(len(view.guesses[outcome.winner]), "guess")
    if outcome.reason is Reason.OUT_OF_GUESSES:
        return Status("Out of guesses", f"You used all {view.guess_limit}.", Ink.CORAL)
    if outcome.reason is Reason.SOLVED:
        if view.solo:
            return Status("Solved!", f"You found the number in {guesses}.", Ink.GOLD)
        headline = "You win!" if winner == "You" else f"{_subject(winner)} wins"
        ink = Ink.CORAL if loser == "You" else Ink.GOLD
        return Status(headline, f"{_subject(winner)} found the number in {guesses}.", ink)
    if view.solo:
        return Status(
            "You gave up", f"You stopped after {count(len(view.guesses[0]), 'guess')}.", Ink.CORAL
        )
    wins = "You win" if winner == "You" else f"{_subject(winner)} wins"
    ink = Ink.TEXT if winner == "You" else Ink.CORAL
    if outcome.reason is Reason.ABANDONED:
        return Status("Game abandoned", f"{wins}, as {_the(loser)} stayed away.", ink)
    return Status(f"{_subject(loser)} resigned", f"{wins} by resignation.", ink)
