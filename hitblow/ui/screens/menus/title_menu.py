"""The title's menu: the ways to play, and what each button does."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import NamedTuple

from pygame import FRect

from hitblow.language import dated, labels, marked, sentences, tr, trn
from hitblow.play.arcade import tuning
from hitblow.play.ladder import stars_for, wins_by_level
from hitblow.play.modes import mode_of, played_last, restore
from hitblow.play.modes.race import RACE, is_race
from hitblow.play.online.reach import Reach
from hitblow.profile.saved import SavedGame
from hitblow.rules import STANDARD
from hitblow.ui.drawing.theme import CAPTION, HEADING, HEADLINE, STRONG, Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.widgets.base import cut_left, cut_right, cut_top, split, split_evenly, square
from hitblow.ui.widgets.button import Button, Card, IconButton, ListItem, Tone
from hitblow.ui.widgets.faces import LevelButton
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.static import Box, Picture

_MOST_TO_OFFER = 20
_SIDE_WIDTH = 160
_DISCARD_WIDTH = 46
_MORE_WIDTH = 82
_JOIN_WIDTH = 126
_RACE_WIDTH = 168
_PLAY_SECOND_WIDTH = 196
_MODE_GAP = 5
_WHO_CAN_OPEN_THE_LINK = {
    Reach.THIS_COMPUTER: marked("Opens on this computer"),
    Reach.THIS_NETWORK: marked("Opens on this network"),
    Reach.ANYONE: marked("Opens for anyone"),
}
_TAGLINE = marked("Crack their secret number before they crack yours.")
_ABOUT = {
    "arcade": marked("Open five vaults against the clock, for a high score."),
    "daily": marked("One number a day, the same for everyone."),
    "calendar": marked("Each day’s result, and the numbers that you missed."),
    "easy": marked("Easy heeds its last result, and forgets most of the rest."),
    "casual": marked("Casual heeds its last two results, and some older ones."),
    "medium": marked("Medium never slips, but does not plan ahead."),
    "hard": marked("Hard plans ahead, to need the fewest guesses."),
    "expert": marked("Expert watches the race. It beats Hard, by a hair."),
    "second": marked("The computer opens, and you get the last word."),
    "solo": marked("No opponent. How few guesses do you need?"),
    "hotseat": marked("Share the keyboard, and take turns."),
    RACE: marked("This screen is the track, and everyone races on a phone."),
    "house-rules": marked("Change the digits, who wins, or who starts."),
    "learn": marked("Two short courses, and puzzles without end."),
}


class _Heights(NamedTuple):
    """The menu's rows, and the gaps above them."""

    resume: int
    arcade: int
    daily: int
    modes: int
    computer: int
    """The top part of `modes`."""
    computer_header: int
    last_row: int
    small_gap: int
    medium_gap: int
    large_gap: int


_ROOMY = _Heights(
    resume=60,
    arcade=76,
    daily=64,
    modes=318,
    computer=154,
    computer_header=38,
    last_row=48,
    small_gap=8,
    medium_gap=16,
    large_gap=20,
)
_COMPACT = _Heights(
    resume=52,
    arcade=64,
    daily=56,
    modes=262,
    computer=122,
    computer_header=34,
    last_row=40,
    small_gap=6,
    medium_gap=7,
    large_gap=11,
)


class _ModeRow(NamedTuple):
    """A way to play, listed under the computer's levels. Its id is what `start_named` takes."""

    id: str
    icon: str
    text: str
    weight: float = 1
    """Its share of the list's height."""


_MODE_ROWS = (
    _ModeRow("solo", "person", marked("Solo (guess the computer's number)")),
    _ModeRow("hotseat", "people", marked("2 players on this device")),
    _ModeRow("friend", "link", marked("Play a friend (send a link)"), weight=1.4),
)


