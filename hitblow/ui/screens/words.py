"""What the game says about a match."""

from collections.abc import Sequence
from typing import NamedTuple

from hitblow.play.match import Match, Mode, Who
from hitblow.rules import STANDARD, Pair, Phase, Reason, Row, Rules, View
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.drawing.wording import Wording


class KindWords(NamedTuple):
    name: str
    icon: str


KINDS = {
    "computer": KindWords("vs computer", "computer"),
    "solo": KindWords("Solo", "person"),
    "daily": KindWords("Daily number", "calendar"),
    "hotseat": KindWords("2 players", "people"),
    "practice": KindWords("Practice, not recorded", "learn"),
    "friend": KindWords("vs a friend", "link"),
}
LEVELS = {
    "easy": "Easy",
    "casual": "Casual",
    "medium": "Medium",
    "hard": "Hard",
    "expert": "Expert",
}
NAMES = {
    Who.YOU: "You",
    Who.COMPUTER: "Computer",
    Who.FRIEND: "Friend",
    Who.PLAYER_1: "Player 1",
    Who.PLAYER_2: "Player 2",
}
_IN_A_SENTENCE = NAMES | {Who.COMPUTER: "the computer", Who.FRIEND: "your friend", Who.YOU: "you"}
_COUNTS = "none", "one", "two", "three", "four", "five"
"""In words, since a figure would read as one of the guess's digits."""


class Status(NamedTuple):
    headline: str
    advice: str
    """What to do next, or why the game ended."""
    ink: Ink = Ink.TEXT


def count(number: int, noun: str) -> str:
    plural = "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{'' if number == 1 else plural}"


def listing(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def why_best(could_win: bool, possible: int, worst: int, guess: str = "It") -> str:
    """`worst` is the most numbers that could be left after the guess."""
    if possible == 1:
        return f"{guess} is the only number that fits every row."
    left = (
        "you will know the number"
        if worst == 1
        else f"at most {worst:,} of {possible:,} numbers will be left"
    )
    return (
        f"{guess} could win. If not, {left}." if could_win else f"{guess} cannot win, but {left}."
    )


def mode_name(mode: Mode) -> str:
    name = KINDS[mode.match.kind].name
    return f"{name} · {LEVELS[mode.level]}" if mode.level else name


def house_rules(rules: Rules) -> str:
    """How these rules differ from the usual ones."""
    differences = {
        f"{rules.digits} digits": rules.digits != STANDARD.digits,
        "no leading 0": not rules.leading_zero,
        "first to solve wins": not rules.equal_turns,
        "coin toss": rules.coin_toss,
    }
    return ", ".join(words for words, applies in differences.items() if applies)


def _series(match: Match) -> str:
    if not match.series or not any(match.series):
        return ""
    person, other, draws = match.series
    leader = match.people[other > person]
    lead = "You lead" if leader is Who.YOU else f"{NAMES[leader]} leads"
    score = f"{max(person, other)}–{min(person, other)}" + f", {draws} drawn" * bool(draws)
    return f"Series level at {score}" if person == other else f"{lead} the series {score}"


def progress(match: Match) -> str:
    view, parts = match.view, [_series(match) or mode_name(match.mode)]
    if view.turn is not None:
        parts.insert(0, f"Guess {len(view.guesses[view.turn]) + 1} of {view.guess_limit}")
    return " · ".join([*parts, "assisted"] if match.assisted else parts)


def status(match: Match) -> Status:
    view, who = match.view, match.who
    if view.outcome:
        return ending(view, who)
    me, other = who[match.active_side], who[1 - match.active_side]
    wanted = f"{view.rules.digits} different digits" + (
        "" if view.rules.leading_zero else " (not 0 first)"
    )
    toss = f" {_subject(who[0])} won the toss." if view.rules.coin_toss else ""
    if match.sending:
        return Status("Sending…", f"{match.sending} is on its way.", Ink.SKY)
    if view.phase is Phase.SETUP:
        if not match.wants_secret:
            return Status(
                "Waiting for your friend", "They are still choosing their number.", Ink.SKY
            )
        if me is Who.YOU:
            return Status("Set your number", f"Choose {wanted} for {_the(other)} to find.{toss}")
        return Status(
            f"{NAMES[me]}: set your number", f"{NAMES[other]}, look away! Choose {wanted}.{toss}"
        )
    if not match.wants_guess:
        if view.last_chance:
            return Status("Solved!", f"{_subject(other)} has one last chance to draw.", Ink.GOLD)
        if not match.will_guess_again:
            return Status("No guesses left", f"{_subject(other)} has one more.", Ink.SKY)
        headline = "Your friend’s turn" if other is Who.FRIEND else f"{NAMES[other]} is thinking…"
        return Status(headline, "You can type your next guess meanwhile.", Ink.SKY)
    turn = "Your turn" if me is Who.YOU else f"{NAMES[me]}’s turn"
    if view.last_chance:
        advice = f"{_subject(other)} has solved it. Solve it with this guess to draw."
        return Status(f"{turn}: last chance", advice, Ink.CORAL)
    # Two who share the screen read the guess that was just made, which is the other player's.
    guesser = match.active_side if view.you is not None else 1 - match.active_side
    if not view.guesses[guesser]:
        return Status(turn, f"Guess {_the(other)}’s number: {wanted}.")
    whose = "" if guesser == match.active_side else f"{NAMES[other]}’s "
    return Status(turn, whose + _in_words(view.guesses[guesser][-1]))


def window_title(match: Match, headline: str, wording: Wording) -> str:
    name = match.who[match.active_side]
    addressed = "" if name is Who.YOU else f", {NAMES[name]}"
    if match.wants_secret:
        parts = [f"Set your number{addressed}"]
    else:
        chance = ", last chance" * match.view.last_chance
        parts = [f"Your turn{chance}{addressed}" if match.wants_guess else headline]
    if rows := match.view.guesses[match.active_side]:
        parts.append(f"{rows[-1].code} {wording.result(rows[-1].result)}")
    return " · ".join(parts)


def _the(who: Who) -> str:
    return _IN_A_SENTENCE[who]


def _subject(who: Who) -> str:
    return _the(who)[0].upper() + _the(who)[1:]


def _in_words(row: Row) -> str:
    if row.hits + row.blows == 0:
        return f"{row.code}: none of those digits is in the number."
    hits, blows = _COUNTS[row.hits], _COUNTS[row.blows]
    return f"{row.code}: {hits} in the right place, {blows} in the wrong place."


def ending(view: View, who: Pair[Who]) -> Status:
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
        headline = "You win!" if winner is Who.YOU else f"{_subject(winner)} wins"
        ink = Ink.CORAL if loser is Who.YOU else Ink.GOLD
        return Status(headline, f"{_subject(winner)} found the number in {guesses}.", ink)
    if view.solo:
        return Status(
            "You gave up", f"You stopped after {count(len(view.guesses[0]), 'guess')}.", Ink.CORAL
        )
    wins = "You win" if winner is Who.YOU else f"{_subject(winner)} wins"
    ink = Ink.TEXT if winner is Who.YOU else Ink.CORAL
    if outcome.reason is Reason.ABANDONED:
        return Status("Game abandoned", f"{wins}, as {_the(loser)} stayed away.", ink)
    return Status(f"{_subject(loser)} resigned", f"{wins} by resignation.", ink)
