"""Review: a finished game's grade, and then what each guess was worth."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from hitblow.language import labels, tr
from hitblow.play.analysis import Analysis
from hitblow.play.match import Who
from hitblow.play.modes.puzzle import practice
from hitblow.rules import Pair, Row, View
from hitblow.ui.board.layout import ROWS
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, HEADING, SMALL, Ink, text_ink
from hitblow.ui.drawing.wording import NAMES
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import divide, panel_backing, steer, toolbar
from hitblow.ui.screens.review import cards, parts, words
from hitblow.ui.screens.review.details import Details
from hitblow.ui.screens.review.parts import PANEL_HEIGHT, STEP_KEYS, card, card_flow
from hitblow.ui.screens.review.reasoning import Reasoning
from hitblow.ui.screens.words import house_rules
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_right, cut_top
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.button import ClickCatcher, Tone
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.scroll import Scroll
from hitblow.ui.widgets.static import Label

_GRADE = -1
"""The page before the first guess's."""
_LINE = 30
"""The height of a guess in the list."""
_HEADER_HEIGHT = 36
_RATING_WIDTH = 88
_LARGE_GRADE_FROM = 520
_CARD_LINES = 15
"""The lines of text to keep room for, on a guess's card."""
_FEWEST_LINES_ABOVE_CARD = 5
_FEWEST_LINES_BELOW_CARD = 2


