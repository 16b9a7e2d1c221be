"""The title screen: a game laid out on the board, and the ways to play."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from pygame import FRect

from hitblow.play.match import Who
from hitblow.play.modes import mode_of, played_last, restore
from hitblow.profile.saved import SavedGame
from hitblow.rules import Game
from hitblow.ui.board.camera import Camera, Pose
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, SMALL, STRONG, Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import LOGO_SHAPE, corner_buttons, steer
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_right, cut_top, split, square
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, Flow, button_row
from hitblow.ui.widgets.static import Box, Label, Picture, Veil

_MENU_WIDTH = 420
_MOST_TO_OFFER = 20
_TAGLINE = "Crack their secret number before they crack yours."
_LEVEL_NOTES = {
    "easy": "Easy forgets some of what it has learnt.",
    "casual": "Casual plays sensibly, with a slip now and then.",
    "medium": "Medium never slips, but does not plan ahead.",
    "hard": "Hard plans ahead, to need the fewest guesses.",
    "expert": "Expert watches the race. It beats Hard, by a hair.",
    "second": "The computer opens, and you get the last word.",
}


def _showpiece() -> Game:
    game = Game().set_secret(0, "4271").set_secret(1, "5082")
    for mine, theirs in ("0123", "3860"), ("4567", "9214"), ("1508", "7409"), ("2805", "4172"):
        game = game.guess(0, mine).guess(1, theirs)
    return game.guess(0, "5082")


class TitleScreen(Screen):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._stage = Stage(app.motion, Camera(app.motion, Pose(yaw=-14, pitch=55)))
        self._view = _showpiece().view(0)
        self._shown_at: float | None = None
        self._unfinished: list[SavedGame] = []
        self._daily_result: SavedGame | None = None
        self._last_mode = played_last(app.player)
        self._covered, self._day = True, app.player.today()
        self.poll()

    @property
    def home(self) -> str:
        return "continue" if self._unfinished else self._last_mode or "learn"

    def poll(self) -> bool:
        covered = bool(self.app.screens) and self.app.screens[-1] is not self
        today = self.app.player.today()
        stale = not covered and (self._covered or today != self._day)
        if stale:
            self._unfinished = list(islice(self.app.player.games.resumable(), _MOST_TO_OFFER))
            self._daily_result, self._day = self.app.player.games.daily_result(today), today
        self._covered = covered
        return stale

    def key(self, key: Key) -> bool:
        return steer(self._stage.camera, key)

    def build(self, canvas: Canvas) -> list[Widget]:
        area = canvas.rect.inflate(-28, -24) if canvas.narrow else canvas.rect.inflate(-56, -32)
        flow = Flow(canvas, min(area.w, 520) if canvas.narrow else _MENU_WIDTH)
        bar, compact = area.move_to(h=38), canvas.narrow or area.h < 720
        corner = corner_buttons(self.app, bar)
        if canvas.narrow:
            corner.append(Picture(cut_top(area, 50, 0).move_to(w=50 * LOGO_SHAPE), sprite="logo"))
        else:
            flow.add(Picture(flow.row(flow.width / LOGO_SHAPE), sprite="logo"))
        if not compact:
            flow.add(
                Label(flow.row(24, 2), text=_TAGLINE, style=BODY, ink=Ink.MUTED, align="centre")
            )
            flow.row(0, 12)
        self._menu(flow, 52 if compact else 60)
        if canvas.narrow:
            menu = cut_bottom(area, flow.height).inflate(flow.width - area.w, 0)
        else:
            cut_left(area, max(0, area.w - 1100) / 8, 0)
            menu = cut_left(area, flow.width, 28).inflate(0, flow.height - area.h)
        for widget in flow.widgets:
            widget.rect = widget.rect.move(menu.topleft)
        return [*self._background(canvas, area), *flow.widgets, *corner]

    def _background(self, canvas: Canvas, frame: FRect) -> list[Widget]:
        if not self.app.frames:  # at launch the menu shows at once, and the board's art follows
            canvas.motion.busy = True
            return [Box(canvas.rect, ink=Ink.NIGHT)]
        if self._shown_at is None:
            self._shown_at = canvas.motion.now
        scene = Scene(self._view, (Who.YOU, Who.COMPUTER), wording=self.app.wording, stagger=0.13)
        board = Board(canvas.rect, canvas=canvas, stage=self._stage, scene=scene, frame=frame)
        return [board, Veil(canvas.rect, strength=1 - canvas.motion.progress(self._shown_at, 0.35))]

    def _starter(self, name: str) -> Callable[[], None]:
        return partial(self.app.start_named, name)

    def _menu(self, flow: Flow, height: float) -> None:
        def mode(rect: FRect, name: str, icon: str, text: str, note: str) -> None:
            action = self._starter(name)
            flow.add(
                Button(rect, name, text=text, note=note, icon=icon, action=action, tone=Tone.QUIET)
            )

        if self._unfinished:
            self._continue(flow, flow.row(height), self._unfinished[0])
        note = "Eight short lessons, then puzzles."
        flow.add(
            Button(
                flow.row(height),
                "learn",
                text="Learn to play",
                note=note,
                icon="learn",
                action=self._learn,
                tone=Tone.QUIET,
            )
        )
        self._computer_card(flow, flow.row(2 * height + 38))
        solo = "Solo (guess the computer's number)"
        mode(flow.row(height), "solo", "person", solo, "No opponent. How few guesses do you need?")
        shared = "2 players on this device"
        mode(flow.row(height), "hotseat", "people", shared, "Share the keyboard, and take turns.")
        row = flow.row(height)
        join = cut_right(row, 112)
        mode(row, "friend", "link", "Play a friend (send a link)", "They need only a browser.")
        flow.add(
            Button(
                join,
                "join",
                text="Join a friend",
                action=self._join,
                tone=Tone.QUIET,
                style=CAPTION,
            )
        )
        usual = not self.app.player.settings.house_rules_on
        extras = (
            Choice(
                "daily",
                "Daily number ✓" if self._daily_result else "Daily number",
                self._daily,
            ),
            Choice("records", "Records", self._records),
            Choice(
                "house-rules",
                "House rules" if usual else "House rules: on",
                self._house_rules,
                Tone.PLAIN if usual else Tone.GOLD,
            ),
        )
        flow.add(*button_row(flow.row(height - 18), *extras, style=CAPTION))

    def _continue(self, flow: Flow, row: FRect, saved: SavedGame) -> None:
        made = words.count(len(saved.guesses[saved.side]), "guess")
        note = f"{words.mode_name(mode_of(saved.category))} · {made} made"
        discard, resume = cut_right(row, 46), partial(self.app.resume, saved)
        other = cut_right(row, 76) if len(self._unfinished) > 1 else None
        flow.add(
            Button(
                row,
                "continue",
                text="Continue",
                note=note,
                icon="play",
                action=resume,
                tone=Tone.GOLD,
            )
        )
        if other:
            text = f"{len(self._unfinished) - 1} more →"
            flow.add(
                Button(
                    other,
                    "other",
                    text=text,
                    action=self._offer_next,
                    stepper=True,
                    tone=Tone.QUIET,
                    style=CAPTION,
                )
            )
        flow.add(
            Button(
                discard,
                "discard",
                text="Discard",
                icon="close",
                action=partial(self._discard, saved),
                tone=Tone.QUIET,
            )
        )

    def _computer_card(self, flow: Flow, card: FRect) -> None:
        flow.add(Box(card, ink=Ink.CARD, radius=12))
        inside = card.inflate(-24, -card.h / 8)
        header = cut_top(inside, 42, 6)
        icon = square(cut_left(header, 32, 10).center, 26)
        flow.add(
            Picture(icon, sprite="icon-computer", tint=Ink.GOLD),
            Label(header.move(0, -10), text="Play vs computer", style=STRONG),
            Label(header.move(0, 11), text=self._level_note(), style=SMALL, ink=Ink.MUTED),
        )
        cells = split(cut_top(inside, inside.h * 0.52), *[1] * len(words.LEVELS))
        for (level, text), cell in zip(words.LEVELS.items(), cells, strict=True):
            flow.add(Button(cell, level, text=text, action=self._starter(level), tone=Tone.GO))
        flow.add(
            Button(
                inside,
                "second",
                text="Play second · Medium",
                action=self._starter("second"),
                style=CAPTION,
            )
        )

    def _level_note(self) -> str:
        pointed = self.app.pointed_at if self.app.pointed_at in _LEVEL_NOTES else self.focus
        if pointed == "expert":
            from hitblow.solver.levels import expert_has_edge

            if not expert_has_edge(self.app.player.settings.rules):
                return "Under these house rules Expert plays just as Hard does."
        return _LEVEL_NOTES.get(pointed, "A race: find the other’s number in fewer guesses.")

    def _discard(self, saved: SavedGame) -> None:
        def discard() -> None:
            if self.app.player.games.claim(saved.id):
                self.app.player.games.discard(saved.id)
                self.app.player.games.release(saved.id)

        detail = "It will be gone for good."
        if saved.day:
            detail += " If it is a day’s first try, that day will not count towards your streak."
        elif saved.ticket:
            detail += (
                " Your friend will only see that you are away. To resign, continue it instead."
            )
        self.app.show(
            Confirm(self.app, "Discard the saved game?", detail, "Discard", discard, "Keep it")
        )

    def _offer_next(self) -> None:
        self._unfinished.append(self._unfinished.pop(0))

    def _daily(self) -> None:
        if result := self.app.player.games.daily_result(self.app.player.today()):
            self.app.play(restore(result, self.app.player))
        else:
            self.app.start_named("daily")

    def _learn(self) -> None:
        if self.app.player.progress.lessons() or self._last_mode:
            self.app.show_learning()
        else:
            self.app.start_named("learn")

    def _join(self) -> None:
        from hitblow.ui.screens.online.prompts import JoinPrompt

        self.app.show(JoinPrompt(self.app))

    def _records(self) -> None:
        from hitblow.ui.screens.menus.records import Records

        self.app.show(Records(self.app))

    def _house_rules(self) -> None:
        from hitblow.ui.screens.menus.settings import HouseRules

        self.app.show(HouseRules(self.app))
