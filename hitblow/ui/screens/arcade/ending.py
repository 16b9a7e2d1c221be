"""After a run: signing a high score, and the results."""

from functools import partial
from string import ascii_uppercase

from pygame import FRect

from hitblow.language import labels, sentences, tr, trn
from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import Arcade
from hitblow.rules import Outcome, Reason, Row, Rules, score
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.theme import CAPTION, FIGURE, HEADLINE, SMALL, STRONG, Ink
from hitblow.ui.screens.arcade.front import Front
from hitblow.ui.screens.arcade.scenes import SOLO_PLAYERS, solo_view
from hitblow.ui.screens.arcade.words import copy_challenge, points, run_headline, vault_name
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.solution import Solution
from hitblow.ui.screens.review.screen import Review
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_left, cut_top, split, split_evenly
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.number import Field
from hitblow.ui.widgets.static import Box, Label

_INITIALS = 3
_INITIALS_WIDTH = 230
_KEY_ROWS = 3
_KEYS_ACROSS = 9
_KEY_HEIGHT = 40
_KEY_GAP = 5

_SCORE_STYLE = HEADLINE._replace(size=54)
_FIGURES_HEIGHT = 56
_VAULT_ROW_HEIGHT = 30
_VAULT_NAME_WIDTH = 104
_ROUND_GAP = 4


def _big_score(flow: Flow, match: Arcade) -> None:
    """The score, and how it stands against a challenger's."""
    text = f"{match.view.score:,}"
    row = flow.row(58, gap=0)
    flow.add(Label(row, "score", text=text, style=_SCORE_STYLE, ink=Ink.GOLD, align="centre"))
    if not match.rival:
        return
    lead = match.view.score - match.rival
    rival = f"{match.rival:,}"
    if lead > 0:
        ink = Ink.MINT
        text = trn(
            "You beat your friend’s {score} by {count} point!",
            "You beat your friend’s {score} by {count} points!",
            lead,
            score=rival,
        )
    elif lead < 0:
        ink = Ink.CORAL
        text = trn(
            "You were {count} point short of your friend’s {score}.",
            "You were {count} points short of your friend’s {score}.",
            -lead,
            score=rival,
        )
    else:
        ink = Ink.SKY
        text = tr("You tied with your friend’s {score}.", score=rival)
    flow.add(Label(flow.row(24, 0), "rival", text=text, style=STRONG, ink=ink, align="centre"))


class Initials(Sheet):
    """Asks for three letters to sign a high score, and then opens the run's results."""

    def __init__(self, app: Context, match: Arcade) -> None:
        super().__init__(app)
        self._match = match
        self._rank = match.rank
        self._is_best = match.is_best
        self._letters = app.player.settings.initials.rstrip("-")
        self._untouched = True
        """The last initials are offered, and the first letter typed replaces them."""
        app.sound("high-score")

    @property
    def caption(self) -> str:
        if self._is_best:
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
        flow.label(
            flow.row(22, gap=2), tr("Type or pick your initials."), ink=Ink.MUTED, align="centre"
        )
        field = flow.row(68, gap=12).inflate(_INITIALS_WIDTH - flow.width, 0)
        flow.add(
            Field(field, "initials", text=self._letters, length=_INITIALS, action=self.dismiss)
        )
        self._keyboard(flow)
        flow.buttons(Choice("done", tr("Done"), self.dismiss, Tone.GO), gap=14)

    def _keyboard(self, flow: Flow) -> None:
        cells = []
        for index in range(_KEY_ROWS):
            row = flow.row(_KEY_HEIGHT, gap=16 if index == 0 else _KEY_GAP)
            cells += split_evenly(row, _KEYS_ACROSS, gap=_KEY_GAP)
        *letter_cells, last = cells
        for letter, cell in zip(ascii_uppercase, letter_cells, strict=True):
            action = partial(self._type, letter)
            flow.add(Button(cell, f"letter {letter}", text=letter, action=action, stepper=True))
        flow.add(
            Button(
                last, "delete", text=tr("Delete"), icon="delete", action=self._delete, stepper=True
            )
        )

    def _type(self, letter: str) -> None:
        kept = "" if self._untouched else self._letters
        self._letters = (kept + letter)[:_INITIALS]
        self._untouched = False
        self.app.sound("tile")

    def _delete(self) -> None:
        self._letters = self._letters[:-1]
        self._untouched = False
        self.app.sound("delete")


