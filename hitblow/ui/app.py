"""The game as a whole: its profile and settings, and the ways from one screen to another."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

import pygame

from hitblow.play.local import LocalMatch
from hitblow.play.modes import MODES, Kind, Mode
from hitblow.play.modes.computer import load_solver
from hitblow.profile.database import Database
from hitblow.profile.games import Games
from hitblow.profile.settings import Settings, change_settings
from hitblow.ui.board.camera import ANGLED, TOP_DOWN, Camera
from hitblow.ui.desktop.keys import Key
from hitblow.ui.desktop.sound import Speaker
from hitblow.ui.desktop.window import write_clipboard
from hitblow.ui.drawing.theme import Look
from hitblow.ui.drawing.wording import BULLS_AND_COWS, HITS_AND_BLOWS, Wording
from hitblow.ui.screens.menus.title import TitleScreen
from hitblow.ui.shell.loop import Shell

# Screens other than the title are imported where they open, which keeps them out of the launch.
if TYPE_CHECKING:
    from hitblow.play.online.host import Host
    from hitblow.play.online.links import Invite
    from hitblow.play.online.match import OnlineMatch
    from hitblow.profile.saved import SavedGame


class App(Shell):
    def __init__(
        self,
        window: pygame.Window,
        database: Database,
        settings: Settings,
        listen: tuple[str, int],
        rng: Random,
        clock: Callable[[], float] = time.perf_counter,  # monotonic ticks coarsely on Windows
    ) -> None:
        super().__init__(window, clock)
        self.database, self.settings, self.games = database, settings, Games(database)
        self.today = date.today
        self.motion.reduced = settings.reduced_motion
        self.camera = Camera(self.motion, TOP_DOWN if settings.top_down else ANGLED)
        self._listen, self._rng = listen, rng
        self._speaker = Speaker()
        self._placed = self.placement.size, False
        self.show_title()

    def run(self) -> None:
        self.step()
        self._speaker.open()
        load_solver()
        pace = pygame.Clock()
        while self.running:
            pace.tick(60)  # cheaper when idle than pygame.event.wait, which polls
            self.step()

    def step(self) -> None:
        self.games.retry()
        if self.database.notices and not self.toast_text:
            self.toast(self.database.notices.pop(0))
        super().step()

    def _poll(self) -> None:
        """Before the frame is drawn, so that whatever the player has seen is already saved."""
        super()._poll()
        if self.camera.top_down != self.settings.top_down:
            self.change(top_down=self.camera.top_down)
        if (placed := (self.placement.size, self.placement.maximised)) != self._placed:
            self._placed = placed
            self.change(window_size=placed[0], maximised=placed[1])

    def close(self) -> None:
        self.clear()
        self.games.close()

    @property
    def wording(self) -> Wording:
        return BULLS_AND_COWS if self.settings.bulls_and_cows else HITS_AND_BLOWS

    @property
    def look(self) -> Look:
        return Look(self.wording, self.settings.text_size / 100, self.settings.high_contrast)

    def change(self, **settings: object) -> None:
        self.settings = change_settings(self.database, self.settings, **settings)
        self.motion.reduced = self.settings.reduced_motion

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self._speaker.play(name, self.settings.volume / 100)

    def toggle_sound(self) -> None:
        self.change(sound=not self.settings.sound)
        self.sound("press")

    def copy(self, text: str, confirmation: str) -> None:
        self.toast(confirmation if write_clipboard(text) else "The clipboard is not available.")

    def shortcut(self, key: Key) -> None:
        actions = {"f1": self.show_help, "m": self.toggle_sound, "s": self.show_settings}
        if key.name in actions:
            actions[key.name]()

    def show_title(self) -> None:
        self.clear()  # first, so that a game just left is free to continue
        self.show(TitleScreen(self))

    def show_help(self) -> None:
        from hitblow.ui.screens.menus.help import Help

        in_force = [screen.rules for screen in self.screens if screen.rules]
        self.dismiss_all(Help)
        self.show(Help(self, in_force[-1] if in_force else self.settings.rules))

    def show_settings(self) -> None:
        from hitblow.ui.screens.menus.settings import SettingsSheet

        self.dismiss_all(SettingsSheet)
        self.show(SettingsSheet(self))

    def start_named(self, name: str) -> None:
        """Start one of MODES, under the player's house rules."""
        mode = MODES[name]
        opens = mode.computer_opens or (mode.kind is Kind.COMPUTER and self.settings.computer_opens)
        self.start(replace(mode, computer_opens=opens, rules=self.settings.rules))

    def start(self, mode: Mode) -> None:
        if mode.kind is Kind.FRIEND:
            self.invite()
        elif mode.kind is Kind.DAILY:
            first_try = self.games.first_try(self.today())
            begun = self.games.claim(first_try) if first_try else None
            self._play(LocalMatch.restore(begun) if begun else LocalMatch.daily(self.today()))
        else:
            self._play(LocalMatch.start(mode, self._rng))

    def show_finished(self, saved: "SavedGame") -> None:
        self._play(LocalMatch.restore(saved))

    def resume(self, offered: "SavedGame") -> None:
        from hitblow.play.online.match import OnlineMatch

        saved = self.games.claim(offered.id)
        if saved is None:
            self.show_title()
            self.toast("That game has been picked up in another window.")
        elif saved.ticket:
            hosting = not saved.ticket.server
            self._wait_in(OnlineMatch.restore(saved, self._host if hosting else None), hosting)
        else:
            self._play(LocalMatch.restore(saved))

    def invite(self) -> None:
        from hitblow.play.online.match import OnlineMatch, new_ticket

        server, rules = self.settings.server, self.settings.rules
        self._wait_in(OnlineMatch(new_ticket(server), rules, None if server else self._host), True)

    def join(self, invite: "Invite") -> None:
        from hitblow.play.online.match import OnlineMatch, new_ticket

        for saved in self.games.resumable():
            if saved.ticket and (saved.ticket.server, saved.ticket.room) == invite:
                self.resume(saved)
                return
        self._wait_in(OnlineMatch(new_ticket(*invite), preview=True), False)

    def _play(self, match: LocalMatch) -> None:
        from hitblow.ui.screens.game.local import LocalGame

        self.go_to(LocalGame(self, match))

    def _wait_in(self, match: "OnlineMatch", inviting: bool) -> None:
        from hitblow.ui.screens.online.lobby import Lobby

        self.show(Lobby(self, match, inviting))

    @cached_property
    def _host(self) -> "Host":
        from hitblow.play.online.host import Host

        return Host(self._listen, self.database.folder)
