"""What you could know: the reasoning for one position of a finished game, a step at a time."""

from typing import TYPE_CHECKING

from pygame import FRect

from hitblow.language import labels, sentences, tiled, tr
from hitblow.play.analysis import Analysis, Possible, Turn
from hitblow.play.match import Who
from hitblow.play.notes import Notes
from hitblow.rules import Pair
from hitblow.rules.marks import Mark
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, HEADING, SMALL, Ink, text_ink
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import divide, panel_backing, steer, toolbar
from hitblow.ui.screens.review import conclusion, parts, words
from hitblow.ui.screens.review.parts import PANEL_HEIGHT, STEP_KEYS, PlaceGrid, numbered_row
from hitblow.ui.screens.words import house_rules
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_right, cut_top
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.flow import Flow, button_row
from hitblow.ui.widgets.scroll import Scroll
from hitblow.ui.widgets.static import Box, Label
from hitblow.ui.widgets.table import ROW_HEIGHT

if TYPE_CHECKING:
    from hitblow.solver.reasoning.teaching import Told

_LARGE = BODY._replace(size=17)
_SENTENCE_LINES = 11
"""The room to keep for a step's sentence."""
_COUNTER_WIDTH = 130
_GRID_CAPTION_HEIGHT = 24


class Reasoning(Screen):
    """The screen that Review opens for a position: a page for each step, then the conclusion."""

    opaque = True

    def __init__(
        self, app: Context, analysis: Analysis, who: Pair[Who], turn: Turn, stage: Stage
    ) -> None:
        super().__init__(app)
        self.rules = analysis.view.rules
        self._analysis = analysis
        self._who = who
        self._turn = turn
        self._stage = stage
        self._job = analysis.reason(*turn)
        self._steps: list[Told] | None = None
        self._failure = ""
        self._page = 0
        self._scroll = Scroll()

    @property
    def home(self) -> str:
        return "next"

    @property
    def title(self) -> str:
        return labels(words.could_know(self._who[self._turn[0]]), self._sentence())

    @property
    def _step(self) -> "Told | None":
        """The step on this page. There is none at the conclusion, or until the steps are ready."""
        if self._steps and self._page < len(self._steps):
            return self._steps[self._page]
        return None

    @property
    def _at_conclusion(self) -> bool:
        return self._steps is not None and self._step is None

    @property
    def _concluded(self) -> Possible | None:
        """The candidates, on the last page only."""
        side, index = self._turn
        if self._at_conclusion and self._analysis.possible:
            return self._analysis.possible[side][index]
        return None

    @property
    def _marks_of_steps(self) -> list[Mark]:
        """What the steps have shown, up to this page."""
        steps_so_far = (self._steps or [])[: self._page + 1]
        return [mark for step in steps_so_far for mark in step.marks]

    @property
    def _cited(self) -> tuple[int, ...]:
        """The rows that this step reasons from."""
        return tuple(self._step.rows) if self._step else ()

    def poll(self) -> bool:
        if not self._job.done:
            return False
        try:
            self._steps = self._job.take()
        except Exception as error:
            self._failure = str(error) or type(error).__name__
        return True

    def close(self) -> None:
        self._job.cancel()

    def key(self, key: Key) -> bool:
        if steer(self.app.camera, key) or self._scroll.page(key.name):
            return True
        if key.name in ("escape", "w"):
            self._back()
        elif key.name in STEP_KEYS:
            self._turn_by(STEP_KEYS[key.name])
        else:
            return False
        return True

    def build(self, canvas: Canvas) -> list[Widget]:
        side, _ = self._turn
        house = house_rules(self._analysis.view.rules)
        frame = divide(canvas, badged=bool(house), panel_height=PANEL_HEIGHT)
        area = frame.inside
        marks = self._concluded.marks() if self._concluded else self._marks_of_steps
        scene = Scene(
            self._analysis.before(*self._turn),
            self._who,
            active_side=side,
            wording=self.app.wording,
            notes=Notes().with_marks(marks),
            lit=self._cited,
            named=tiled(self._sentence()) if self._step else "",
        )
        widgets: list[Widget] = [
            Board(frame.board, canvas=canvas, stage=self._stage, scene=scene, frame=frame.fit),
            *panel_backing(canvas, frame),
            *self._header(area),
        ]
        footer = cut_bottom(area, parts.BUTTON_HEIGHT)
        widgets += self._body(canvas, area, marks)
        choices = parts.steps(self._turn_by, self._back, last=self._at_conclusion)
        return [
            *widgets,
            *button_row(footer, *choices, style=CAPTION),
            *toolbar(self.app, canvas, frame, house),
        ]

    def _header(self, area: FRect) -> list[Widget]:
        side, index = self._turn
        if index < len(self._analysis.view.guesses[side]):
            when = tr("Before guess {number}", number=index + 1)
        else:
            when = tr("After the last guess")
        total = len(self._steps or []) + 1  # the last is the conclusion
        counter = ""
        if self._steps:
            counter = tr("Step {step} of {total}", step=self._page + 1, total=total)
        heading = cut_top(area, 34, gap=0)
        line = cut_top(area, 22, gap=4)
        track = cut_top(area, 4, gap=10)
        corner = cut_right(line, _COUNTER_WIDTH)
        widgets: list[Widget] = [
            Label(heading, text=words.could_know(self._who[side]), style=HEADING),
            Label(corner, text=counter, style=SMALL, ink=Ink.MUTED, align="right"),
            Label(line, text=when, style=SMALL, ink=Ink.MUTED),
            Box(track, ink=Ink.BUTTON, radius=2),
        ]
        if self._steps is not None:
            done = track.move_to(w=track.w * (self._page + 1) / total)
            widgets.append(Box(done, ink=Ink.MINT, radius=2))
        return widgets

    def _body(self, canvas: Canvas, area: FRect, marks: list[Mark]) -> list[Widget]:
        """The sentence, the rows and the grid. In a short window, only the rows that it cites."""
        side, index = self._turn
        rules = self._analysis.view.rules
        ink = text_ink(self._who[side])
        rows = self._analysis.view.guesses[side][:index]
        cited = self._cited
        grid_height = rules.digits * PlaceGrid.LINE + 10
        table_height = len(rows) * ROW_HEIGHT
        sentence_height = _SENTENCE_LINES * canvas.line_height(_LARGE)
        roomy = area.h >= sentence_height + table_height + grid_height + 40

        flow = parts.card_flow(canvas, area)
        for line_of_text in self._lines():
            flow.text(line_of_text, _LARGE if roomy else BODY, gap=8 if roomy else 0)
        if self._concluded:
            self._conclude(flow, self._concluded)
        if not roomy:
            for count, row in enumerate(cited):
                line = flow.row(ROW_HEIGHT, gap=0 if count else 8)
                flow.add(*numbered_row(line, row, rows[row], ink))
        if self._concluded:
            # The grid is the conclusion, so a long card scrolls and the rows give way to it.
            card_area = area.move_to(h=area.h - grid_height - _GRID_CAPTION_HEIGHT - 10)
            widgets = parts.card(card_area, flow, self._scroll)
            cut_top(area, card_area.top - area.top, gap=0)
        else:
            widgets = parts.card(area, flow, self._scroll)

        if area.h >= grid_height:
            widgets.append(PlaceGrid(cut_bottom(area, grid_height, 2), rules=rules, marks=marks))
            if area.h >= _GRID_CAPTION_HEIGHT:
                caption = tr("Digits left for each place, so far")
                if self._concluded:
                    caption = tr("Digits that can still go in each place")
                line = cut_bottom(area, _GRID_CAPTION_HEIGHT, gap=14)
                widgets.append(Label(line, text=caption, style=CAPTION))
        if roomy and area.h >= table_height:
            table = cut_bottom(area, table_height)
            for row in range(len(rows)):
                line = cut_top(table, ROW_HEIGHT, 0)
                if row in cited:
                    widgets += parts.outlined(line, Ink.SKY)
                widgets += numbered_row(line, row, rows[row], ink)
        return widgets

    def _conclude(self, flow: Flow, possible: Possible) -> None:
        """The candidates, and what it takes harder steps to know of them."""
        if len(possible.listed) > 1:
            parts.list_numbers(flow, possible.listed)
        elif possible.listed:
            parts.spell_out(flow, possible.listed[0])
        rules = self._analysis.view.rules
        if hard := conclusion.left_out(possible, self._marks_of_steps, rules):
            flow.text(tr("Harder to see"), CAPTION, Ink.SKY, gap=12)
            for fact in hard:
                flow.text(fact, gap=2)

    def _lines(self) -> list[str]:
        if self._step:
            from hitblow.words.findings import lines  # here, since it loads numpy

            return lines(self._step)
        if self._concluded:
            return [conclusion.how_many_fit(self._concluded)]
        return [words.unfinished(self._failure or self._analysis.failure)]

    def _sentence(self) -> str:
        return sentences(*self._lines())

    def _turn_by(self, pages: int) -> None:
        page = max(0, min(self._page + pages, len(self._steps or [])))
        if page != self._page:
            self.app.sound("tile")
            self._page = page
            self._scroll.offset = 0

    def _back(self) -> None:
        self.app.dismiss(self)
