"""What the game says about a match."""

from typing import NamedTuple

from hitblow.language import labels, marked, sentences, tr, trn
from hitblow.play.match import Match, Mode, Who
from hitblow.rules import NO_RESULT, STANDARD, Pair, Phase, Reason, Row, Rules, View
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.drawing.wording import NAMES, Wording


class KindWords(NamedTuple):
    name: str
    icon: str


KINDS = {
    "computer": KindWords(marked("vs computer"), "computer"),
    "solo": KindWords(marked("Solo"), "person"),
    "daily": KindWords(marked("Daily number"), "calendar"),
    "hotseat": KindWords(marked("2 players"), "people"),
    "friend": KindWords(marked("vs a friend"), "link"),
}
LEVELS = {
    "easy": marked("Easy"),
    "casual": marked("Casual"),
    "medium": marked("Medium"),
    "hard": marked("Hard"),
    "expert": marked("Expert"),
}
_IN_A_SENTENCE = NAMES | {Who.COMPUTER: marked("the computer"), Who.FRIEND: marked("your friend")}
_COUNTS = (
    marked("none"),
    marked("one"),
    marked("two"),
    marked("three"),
    marked("four"),
    marked("five"),
)
"""In words, since a figure would read as one of the guess's digits."""


class Status(NamedTuple):
    headline: str
    advice: str
    """What to do next, or why the game ended."""
    ink: Ink = Ink.TEXT


def why_best(could_win: bool, possible: int, worst: int, guess: str) -> str:
    """`worst` is the most numbers that could be left after the guess."""
    facts = {"guess": guess, "worst": f"{worst:,}", "all": f"{possible:,}"}
    if possible == 1:
        return tr("{guess} is the only number that fits every row.", **facts)
    if could_win and worst == 1:
        return tr("{guess} could win. If not, only one number will be left.", **facts)
    if could_win:
        return tr(
            "{guess} could win. If not, at most {worst} of {all} numbers will be left.", **facts
        )
    if worst == 1:
        return tr("{guess} cannot win, but only one number will be left.", **facts)
    return tr("{guess} cannot win, but at most {worst} of {all} numbers will be left.", **facts)


def mode_name(mode: Mode) -> str:
    name = tr(KINDS[mode.match.kind].name)
    return f"{name} · {tr(LEVELS[mode.level])}" if mode.level else name


def whose_number(who: Who) -> str:
    return tr("Your number") if who is Who.YOU else tr("{player}’s number", player=tr(NAMES[who]))


def house_rules(rules: Rules) -> str:
    """How these rules differ from the usual ones."""
    differences = {
        tr("{length} digits", length=rules.digits): rules.digits != STANDARD.digits,
        tr("no leading 0"): not rules.leading_zero,
        tr("first to solve wins"): not rules.equal_turns,
        tr("coin toss"): rules.coin_toss,
    }
    return tr("{phrase}, {next}", phrase="", next="").join(filter(differences.get, differences))


def guess_count(view: View) -> str:
    if view.turn is None:
        return ""
    return tr("Guess {n} of {limit}", n=len(view.guesses[view.turn]) + 1, limit=view.guess_limit)


def progress(match: Match, name: str = "") -> str:
    parts = guess_count(match.view), name or _series(match) or mode_name(match.mode)
    return labels(*parts, tr("assisted") if match.assisted else "")


def status(match: Match) -> Status:
    view, side = match.view, match.active_side
    me, other = match.who[side], _named(match.who[1 - side])
    if view.outcome:
        return ending(view, match.who)
    if match.sending:
        return Status(tr("Sending…"), tr("{code} is on its way.", code=match.sending), Ink.SKY)
    if view.phase is Phase.SETUP:
        return _setting_up(match)
    if not match.wants_guess:
        if view.last_chance:
            return Status(
                tr("Solved!"), tr("{Player} has one last chance to draw.", **other), Ink.GOLD
            )
        if not match.will_guess_again:
            return Status(tr("No guesses left"), tr("{Player} has one more.", **other), Ink.SKY)
        friend = Who.FRIEND in match.who
        headline = tr("Your friend’s turn") if friend else tr("Computer is thinking…")
        return Status(headline, tr("You can type your next guess meanwhile."), Ink.SKY)
    turn = tr("Your turn") if me is Who.YOU else tr("{Player}’s turn", **_named(me))
    if view.last_chance:
        advice = tr("{Player} has solved it. Solve it with this guess to draw.", **other)
        return Status(tr("{turn}: last chance", turn=turn), advice, Ink.CORAL)
    # Two who share the screen read the guess that was just made, which is the other player's.
    if rows := view.guesses[1 - side if match.shared else side]:
        code = (
            tr("{Player}’s {code}", code=rows[-1].code, **other) if match.shared else rows[-1].code
        )
        return Status(turn, _in_words(rows[-1], code))
    wanted = _wanted(view.rules)
    return Status(turn, tr("Guess {player}’s number: {digits}.", digits=wanted, **other))


