"""After a run: signing a high score, and the results."""

from functools import partial
from string import ascii_uppercase

from pygame import FRect

from hitblow.language import labels, sentences, tr, trn
from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import boast
from hitblow.play.arcade.machine import Arcade
from hitblow.play.match import Who
from hitblow.rules import Outcome, Phase, Reason, Row, Rules, View, score
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.theme import CAPTION, FIGURE, HEADLINE, SMALL, STRONG, Ink
from hitblow.ui.screens.arcade.front import Front
from hitblow.ui.screens.arcade.words import points, run_headline, vault_name
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.solution import Solution
from hitblow.ui.screens.review.screen import Review
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_left, cut_top, split
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.number import Field
from hitblow.ui.widgets.static import Box, Label

_INITIALS = 3


def _big_score(flow: Flow, match: Arcade) -> None:
    """The score, and how it stands against a challenger's."""
    text, style = f"{match.view.score:,}", HEADLINE._replace(size=54)
    flow.add(Label(flow.row(58, 0), "score", text=text, style=style, ink=Ink.GOLD, align="centre"))
    if not match.rival:
        return
    lead, rival = match.view.score - match.rival, f"{match.rival:,}"
    if lead > 0:
        text = trn(
            "You beat your friend’s {score} by {count} point!",
            "You beat your friend’s {score} by {count} points!",
            lead,
            score=rival,
        )
    elif lead < 0:
        text = trn(
            "You were {count} point short of your friend’s {score}.",
            "You were {count} points short of your friend’s {score}.",
            -lead,
            score=rival,
        )
    else:
        text = tr("You tied with your friend’s {score}.", score=rival)
    ink = Ink.MINT if lead > 0 else Ink.CORAL if lead < 0 else Ink.SKY
    flow.add(Label(flow.row(24, 0), "rival", text=text, style=STRONG, ink=ink, align="centre"))


class Initials(Sheet):
    def __init__(self, app: Context, match: Arcade) -> None:
        super().__init__(app)
        self._match, self._rank = match, match.rank
        self._letters = app.player.settings.initials.rstrip("-")
        self._untouched = True
        """The last initials are offered, and the first letter typed replaces them."""
        app.sound("high-score")

    @property
    def caption(self) -> str:
        if self._rank == 1:
            return tr("A new best score!")
        return tr("Number {rank} in your top ten!", rank=self._rank)

    @property
    def home(self) -> str:
        return "initials"

    @property
    def title(self) -> str:
        return labels(self.caption, tr("Type your initials"), self._letters)

    def key(self, key: Key) -> bool:
        if len(key.name) == 1 and key.name.upper() in ascii_uppercase:
            self._type(key.name.upper())
        elif key.name in ("backspace", "delete"):
            self._delete()
        else:
            return super().key(key)
        self.focus = ""
        return True

    def dismiss(self) -> None:
        super().dismiss()
        self.app.show(RunEnding(self.app, self._match))

    def close(self) -> None:
        self._match.sign(self._letters.ljust(_INITIALS, "-"))

    def fill(self, flow: Flow) -> None:
        _big_score(flow, self._match)
        flow.add(
            Label(
                flow.row(22, 2),
                text=tr("Type or pick your initials."),
                ink=Ink.MUTED,
                align="centre",
            )
        )
        field = flow.row(68, 12).inflate(230 - flow.width, 0)
        flow.add(
            Field(field, "initials", text=self._letters, length=_INITIALS, action=self.dismiss)
        )
        cells = [cell for gap in (16, 5, 5) for cell in split(flow.row(40, gap), *[1] * 9, gap=5)]
        for letter, cell in zip(ascii_uppercase, cells, strict=False):
            flow.add(
                Button(
                    cell,
                    f"letter {letter}",
                    text=letter,
                    action=partial(self._type, letter),
                    stepper=True,
                )
            )
        flow.add(
            Button(
                cells[-1],
                "delete",
                text=tr("Delete"),
                icon="delete",
                action=self._delete,
                stepper=True,
            )
        )
        flow.buttons(Choice("done", tr("Done"), self.dismiss, Tone.GO), gap=14)

    def _type(self, letter: str) -> None:
        self._letters = ("" if self._untouched else self._letters) + letter
        self._letters, self._untouched = self._letters[:_INITIALS], False
        self.app.sound("tile")

    def _delete(self) -> None:
        self._letters, self._untouched = self._letters[:-1], False
        self.app.sound("delete")


