"""What the game says about a match."""

from typing import NamedTuple

from hitblow.language import labels, marked, sentences, tr, trn
from hitblow.play.match import Match, Mode, Who
from hitblow.rules import NO_RESULT, STANDARD, Pair, Phase, Reason, Row, Rules, View
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.drawing.wording import NAMES, Wording


class KindWords(NamedTuple):
    """How menus and Records show one kind of game."""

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
    """What the panel says about the state of a game."""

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
    differences = []
    if rules.digits != STANDARD.digits:
        differences.append(tr("{length} digits", length=rules.digits))
    if not rules.leading_zero:
        differences.append(tr("no leading 0"))
    if not rules.equal_turns:
        differences.append(tr("first to solve wins"))
    if rules.coin_toss:
        differences.append(tr("coin toss"))
    comma = tr("{phrase}, {next}", phrase="", next="")
    return comma.join(differences)


def guess_count(view: View) -> str:
    if view.turn is None:
        return ""
    return tr("Guess {n} of {limit}", n=len(view.guesses[view.turn]) + 1, limit=view.guess_limit)


def progress(match: Match, name: str = "") -> str:
    """The line that counts the guesses and names the game. A `name` replaces the usual one."""
    name = name or _series(match) or mode_name(match.mode)
    assisted = tr("assisted") if match.assisted else ""
    return labels(guess_count(match.view), name, assisted)


def status(match: Match) -> Status:
    view = match.view
    if view.outcome:
        return ending(view, match.who)
    if match.sending:
        return Status(tr("Sending…"), tr("{code} is on its way.", code=match.sending), Ink.SKY)
    if view.phase is Phase.SETUP:
        return _setting_up(match)
    return _to_guess(match) if match.wants_guess else _waiting(match)


def _waiting(match: Match) -> Status:
    other = _named(match.who[1 - match.active_side])
    if match.view.last_chance:
        advice = tr("{Player} has one last chance to draw.", **other)
        return Status(tr("Solved!"), advice, Ink.GOLD)
    if not match.will_guess_again:
        return Status(tr("No guesses left"), tr("{Player} has one more.", **other), Ink.SKY)
    headline = tr("Your friend’s turn") if Who.FRIEND in match.who else tr("Computer is thinking…")
    return Status(headline, tr("You can type your next guess meanwhile."), Ink.SKY)


def _to_guess(match: Match) -> Status:
    view = match.view
    side = match.active_side
    me = match.who[side]
    other = _named(match.who[1 - side])
    turn = tr("Your turn") if me is Who.YOU else tr("{Player}’s turn", **_named(me))
    if view.last_chance:
        advice = tr("{Player} has solved it. Solve it with this guess to draw.", **other)
        return Status(tr("{turn}: last chance", turn=turn), advice, Ink.CORAL)
    # Two who share the screen read the guess that was just made, which is the other player's.
    rows = view.guesses[1 - side if match.shared else side]
    if rows:
        code = rows[-1].code
        if match.shared:
            code = tr("{Player}’s {code}", code=code, **other)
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
    """Who won a finished game, and how."""
    outcome = view.outcome
    made = len(view.guesses[0])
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
    return _forfeited(outcome.reason, winner=who[outcome.winner], loser=who[1 - outcome.winner])


def _forfeited(reason: Reason, winner: Who, loser: Who) -> Status:
    """The end of a duel that one player resigned or stayed away from."""
    if reason is Reason.ABANDONED and winner is Who.YOU:
        return Status(tr("Game abandoned"), tr("You win, as your friend stayed away."))
    if reason is Reason.ABANDONED:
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
    rules = match.view.rules
    side = match.active_side
    facts = {"digits": _wanted(rules), **_named(match.who[1 - side])}
    if match.shared:
        headline = tr("{Player}: set your number", **_named(match.who[side]))
        advice = tr("{Player}, look away! Choose {digits}.", **facts)
    else:
        headline = tr("Set your number")
        advice = tr("Choose {digits} for {player} to find.", **facts)
    toss = _toss_won_by(match.who[0]) if rules.coin_toss else ""
    return Status(headline, sentences(advice, toss))


def _toss_won_by(who: Who) -> str:
    if who is Who.YOU:
        return tr("You won the toss.")
    return tr("{Player} won the toss.", **_named(who))


def _series(match: Match) -> str:
    """The score over a series of rematches, once a game of it has been finished."""
    if not match.series or not any(match.series):
        return ""
    person, other, draws = match.series
    leader = match.people[1 if other > person else 0]
    score = f"{max(person, other)}–{min(person, other)}"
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
    if not row.blows:
        return tr("{code}: {hits} in the right place, and no other in the number.", **counts)
    if not row.hits:
        return tr("{code}: {blows} in the number, but in the wrong place.", **counts)
    return tr("{code}: {hits} in the right place, {blows} in the wrong place.", **counts)
