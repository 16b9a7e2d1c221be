"""Learn: the list of lessons, and the puzzles that come after them."""

from functools import partial

from hitblow.language import marked, sentences, tr, trn
from hitblow.lessons import LESSONS, Lesson
from hitblow.play.modes.puzzle import GRADES, Dealer, next_lesson, open_lesson
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.menus.options import DIGIT_COUNTS, Options
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow

_GRADES = {
    1: marked("At grade 1, each step needs only one row."),
    2: marked("At grade 2, some step needs two rows at once."),
    3: marked("At grade 3, some step needs three rows or more at once."),
}


class Learning(Sheet):
    heading = marked("Learn to play")
    width = 560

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
            self.app.play(dealer.take(self.app.player))
        return False

    def close(self) -> None:
        if self._dealer:
            self._dealer.close()

    def fill(self, flow: Flow) -> None:
        flow.aside(tr("Each lesson takes about a minute."))
        flow.height += 6
        cells = flow.grid(len(LESSONS), 2, 46, 6)
        for number, (lesson, cell) in enumerate(zip(LESSONS, cells, strict=True), 1):
            done = lesson.id in self._finished
            text = f"{'✓' if done else f'{number}.'} {tr(lesson.title)}"
            tone = Tone.GO if lesson is self._next else Tone.QUIET if done else Tone.PLAIN
            action = partial(self._open, lesson)
            flow.button(cell, Choice(f"lesson {lesson.id}", text, action, tone))

        flow.heading(tr("Puzzles"))
        tally = trn(
            "You have cracked {count} puzzle.", "You have cracked {count} puzzles.", self._cracked
        )
        flow.aside(
            sentences(tr("No clock, and no end to them."), tally if self._cracked else ""), 0
        )
        options = Options(self, flow)
        options.setting(tr("Digits"), "puzzle_digits", DIGIT_COUNTS)
        options.setting(tr("Grade"), "puzzle_grade", {str(grade): grade for grade in GRADES})
        flow.footnote(tr(_GRADES[self.app.player.settings.puzzle_grade]))
        text = tr("Dealing…") if self._dealer else tr("Puzzles")
        tone = Tone.PLAIN if self._next else Tone.GO
        flow.buttons(Choice("puzzles", text, self._deal, tone), gap=12)

    def _open(self, lesson: Lesson) -> None:
        self.app.play(open_lesson(lesson, self.app.player))

    def _deal(self) -> None:
        self.close()
        settings = self.app.player.settings
        self._dealer = Dealer(settings.puzzle_digits, settings.puzzle_grade, self.app.player.rng)