class RunEnding(Sheet):
    width = 520

    def __init__(self, app: Context, match: Arcade) -> None:
        super().__init__(app)
        self._match, self._run, self._rank = match, match.view, match.rank
        self._best = app.player.arcade.best_score(match.version)

    @property
    def caption(self) -> str:
        return run_headline(self._run)

    @property
    def home(self) -> str:
        return "again"

    @property
    def title(self) -> str:
        return labels(self.caption, points(self._run.score))

    def fill(self, flow: Flow) -> None:
        _big_score(flow, self._match)
        flow.label(flow.row(22, 0), self._standing(), ink=Ink.MUTED, align="centre")
        self._figures(flow)
        self._headings(flow)
        for vault in range(tuning.VAULTS):
            self._vault(flow, flow.row(30, 4), vault)
        how = tr("Open a lock for its reasoning, or a door for its Review.")
        if not self._has_doors:
            how = tr("Open a lock for its reasoning.")
        flow.label(flow.row(20, 6), how, SMALL, Ink.MUTED, "centre")
        flow.buttons(Choice("again", tr("Play again"), self._again, Tone.GO), gap=10)
        flow.buttons(
            Choice("challenge", tr("Challenge a friend"), self._challenge),
            Choice("scores", tr("High scores"), self._scores),
        )

    @property
    def _has_doors(self) -> bool:
        return any(terms.is_door for terms in self._run.table.rounds)

    def _figures(self, flow: Flow) -> None:
        run = self._run
        figures = {
            tr("Deepest vault"): vault_name(run.vault),
            tr("Best combo"): f"×{run.best_combo}" if run.best_combo else "–",
        }
        if run.finished:
            figures[tr("Time bonus")] = f"{run.time_bonus:,}"
        else:
            cracked = sum(attempt.cracked for attempt in run.attempts)
            figures[tr("Cracked")] = f"{cracked} / {tuning.ROUNDS}"
        cells = split(flow.row(56, 8), 1.4, 1, 1)
        for cell, (name, value) in zip(cells, figures.items(), strict=True):
            inside = cell.inflate(-12, -10)
            flow.add(Box(cell, ink=Ink.CARD, radius=12))
            flow.label(cut_top(inside, 27, 0), value, FIGURE, align="centre")
            flow.label(inside, name, SMALL, Ink.MUTED, "centre")

    def _columns(self, row: FRect) -> list[FRect]:
        """For a vault's name, and then for each of its rounds. A door stands a little apart."""
        name = cut_left(row, 104)
        *locks, last = split(row, *[1] * tuning.ROUNDS_PER_VAULT, gap=4)
        if self._has_doors:
            locks = split(locks[0].union(locks[-1]).inflate(-8, 0).move(-4, 0), 1, 1, 1, gap=4)
        return [name, *locks, last]

    def _headings(self, flow: Flow) -> None:
        _, first, *_, third, last = self._columns(flow.row(18, 8))
        locks = first.union(third if self._has_doors else last)
        flow.label(locks, tr("Locks"), SMALL, Ink.MUTED, "centre")
        if self._has_doors:
            flow.label(last, tr("Door"), SMALL, Ink.MUTED, "centre")

    def _vault(self, flow: Flow, row: FRect, vault: int) -> None:
        name, *cells = self._columns(row)
        ink = Ink.TEXT if vault <= self._run.vault else Ink.FADED
        flow.label(name, vault_name(vault), CAPTION, ink)
        for index, cell in enumerate(cells, vault * tuning.ROUNDS_PER_VAULT):
            if index > self._run.round:
                flow.add(Box(cell, ink=Ink.BUTTON, radius=10, stroke=1))
                continue
            attempt, terms = self._run.attempts[index], self._run.table.rounds[index]
            if attempt.cracked:
                clean = len(attempt.wrong) < max(1, terms.allowed)
                text, tone = f"{attempt.points:,}", Tone.GOLD if clean else Tone.CHOSEN
            else:
                text, tone = tr("Skipped") if attempt.skipped else tr("Unsolved"), Tone.PLAIN
            action = partial(self._review if terms.is_door else self._explain, index)
            flow.button(cell, Choice(f"round {index}", text, action, tone))

    def _standing(self) -> str:
        if self._rank == 1:
            return tr("Your best score yet.")
        if not self._best:
            return tr("New to this? “Learn to play” shows how.")
        place = tr("Number {rank} in your top ten.", rank=self._rank) if self._rank else ""
        return sentences(place, tr("Your best is {score}.", score=f"{self._best:,}"))

    def _explain(self, index: int) -> None:
        rows, answer = self._match.puzzles_played[index]
        vault, lock = divmod(index, tuning.ROUNDS_PER_VAULT)

        def heading() -> str:
            return tr("{vault}, lock {number}", vault=vault_name(vault), number=lock + 1)

        self.app.show(Solution(self.app, heading, rows, answer))

    def _review(self, index: int) -> None:
        """A door is a game of Solo whose first rows were given."""
        (given, answer), attempt = self._match.puzzles_played[index], self._run.attempts[index]
        rules, played = Rules(digits=len(answer)), (*attempt.wrong, *[answer] * attempt.cracked)
        rows = *given, *(Row(code, *score(answer, code, rules=rules)) for code in played)
        end = Outcome(0, Reason.SOLVED) if attempt.cracked else Outcome(1, Reason.RESIGNED)
        view = View(rules, True, 0, Phase.OVER, None, (True, True), (rows, ()), (None, answer), end)
        self.app.show(Review(self.app, view, (Who.YOU, Who.COMPUTER), 0, given=len(given)))

    def _again(self) -> None:
        self.app.play(Arcade.fresh(self.app.player))

    def _challenge(self) -> None:
        assert self._match.result
        facts = {"score": boast(self._run.score), "code": self._match.result.code}
        self.app.copy(
            tr("I scored {score} in Hit and Blow Arcade. Beat me with code {code}", **facts),
            tr("Your score and the code {code} are copied. Send them to a friend.", **facts),
        )

    def _scores(self) -> None:
        self.app.show(Front(self.app, self._match))
