"""Learn: the list of lessons, and the puzzles that come after them."""

from functools import partial

from hitblow.play.lessons import Lesson
from hitblow.play.modes.lesson import LESSONS, next_lesson, open_lesson
from hitblow.play.modes.puzzle import GRADES, Dealer, Endless
from hitblow.ui.drawing.theme import CAPTION, SMALL, Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.menus.options import Options
from hitblow.ui.widgets.base import split
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, Flow

_GRADES = {
    1: "At grade 1, each step needs only one row.",
    2: "At grade 2, some step needs two rows at once.",
    3: "At grade 3, some step needs three rows or more at once.",
}


class Learning(Options):
    heading = "Learn to play"

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._finished, self._next = app.player.progress.lessons(), next_lesson(app.player)
        self._cracked = app.player.progress.puzzles()
        self._dealer: Dealer | None = None
        """Set once the player has asked for puzzles."""

    @property
    def home(self) -> str:
        return f"lesson {self._next.id}" if self._next else "puzzles"

    def poll(self) -> bool:
        if self._dealer and self._dealer.ready:
            dealer, self._dealer = self._dealer, None
            self.app.play(Endless.dealt(self.app.player, dealer))
        return False

    def close(self) -> None:
        if self._dealer:
            self._dealer.close()

    def fill(self, flow: Flow) -> None:
        flow.text("Each lesson takes about a minute.", ink=Ink.MUTED)
        gaps = [6 if index else 12 for index in range(0, len(LESSONS), 2)]
        cells = [cell for gap in gaps for cell in split(flow.row(46, gap), 1, 1, gap=6)]
        for number, (lesson, cell) in enumerate(zip(LESSONS, cells, strict=False), 1):
            done = lesson.id in self._finished
            text = f"{'✓' if done else f'{number}.'} {self.app.wording.fill(lesson.title)}"
            tone = Tone.GO if lesson is self._next else Tone.QUIET if done else Tone.PLAIN
            action = partial(self._open, lesson)
            flow.add(
                Button(
                    cell, f"lesson {lesson.id}", text=text, action=action, tone=tone, style=CAPTION
                )
            )

        flow.heading("Puzzles")
        cracked = f" You have cracked {words.count(self._cracked, 'puzzle')}." * bool(self._cracked)
        flow.text(f"No clock, and no end to them.{cracked}", ink=Ink.MUTED, gap=0)
        self.setting(flow, "Digits", "puzzle_digits", {"3": 3, "4": 4, "5": 5})
        self.setting(flow, "Grade", "puzzle_grade", {str(grade): grade for grade in GRADES})
        flow.text(_GRADES[self.app.player.settings.puzzle_grade], SMALL, Ink.MUTED)
        text, tone = (
            "Dealing…" if self._dealer else "Puzzles",
            Tone.PLAIN if self._next else Tone.GO,
        )
        flow.buttons(Choice("puzzles", text, self._deal, tone), gap=12)

    def _open(self, lesson: Lesson) -> None:
        self.app.play(open_lesson(lesson, self.app.player))

    def _deal(self) -> None:
        self.close()
        player = self.app.player
        self._dealer = Dealer(
            player.settings.puzzle_digits, player.settings.puzzle_grade, player.rng
        )