class TitleMenu:
    """The title screen's buttons. Their screens are imported on use, to keep the launch short."""

    def __init__(self, app: Context) -> None:
        self._app = app
        self._unfinished: list[SavedGame] = []

    def read_profile(self) -> None:
        """Called before the first `fill`, and whenever the profile or the date may have changed."""
        player = self._app.player
        self.day = player.today()
        self._last_mode = played_last(player)
        unfinished = list(islice(player.games.resumable(), _MOST_TO_OFFER))
        if set(unfinished) != set(self._unfinished):  # Otherwise the player's order is kept.
            self._unfinished = unfinished
        self._daily_forfeited = player.games.is_forfeited(self.day)
        self._daily_done = bool(player.games.daily_result(self.day))
        self._streak, _ = player.games.daily_streaks(self.day)
        self._wins = wins_by_level(player.games)
        self._best_score = player.arcade.best_score(tuning.VERSION)
        self._has_unfinished_run = player.arcade.unfinished()

    @property
    def home(self) -> str:
        """The id of the button that has the keyboard at first."""
        if self._unfinished:
            return "continue"
        return self._last_mode or "learn"

    def about(self, pointed_at: str, focus: str) -> str:
        """One line explains whichever button has the player's attention, so the rest stay bare."""
        name = pointed_at if pointed_at in _ABOUT else focus
        if name == "expert":
            from hitblow.solver.levels import expert_has_edge

            if not expert_has_edge(self._app.player.settings.rules):
                return tr("Under these house rules Expert plays just as Hard does.")
        return tr(_ABOUT.get(name, _TAGLINE))

    def fill(self, flow: Flow, roomy: bool) -> None:
        """In three groups: Continue, the two cards, and the other ways to play."""
        heights = _ROOMY if roomy else _COMPACT
        if self._unfinished:
            self._continue(flow, flow.row(heights.resume, heights.medium_gap), self._unfinished[0])
        self._arcade_card(flow, flow.row(heights.arcade, heights.large_gap))
        self._daily_card(flow, flow.row(heights.daily, heights.small_gap))
        self._modes(flow, flow.row(heights.modes, heights.large_gap), heights)
        self._last_row(flow, flow.row(heights.last_row, heights.medium_gap))

    def _continue(self, flow: Flow, row: FRect, saved: SavedGame) -> None:
        discard = _side_button(
            cut_right(row, _DISCARD_WIDTH), "discard", tr("Discard"), self._discard
        )
        discard.icon = "close"
        resume = partial(self._app.resume, saved)
        card = _quiet_card(row, "continue", "play", tr("Continue"), resume)
        card.note = self._described(saved)
        card.tone = Tone.GO
        flow.add(card)
        others = len(self._unfinished) - 1
        if others:
            text = tr("{count} more →", count=others)
            more = Choice("other", text, self._offer_next, Tone.QUIET, stepper=True)
            flow.button(cut_right(card.rect, _MORE_WIDTH), more)
        flow.add(discard)

    def _described(self, saved: SavedGame) -> str:
        if saved.ticket and is_race(saved):
            return labels(tr("Party race"), saved.ticket.room)
        made = trn("{count} guess made", "{count} guesses made", len(saved.guesses[saved.side]))
        is_between_games = saved.ticket and saved.ticket.lapses_at
        if is_between_games:
            made = tr("between games")
        name = words.mode_name(mode_of(saved.category))
        if saved.day and saved.day != self.day:
            late = tr("late") if saved.late else ""
            name = labels(tr("Daily, {day}", day=dated(saved.day)), late)
        return labels(name, made)

    def _arcade_card(self, flow: Flow, row: FRect) -> None:
        best = tr("Best {score}", score=f"{self._best_score:,}") if self._best_score else ""
        card = _quiet_card(row, "arcade", "arcade", tr("Arcade"), self._app.show_arcade)
        waiting = tr("A run is waiting") if self._has_unfinished_run else ""
        card.note = labels(waiting, best) or tr("Race the clock")
        card.tone = Tone.GOLD
        card.style = HEADLINE._replace(size=26)
        flow.add(card)

    def _daily_card(self, flow: Flow, row: FRect) -> None:
        calendar, records = split(cut_right(row, _SIDE_WIDTH), 1.08, 1, gap=6)
        text = tr("Daily number ✓") if self._daily_done else tr("Daily number")
        card = _quiet_card(row, "daily", "calendar", text, self._daily)
        card.note = dated(self.day, brief=False)
        if self._streak:
            streak = trn("Streak: {count} day", "Streak: {count} days", self._streak)
            card.note = labels(dated(self.day), streak)
        if self._daily_forfeited:
            card.note = labels(dated(self.day), tr("practice only"))
        card.tone = Tone.PLAIN
        card.style = HEADING._replace(size=20)
        flow.add(card, _icon_button(calendar, "calendar", "month", tr("Calendar"), self._calendar))
        flow.add(_icon_button(records, "records", "chart", tr("Records"), self._records))

    def _modes(self, flow: Flow, panel: FRect, heights: _Heights) -> None:
        """The ways to play share one panel, so that the eye takes them as one thing."""
        flow.add(Box(panel, ink=Ink.CARD, radius=12))
        inside = panel.inflate(-12, -12)
        self._computer(flow, cut_top(inside, heights.computer, _MODE_GAP), heights.computer_header)
        gaps = _MODE_GAP * (len(_MODE_ROWS) - 1)
        unit = (inside.h - gaps) / sum(mode.weight for mode in _MODE_ROWS)
        for mode in _MODE_ROWS:
            row = cut_top(inside, mode.weight * unit, _MODE_GAP)
            divider = row.inflate(-12, 0).move_to(y=row.y - 3, h=1)
            start = self._starter(mode.id)
            item = ListItem(row, mode.id, text=tr(mode.text), icon=mode.icon, action=start)
            flow.add(Box(divider, ink=Ink.BUTTON), item)
            if mode.id == "hotseat":
                self._party_race(flow, cut_right(item.rect, _RACE_WIDTH))
            if mode.id == "friend":
                item.note = tr(_WHO_CAN_OPEN_THE_LINK[self._app.reach])
                join = cut_right(item.rect, _JOIN_WIDTH).inflate(-4, -12).move(0, 2)
                flow.button(join, Choice("join", tr("Join a friend"), self._join))

    def _party_race(self, flow: Flow, cell: FRect) -> None:
        """It shares a row with the other way to play in one room, so the menu is no longer."""
        divider = cell.inflate(0, -12).move_to(x=cell.x - 4, w=1)
        item = ListItem(cell, RACE, text=tr("Party race"), icon="race", action=self._starter(RACE))
        flow.add(Box(divider, ink=Ink.BUTTON), item)

    def _computer(self, flow: Flow, area: FRect, header_height: float) -> None:
        header = cut_top(area, header_height, gap=1)
        second = cut_right(header, _PLAY_SECOND_WIDTH).inflate(-4, -4).move(0, 1)
        icon = square(cut_left(header, 44, gap=4).center, side=22)
        flow.add(Picture(icon, sprite="icon-computer", tint=Ink.MUTED))
        flow.label(header, tr("Play vs computer"), STRONG)
        cells = split_evenly(area.inflate(-4, -6), len(words.LEVELS), gap=6)
        for (level, name), cell in zip(words.LEVELS.items(), cells, strict=True):
            start = self._starter(level)
            stars = stars_for(self._wins[level])
            flow.add(LevelButton(cell, level, text=tr(name), action=start, stars=stars))
        flow.button(second, Choice("second", tr("Play second · Medium"), self._starter("second")))

    def _last_row(self, flow: Flow, row: FRect) -> None:
        side = cut_right(row, _SIDE_WIDTH)
        rules = _side_button(side, "house-rules", tr("House rules"), self._house_rules)
        settings = self._app.player.settings
        if settings.rules != STANDARD:
            rules.text = tr("House rules: on")
            rules.tone = Tone.CHOSEN
        elif settings.computer_opens:  # the rules are the usual ones, so wins still earn stars
            rules.text = tr("Computer starts")
            rules.tone = Tone.CHOSEN
        learn = _quiet_card(row, "learn", "learn", tr("Learn to play"), self._learn)
        is_newcomer = not self._unfinished and not self._last_mode
        if is_newcomer:
            learn.tone = Tone.GO
        flow.add(learn, rules)

    def _starter(self, name: str) -> Callable[[], None]:
        return partial(self._app.start_named, name)

    def _discard(self) -> None:
        from hitblow.ui.screens.sheet import Confirm

        saved = self._unfinished[0]

        def discard() -> None:
            if self._app.player.games.claim(saved.id):
                self._app.player.games.discard(saved.id)
                self._app.player.games.release(saved.id)

        confirm = Confirm(
            self._app,
            question=tr("Discard the saved game?"),
            detail=sentences(tr("It will be gone for good."), self._cost_of_discarding(saved)),
            verb=tr("Discard"),
            action=discard,
            keep=tr("Keep it"),
        )
        self._app.show(confirm)

    def _cost_of_discarding(self, saved: SavedGame) -> str:
        if is_race(saved):
            return tr("The racers will not be told. To close their room, continue it instead.")
        if saved.ticket:
            return tr(
                "Your friend will only see that you are away. To resign, continue it instead."
            )
        if not (saved.day and self._app.player.games.is_first_try(saved.day, saved.id)):
            return ""
        used_up = tr(
            "This uses up your try for {day}: that day will have no result, "
            "and can be played again only as practice.",
            day=dated(saved.day, brief=False),
        )
        return sentences(used_up, "" if saved.late else tr("It will not count towards a streak."))

    def _offer_next(self) -> None:
        self._unfinished.append(self._unfinished.pop(0))

    def _daily(self) -> None:
        """Shows today's result if there is one, and otherwise starts today's game."""
        if result := self._app.player.games.daily_result(self._app.player.today()):
            self._app.play(restore(result, self._app.player))
        else:
            self._app.start_named("daily")

    def _learn(self) -> None:
        """A newcomer goes straight to the first lesson."""
        if self._app.player.progress.lessons() or self._last_mode:
            self._app.show_learning()
        else:
            self._app.start_named("learn")

    def _join(self) -> None:
        from hitblow.ui.screens.online.prompts import ask_to_join

        ask_to_join(self._app)

    def _calendar(self) -> None:
        from hitblow.ui.screens.game.calendar import Calendar

        self._app.show(Calendar(self._app, self.day))

    def _records(self) -> None:
        from hitblow.ui.screens.menus.records import Records

        self._app.show(Records(self._app))

    def _house_rules(self) -> None:
        from hitblow.ui.screens.menus.settings import HouseRules

        self._app.show(HouseRules(self._app))


def _quiet_card(rect: FRect, name: str, icon: str, text: str, action: Callable[[], None]) -> Card:
    return Card(rect, name, text=text, icon=icon, action=action, tone=Tone.QUIET)


def _side_button(rect: FRect, name: str, text: str, action: Callable[[], None]) -> Button:
    return Button(rect, name, text=text, action=action, tone=Tone.QUIET, style=CAPTION)


def _icon_button(at: FRect, name: str, icon: str, text: str, action: Callable[[], None]) -> Button:
    return IconButton(at, name, text=text, icon=icon, action=action, tone=Tone.QUIET, style=CAPTION)