class RunEnding(Sheet):
    """A run's results: its score, and a button for each round that opens its explanation."""

    width = 520

    def __init__(self, app: Context, match: Arcade) -> None:
        super().__init__(app)
        self._match = match
        self._run = match.view
        self._rank = match.rank
        self._is_best = match.is_best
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
            self._vault(flow, flow.row(_VAULT_ROW_HEIGHT, _ROUND_GAP), vault)
        if self._has_doors:
            how = tr("Open a lock for its reasoning, or a door for its Review.")
        else:
            how = tr("Open a lock for its reasoning.")
        flow.label(flow.row(20, 6), how, SMALL, Ink.MUTED, "centre")
        flow.buttons(Choice("again", tr("Play again"), self._again, Tone.GO), gap=10)
        flow.buttons(
            Choice("challenge", tr("Challenge a friend"), self._challenge),
            Choice("scores", tr("High scores"), self._scores),
        )

    @property
    def _has_doors(self) -> bool:
        """A run of version 1 has none."""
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
        cells = split(flow.row(_FIGURES_HEIGHT), 1.4, 1, 1)  # A vault's name needs the most room.
        for cell, (name, value) in zip(cells, figures.items(), strict=True):
            inside = cell.inflate(-12, -10)
            flow.add(Box(cell, ink=Ink.CARD, radius=12))
            flow.label(cut_top(inside, 27, 0), value, FIGURE, align="centre")
            flow.label(inside, name, SMALL, Ink.MUTED, "centre")

    def _columns(self, row: FRect) -> list[FRect]:
        """For a vault's name, and then for each of its rounds. A door stands a little apart."""
        name = cut_left(row, _VAULT_NAME_WIDTH)
        *locks, last = split_evenly(row, tuning.ROUNDS_PER_VAULT, gap=_ROUND_GAP)
        if self._has_doors:
            span = locks[0].union(locks[-1])
            narrowed = span.inflate(-8, 0).move(-4, 0)
            locks = split_evenly(narrowed, len(locks), gap=_ROUND_GAP)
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
            else:
                flow.button(cell, self._round_choice(index))

    def _round_choice(self, index: int) -> Choice:
        attempt = self._run.attempts[index]
        terms = self._run.table.rounds[index]
        if attempt.cracked:
            guesses_allowed = terms.allowed if terms.is_door else 1
            faultless = len(attempt.wrong) < guesses_allowed
            text = f"{attempt.points:,}"
            tone = Tone.GOLD if faultless else Tone.CHOSEN
        else:
            text = tr("Skipped") if attempt.skipped else tr("Unsolved")
            tone = Tone.PLAIN
        action = partial(self._review if terms.is_door else self._explain, index)
        return Choice(f"round {index}", text, action, tone)

    def _standing(self) -> str:
        if self._match.seen:
            return tr("This was a replay, so it sets no best score.")
        if self._is_best:
            return tr("Your best score yet.")
        if not self._best:
            return tr("New to this? “Learn to play” shows how.")
        rank = tr("Number {rank} in your top ten.", rank=self._rank) if self._rank else ""
        return sentences(rank, tr("Your best is {score}.", score=f"{self._best:,}"))

    def _explain(self, index: int) -> None:
        rows, answer = self._match.puzzles_played[index]
        vault, lock = divmod(index, tuning.ROUNDS_PER_VAULT)

        def heading() -> str:
            return tr("{vault}, lock {number}", vault=vault_name(vault), number=lock + 1)

        self.app.show(Solution(self.app, heading, rows, answer))

    def _review(self, index: int) -> None:
        """Review sees a door as a game of Solo whose first rows were given."""
        given, answer = self._match.puzzles_played[index]
        attempt = self._run.attempts[index]
        rules = Rules(digits=len(answer))
        played = list(attempt.wrong)
        if attempt.cracked:
            played.append(answer)
            outcome = Outcome(winner=0, reason=Reason.SOLVED)
        else:
            outcome = Outcome(winner=1, reason=Reason.RESIGNED)
        rows = *given, *(Row(code, *score(answer, code, rules=rules)) for code in played)
        view = solo_view(rules, rows, answer, outcome=outcome)
        self.app.show(Review(self.app, view, SOLO_PLAYERS, side=0, given=len(given)))

    def _again(self) -> None:
        self.app.play(Arcade.fresh(self.app.player))

    def _challenge(self) -> None:
        assert self._match.result
        copy_challenge(self.app, self._match.result, self._match.day)

    def _scores(self) -> None:
        self.app.show(Front(self.app, self._match))