def window_title(match: Match, headline: str, wording: Wording) -> str:
    who = match.who[match.active_side]
    if match.wants_secret:
        headline = tr("Set your number")
    elif match.wants_guess:
        headline = tr("Your turn, last chance") if match.view.last_chance else tr("Your turn")
    if who is not Who.YOU and (match.wants_secret or match.wants_guess):
        headline = tr("{status}, {player}", status=headline, player=tr(NAMES[who]))
    latest = wording.rows(match.view.guesses[match.active_side][-1:])
    return labels(headline, latest)


def ending(view: View, who: Pair[Who]) -> Status:
    outcome, made = view.outcome, len(view.guesses[0])
    assert outcome
    if outcome == NO_RESULT:
        return Status(tr("No result"), tr("The game was left unfinished, so it does not count."))
    if outcome.reason is Reason.BOTH_SOLVED:
        both = trn(
            "Both numbers were solved in {count} guess.",
            "Both numbers were solved in {count} guesses.",
            made,
        )
        return Status(tr("A draw"), both)
    if outcome.winner is None:
        return Status(tr("A draw"), tr("Neither number was solved in {count} guesses.", count=made))
    if outcome.reason is Reason.OUT_OF_GUESSES:
        return Status(tr("Out of guesses"), tr("You used all {count}.", count=made), Ink.CORAL)
    if outcome.reason is Reason.SOLVED:
        return _solved(view, who[outcome.winner], len(view.guesses[outcome.winner]))
    if view.solo:
        stopped = trn(
            "You stopped after {count} guess.", "You stopped after {count} guesses.", made
        )
        return Status(tr("You gave up"), stopped, Ink.CORAL)
    winner, loser = who[outcome.winner], who[1 - outcome.winner]
    if outcome.reason is Reason.ABANDONED and winner is Who.YOU:
        return Status(tr("Game abandoned"), tr("You win, as your friend stayed away."))
    if outcome.reason is Reason.ABANDONED:
        return Status(tr("Game abandoned"), tr("Your friend wins, as you stayed away."), Ink.CORAL)
    resigned = tr("You resigned") if loser is Who.YOU else tr("{Player} resigned", **_named(loser))
    if winner is Who.YOU:
        return Status(resigned, tr("You win by resignation."))
    return Status(resigned, tr("{Player} wins by resignation.", **_named(winner)), Ink.CORAL)


def _solved(view: View, winner: Who, guesses: int) -> Status:
    if winner is Who.YOU:
        advice = trn(
            "You found the number in {count} guess.",
            "You found the number in {count} guesses.",
            guesses,
        )
        return Status(tr("Solved!") if view.solo else tr("You win!"), advice, Ink.GOLD)
    advice = trn(
        "{Player} found the number in {count} guess.",
        "{Player} found the number in {count} guesses.",
        guesses,
        **_named(winner),
    )
    ink = Ink.GOLD if view.you is None else Ink.CORAL
    return Status(tr("{Player} wins", **_named(winner)), advice, ink)


def _setting_up(match: Match) -> Status:
    if not match.wants_secret:
        advice = tr("They are still choosing their number.")
        return Status(tr("Waiting for your friend"), advice, Ink.SKY)
    rules, first, side = match.view.rules, match.who[0], match.active_side
    facts = {"digits": _wanted(rules), **_named(match.who[1 - side])}
    toss = (
        tr("You won the toss.")
        if first is Who.YOU
        else tr("{Player} won the toss.", **_named(first))
    )
    headline, advice = tr("Set your number"), tr("Choose {digits} for {player} to find.", **facts)
    if match.shared:
        headline = tr("{Player}: set your number", **_named(match.who[side]))
        advice = tr("{Player}, look away! Choose {digits}.", **facts)
    return Status(headline, sentences(advice, toss if rules.coin_toss else ""))


def _series(match: Match) -> str:
    if not match.series or not any(match.series):
        return ""
    person, other, draws = match.series
    leader, score = match.people[other > person], f"{max(person, other)}–{min(person, other)}"
    if draws:
        score = tr("{score}, {draws} drawn", score=score, draws=draws)
    if person == other:
        return tr("Series level at {score}", score=score)
    if leader is Who.YOU:
        return tr("You lead the series {score}", score=score)
    return tr("{player} leads the series {score}", player=tr(NAMES[leader]), score=score)


def _named(who: Who) -> dict[str, str]:
    """The blanks `player`, and `Player` for the start of a sentence."""
    name = tr(_IN_A_SENTENCE[who])
    return {"player": name, "Player": name[0].upper() + name[1:]}


def _wanted(rules: Rules) -> str:
    if rules.leading_zero:
        return tr("{length} different digits", length=rules.digits)
    return tr("{length} different digits (not 0 first)", length=rules.digits)


def _in_words(row: Row, code: str) -> str:
    if not any(row.result):
        return tr("{code}: none of those digits is in the number.", code=code)
    counts = {"code": code, "hits": tr(_COUNTS[row.hits]), "blows": tr(_COUNTS[row.blows])}
    return tr("{code}: {hits} in the right place, {blows} in the wrong place.", **counts)