class Review(Screen):
    """The screen that goes over a finished game.

    Its pages are the grade, each guess, and then the end of a game that was left unsolved.
    """

    opaque = True

    def __init__(self, app: Context, view: View, who: Pair[Who], side: int, given: int = 0) -> None:
        super().__init__(app)
        self.analysis = Analysis(view, app.player.reviews, given)
        self._view = view
        self._who = who
        self._side = side
        self.rules = view.rules
        self._page = _GRADE
        self._scroll = Scroll()
        self._stage = Stage(app.motion, app.camera)

    @property
    def home(self) -> str:
        return "next" if self._rows else "back"

    @property
    def title(self) -> str:
        return labels(tr("Review"), *self._about_page())

    def _about_page(self) -> list[str]:
        who = self._who[self._side]
        if self._page == _GRADE:
            grade = self.analysis.grades.get(self._side)
            return [f"{words.whose_grade(who)}: {grade.letter}"] if grade else []
        if self._page == len(self._rows):
            return [tr("{name}, after the last guess", name=tr(NAMES[who]))]
        row = self._rows[self._page]
        verdict = words.rating(self.analysis, (self._side, self._page)).word
        which = tr("{name}, guess {number}", name=tr(NAMES[who]), number=self._page + 1)
        return [which, f"{row.code} {self.app.wording.result(row.result)}", verdict]

    @property
    def _rows(self) -> tuple[Row, ...]:
        return self._view.guesses[self._side]

    @property
    def _last_page(self) -> int:
        unsolved = bool(self._rows) and not self._rows[-1].solves
        return len(self._rows) if unsolved else len(self._rows) - 1

    @property
    def _position(self) -> int:
        """How many rows the reasoning starts from. On the grade's page, all but a solving one."""
        return self._last_page if self._page == _GRADE else self._page

    def poll(self) -> bool:
        return self.analysis.poll((self._side, self._page))

    def close(self) -> None:
        self.analysis.close()

    def key(self, key: Key) -> bool:
        if steer(self.app.camera, key) or self._scroll.page(key.name):
            return True
        actions = {"w": self._reason, "t": self._practise, "d": self._show_details}
        if key.name in ("escape", "r"):
            self._back()
        elif key.name in STEP_KEYS:
            self._turn_by(STEP_KEYS[key.name])
        elif key.name == "p" and not self._view.solo:
            self._follow(1 - self._side)
        elif key.name in actions and self._rows:
            actions[key.name]()
        else:
            return False
        return True

    def build(self, canvas: Canvas) -> list[Widget]:
        # A game with given rows is one of Arcade's doors, where house rules do not apply.
        house = "" if self.analysis.given else house_rules(self._view.rules)
        scene = self._scene()
        frame = divide(canvas, badged=bool(house), panel_height=PANEL_HEIGHT)
        area = frame.inside
        widgets: list[Widget] = [
            Board(frame.board, canvas=canvas, stage=self._stage, scene=scene, frame=frame.fit),
            *panel_backing(canvas, frame),
            *self._header(cut_top(area, _HEADER_HEIGHT)),
        ]
        buttons = self._buttons(area, canvas.narrow)
        if self._page == _GRADE:
            widgets += self._grade_page(canvas, area)
        else:
            widgets += self._guess_page(canvas, area)
        return [*widgets, *buttons, *toolbar(self.app, canvas, frame, house)]

    def _grade_page(self, canvas: Canvas, area: FRect) -> list[Widget]:
        flow = card_flow(canvas, area)
        large = area.h > _LARGE_GRADE_FROM
        cards.grade(flow, self.analysis, self._side, self._who[self._side], large)
        return card(area, flow, self._scroll) + self._list(area)

    def _guess_page(self, canvas: Canvas, area: FRect) -> list[Widget]:
        flow = card_flow(canvas, area)
        who = self._who[self._side]
        if self._page < len(self._rows):
            cards.guess(flow, self.analysis, (self._side, self._page), who)
        else:
            cards.unsolved(flow, self.analysis, self._side, who)
        spare_lines = (area.h - _CARD_LINES * canvas.line_height(BODY)) // _LINE
        if spare_lines >= _FEWEST_LINES_ABOVE_CARD:
            # The list keeps one height on every page, so that its rows stay under the pointer.
            lines = min(self._last_page + 1, spare_lines)
            guesses = self._list(cut_top(area, lines * _LINE, gap=10))
            return guesses + card(area, flow, self._scroll)
        widgets = card(area, flow, self._scroll)
        if area.h >= _FEWEST_LINES_BELOW_CARD * _LINE:
            widgets += self._list(area)
        return widgets

    def _scene(self) -> Scene:
        """The board as it stood just after the chosen guess, or else at the end."""
        scene = Scene(self._view, self._who, active_side=self._side, wording=self.app.wording)
        if not 0 <= self._page < len(self._rows):
            return scene
        first, second = self._view.guesses
        made = self._page + 1
        made_by_second = made if self._side == 1 else made - 1
        view = replace(self._view, guesses=(first[:made], second[:made_by_second]))
        return replace(scene, view=view, spotlight=(self._side, self._page), lit=self._lit_rows())

    def _lit_rows(self) -> tuple[int, ...]:
        """The row that the chosen guess did not fit, if that was a slip."""
        found = self.analysis.assessments.get((self._side, self._page))
        if not found or not found.slip or found.contradicts is None:
            return ()
        # The board scrolls to a lit row, which must not push the guess itself out of sight.
        both_in_sight = self._page - found.contradicts < ROWS
        return (found.contradicts,) if both_in_sight else ()

    def _header(self, row: FRect) -> list[Widget]:
        widgets: list[Widget] = [Label(cut_left(row, 110), text=tr("Review"), style=HEADING)]
        if self._view.solo:
            return widgets
        tabs = []
        for side in self._view.sides_left_to_right:
            name = tr(NAMES[self._who[side]])
            follow = partial(self._follow, side)
            tone = Tone.CHOSEN if side == self._side else Tone.PLAIN
            tabs.append(Choice(f"side {side}", name, follow, tone))
        return widgets + button_row(row, *tabs, style=CAPTION)

    def _buttons(self, area: FRect, narrow: bool) -> list[Widget]:
        """Cut from the bottom of `area`."""
        last = self._page == self._last_page
        back, previous, following = parts.steps(self._turn_by, self._back, last)
        if not self._rows:
            return button_row(cut_bottom(area, parts.BUTTON_HEIGHT), back, style=CAPTION)
        at_end = self._position == len(self._rows)
        label = words.could_know(self._who[self._side])
        know = Choice("know", label, self._reason, Tone.CHOSEN if at_end else Tone.PLAIN)
        details = Choice("details", tr("Details"), self._show_details)
        practise = Choice("practise", tr("Try from here"), self._practise)
        lines: list[tuple[Choice, ...]]
        if self._page == _GRADE:
            lines = [(know, details), (back, following._replace(text=tr("Guess by guess →")))]
        elif narrow:
            lines = [(know, practise, details), (back, previous, following)]
        else:
            lines = [(know,), (practise, details), (back, previous, following)]
        buttons: list[Widget] = []
        for line in reversed(lines):
            row = cut_bottom(area, parts.BUTTON_HEIGHT, gap=6)
            buttons = button_row(row, *line, style=CAPTION) + buttons
        return buttons

    def _list(self, area: FRect) -> list[Widget]:
        """As many of the guesses as there is room for, around the chosen one."""
        total = len(self._rows) if self._page == _GRADE else self._last_page + 1
        room = int(area.h // _LINE)
        cut_short = self._page == _GRADE and total > room > 0
        if cut_short:
            room -= 1  # for the line that says how many more there are
        first = max(0, min(self._page - room // 2, total - room))
        widgets: list[Widget] = []
        for index in range(first, min(total, first + room)):
            widgets += self._line(cut_top(area, _LINE, 0), index)
        if cut_short and room:
            line = cut_top(area, _LINE)
            more = tr("and {count} more", count=total - room)
            widgets += [
                ClickCatcher(line, "more", action=partial(self._select, room)),
                Label(line, text=more, style=SMALL, ink=Ink.MUTED, align="centre"),
            ]
        return widgets

    def _line(self, line: FRect, index: int) -> list[Widget]:
        widgets: list[Widget] = [
            ClickCatcher(line.copy(), f"row {index}", action=partial(self._select, index))
        ]
        if index == self._page:
            widgets += parts.outlined(line, Ink.LINE)
        if index == len(self._rows):
            cut_left(line, 36, 0)
            return [
                *widgets,
                Label(line, text=tr("After the last guess"), style=SMALL, ink=Ink.MUTED),
            ]
        chip = cut_right(line, _RATING_WIDTH).inflate(-8, -8)
        widgets += parts.rating_chip(chip, self.analysis, (self._side, index))
        ink = text_ink(self._who[self._side])
        return widgets + parts.numbered_row(line.inflate(0, -2), index, self._rows[index], ink)

    def _select(self, page: int) -> None:
        page = max(_GRADE, min(page, self._last_page))
        if page != self._page:
            self.app.sound("tile")
        self._page = page
        self._scroll.offset = 0

    def _turn_by(self, pages: int) -> None:
        self._select(self._page + pages)

    def _follow(self, side: int) -> None:
        self._side = side
        self._select(self._page)

    def _reason(self) -> None:
        turn = self._side, self._position
        self.app.show(Reasoning(self.app, self.analysis, self._who, turn, self._stage))

    def _show_details(self) -> None:
        turn = self._side, self._page
        self.app.show(Details(self.app, self.analysis, self._who, turn, self._select))

    def _practise(self) -> None:
        if self._page == _GRADE:
            self.app.toast(tr("Choose a guess to try from first."))
        elif answer := self.analysis.answer(self._side):
            rows = self._rows[: min(self._page, self._view.guess_limit - 1)]
            self.app.play(practice(self.app.player, self._view.rules, rows, answer))
        else:
            self.app.toast(tr("This number was never shown, so the game cannot be replayed."))

    def _back(self) -> None:
        self.app.dismiss(self)
