"""Learn: the list of lessons, and the puzzles that come after them."""

from functools import partial

from hitblow.language import marked, tr, trn
from hitblow.play.dealer import GRADES, Dealer
from hitblow.play.lessons import COURSES, LESSONS, Lesson
from hitblow.play.modes.puzzle import endless, next_lesson, open_lesson
from hitblow.profile.progress import SavedPuzzle
from hitblow.ui.drawing.theme import CAPTION, SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.mistake import practise_a_mistake
from hitblow.ui.screens.menus.options import DIGIT_COUNTS, Options
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_right
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow, button_row

_HEADING_HEIGHT = 22
_LESSON_HEIGHT = 38
_PRACTICE_HEIGHT = 44
_GAP = 5
_GRADES = {
    1: marked("At grade 1, each step needs only one row."),
    2: marked("At grade 2, some step needs two rows at once."),
    3: marked("At grade 3, some step needs three rows or more at once."),
}


class Learning(Sheet):
    """The sheet that offers each lesson, endless puzzles and practice at past mistakes."""

    heading = marked("Learn to play")
    width = 560

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._dealer: Dealer | None = None
        """Set once the player has asked for puzzles."""
        self.read_profile()

    def read_profile(self) -> None:
        player = self.app.player
        self._finished = player.progress.lessons()
        self._next = next_lesson(player)
        self._cracked = player.progress.puzzles()
        self._left = player.progress.unfinished_puzzle()

    @property
    def home(self) -> str:
        if self._left:
            return "resume"
        return f"lesson {self._next.id}" if self._next else "puzzles"

    def poll(self) -> bool:
        if self._dealer and self._dealer.ready:
            dealer = self._dealer
            self._dealer = None
            self._play_puzzle(dealer.take(), dealer)
        return False

    def close(self) -> None:
        if self._dealer:
            self._dealer.close()

    def fill(self, flow: Flow) -> None:
        self._courses(flow)
        self._practice(flow)

    def _courses(self, flow: Flow) -> None:
        for course, lessons in COURSES.items():
            flow.label(flow.row(_HEADING_HEIGHT, gap=10), tr(course), STRONG, Ink.SKY)
            cells = flow.grid(len(lessons), across=2, height=_LESSON_HEIGHT, gap=_GAP)
            for lesson, cell in zip(lessons, cells, strict=True):
                flow.button(cell, self._lesson_choice(lesson))

    def _lesson_choice(self, lesson: Lesson) -> Choice:
        if lesson.id in self._finished:
            prefix = "✓"
            tone = Tone.QUIET
        else:
            prefix = f"{LESSONS.index(lesson) + 1}."
            tone = Tone.PLAIN
        if lesson is self._next:
            tone = Tone.GO
        text = f"{prefix} {tr(lesson.title)}"
        return Choice(f"lesson {lesson.id}", text, partial(self._open, lesson), tone)

    def _practice(self, flow: Flow) -> None:
        heading = flow.row(_HEADING_HEIGHT, gap=10)
        if self._cracked:
            tally = trn("{count} puzzle cracked", "{count} puzzles cracked", self._cracked)
            flow.label(cut_right(heading, 220), tally, SMALL, Ink.MUTED, "right")
        flow.label(heading, tr("Practice"), STRONG, Ink.SKY)
        text = tr("Dealing…") if self._dealer else tr("Puzzles")
        choices = [Choice("puzzles", text, self._deal, Tone.PLAIN if self._next else Tone.GO)]
        if self._left:
            resume = partial(self._play_puzzle, self._left)
            choices.append(Choice("resume", tr("Continue puzzle"), resume))
        choices.append(Choice("mistakes", tr("Practise my mistakes"), self._practise))
        flow.add(*button_row(flow.row(_PRACTICE_HEIGHT, _GAP), *choices, style=CAPTION))
        options = Options(self, flow)
        options.setting(tr("Digits"), "puzzle_digits", DIGIT_COUNTS)
        options.setting(tr("Grade"), "puzzle_grade", {str(grade): grade for grade in GRADES})
        flow.footnote(tr(_GRADES[self.app.player.settings.puzzle_grade]))

    def _play_puzzle(self, saved: SavedPuzzle, dealer: Dealer | None = None) -> None:
        self.app.play(endless(self.app.player, saved, dealer))

    def _practise(self) -> None:
        practise_a_mistake(self.app)

    def _open(self, lesson: Lesson) -> None:
        self.app.play(open_lesson(lesson, self.app.player))

    def _deal(self) -> None:
        self.close()
        settings = self.app.player.settings
        self._dealer = Dealer(self.app.player, settings.puzzle_digits, settings.puzzle_grade)
