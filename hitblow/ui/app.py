"""The game as a whole: its profile and settings, and the ways from one screen to another."""

import time
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace

from hitblow.language import first_known, speak, tr
from hitblow.play import modes
from hitblow.play.arcade.machine import Arcade
from hitblow.play.job import Job
from hitblow.play.match import Match
from hitblow.play.modes.computer import load_solver
from hitblow.play.modes.race import RACE, is_race
from hitblow.play.online.links import Invite
from hitblow.play.online.reach import Reach, reach_of, reach_of_host
from hitblow.play.player import Player
from hitblow.profile.saved import SavedGame
from hitblow.rules import STANDARD, Rules
from hitblow.ui.board.camera import ANGLED, TOP_DOWN, Camera
from hitblow.ui.desktop.keys import Key
from hitblow.ui.desktop.sound.speaker import Speaker
from hitblow.ui.desktop.window import language_for, write_clipboard
from hitblow.ui.drawing.theme import Look
from hitblow.ui.drawing.wording import BULLS_AND_COWS, HITS_AND_BLOWS, Wording
from hitblow.ui.screens.menus.title import TitleScreen
from hitblow.ui.shell.loop import Shell
from hitblow.ui.shell.signs import ProfileSigns

# Screens other than the title are imported where they open, which keeps them out of the launch.
if TYPE_CHECKING:
    from hitblow.play.online.host import Host

_FRAMES_A_SECOND = 60


class App(Shell):
    """The running game. Screens see it as their Context, and it alone knows them all."""

    def __init__(
        self,
        window: pygame.Window,
        player: Player,
        listen: tuple[str, int],
        documents: Callable[[], Path],
        browser: Callable[[str], bool],
        clock: Callable[[], float] = time.perf_counter,  # monotonic ticks coarsely on Windows
    ) -> None:
        super().__init__(window, clock)
        self.player = player
        self.camera = Camera(self.motion, TOP_DOWN if player.settings.top_down else ANGLED)
        self.motion.reduced = player.settings.reduced_motion
        self.drafts: dict[str, str] = {}
        self.documents = documents
        self.browser = browser
        """Opens a link in the user's own browser, and says whether it could. It may wait."""
        self._browsing: Job[bool] | None = None
        self._browsed_link = ""
        self._listen = listen
        self._profile_signs = ProfileSigns(player.database)
        self._revision = player.database.revision
        self._quitting = False
        self._speaker = Speaker()
        self._saved_placement = self.placement.size, False
        self._system_language = language_for("")
        self.speak()
        self.show_title()

    def run(self) -> None:
        self.step()
        self.start_workers()
        pace = pygame.Clock()
        while self.running:
            pace.tick(_FRAMES_A_SECOND)  # cheaper when idle than pygame.event.wait, which polls
            self.step()

    def start_workers(self) -> None:
        """Begin the slow preparations, which wait until the first frame is on screen."""
        from hitblow.ui.desktop.memory import share_one_heap

        share_one_heap()
        self._speaker.open()
        load_solver()

    def step(self) -> None:
        self.player.games.release_stored()
        self.motion.reduced = self.player.settings.reduced_motion
        super().step()
        self._play_music()

    def speak(self) -> None:
        """Make `tr` use the language and the names for a result that the settings choose."""
        settings = self.player.settings
        speak(first_known([settings.language, self._system_language]), settings.bulls_and_cows)

    def _poll(self) -> None:
        """Bring the settings up to date before drawing, so that what is seen is saved."""
        self.speak()
        super()._poll()
        self._follow_browser()
        self._follow_camera()
        placement = self.placement.size, self.placement.maximised
        if placement != self._saved_placement:
            self._saved_placement = placement
            self.player.change(window_size=self.placement.size, maximised=self.placement.maximised)

    def _follow_camera(self) -> None:
        """Remember the view, and which of the camera's moves the player has found."""
        camera = self.camera
        settings = self.player.settings
        latest = {
            "top_down": camera.top_down,
            "knows_of_turning": settings.knows_of_turning or camera.has_turned,
            "knows_of_zooming": settings.knows_of_zooming or camera.has_zoomed,
        }
        for name, value in latest.items():
            if value != getattr(settings, name):
                self.player.change(**{name: value})
                self._changed()

    def follow_profile(self) -> bool:
        signs = self._profile_signs.current(self.screens[-1], self.motion.now)
        changed = signs != self.signs
        self.signs = signs
        if (revision := self.player.database.revision) != self._revision:
            self._revision = revision
            for screen in self.screens:
                screen.read_profile()
            changed = True
        asked = self._quitting and self._quit_or_ask()
        return changed or asked

    def quit(self) -> None:
        self._quitting = True

    def _quit_or_ask(self) -> bool:
        """Quit once all is stored, or ask first if saving has failed. True if it asked."""
        from hitblow.ui.screens.menus.quitting import QuitQuestion

        if any(screen.writing for screen in self.screens):
            return False
        if self.player.database.saving:
            if self.player.database.all_stored:
                self._stop()
            return False
        self._quitting = False
        if not isinstance(self.screens[-1], QuitQuestion):
            self.dismiss_all(QuitQuestion)
            self.show(QuitQuestion(self, self._stop))
        return True

    def _stop(self) -> None:
        self.running = False

    def open_file(self, path: Path) -> None:
        from hitblow.ui.screens.menus.transfer import offer_to_add

        offer_to_add(self, path)

    def close(self) -> None:
        self.clear()
        self.player.games.close()

    @property
    def wording(self) -> Wording:
        return BULLS_AND_COWS if self.player.settings.bulls_and_cows else HITS_AND_BLOWS

    @property
    def look(self) -> Look:
        settings = self.player.settings
        return Look(self.wording, settings.text_size / 100, settings.high_contrast)

    @property
    def reach(self) -> Reach:
        server = self.player.settings.server
        return reach_of(server) if server else reach_of_host(self._listen[0])

    def sound(self, name: str) -> None:
        if self.player.settings.sound:
            self._speaker.play(name, self.player.settings.volume / 100)

    def _play_music(self) -> None:
        settings = self.player.settings
        is_attended = self.has_focus or self.screens[0].watched_from_afar
        audible = settings.sound and settings.music and is_attended
        name = self.screens[0].music if audible else ""
        self._speaker.play_music(name, settings.volume / 100, self.motion.now)

    def toggle_sound(self) -> None:
        self.player.change(sound=not self.player.settings.sound)
        self.sound("press")

    def copy(self, text: str, confirmation: str) -> None:
        self.toast(confirmation if write_clipboard(text) else tr("The clipboard is not available."))

    def browse(self, link: str) -> None:
        self._browsing = Job(lambda _: self.browser(link))
        self._browsed_link = link
        self.toast(tr("Opening the race in your browser…"))

    def _follow_browser(self) -> None:
        if not (self._browsing and self._browsing.done):
            return
        opened = self._browsing.take()
        self._browsing = None
        if not opened:
            instead = tr("No browser could be opened. The link is copied, to paste into one.")
            self.copy(self._browsed_link, instead)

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
        self.show(Help(self, in_force[-1] if in_force else self.player.settings.rules))

    def show_settings(self) -> None:
        from hitblow.ui.screens.menus.settings import SettingsSheet

        fleeting = [type(screen) for screen in self.screens if screen.fleeting]
        self.dismiss_all(SettingsSheet, *fleeting)
        self.show(SettingsSheet(self))

    def show_learning(self) -> None:
        from hitblow.ui.screens.menus.learning import Learning

        self.show_title()
        self.player.change(last_mode="learn")
        self.show(Learning(self))

    def show_arcade(self) -> None:
        from hitblow.ui.screens.arcade.front import Front

        self.clear()  # first, so that a run just left is free to continue
        self.player.change(last_mode=Arcade.kind)
        self.show(Front(self))

    def start_named(self, name: str) -> None:
        """Start a new game of the mode with this name."""
        self.player.change(last_mode=name)
        if name == RACE:
            self._host_race(self.player.settings.server)
        elif match := modes.start(name, self.player):
            self.play(match)
        else:
            self._enter_room(Invite(self.player.settings.server, ""), self.player.settings.rules)

    def play(self, match: Match | Arcade) -> None:
        from hitblow.ui.screens.modes import screen_for

        screen = screen_for(self, match)
        if screen.opaque:
            self.show(screen)
        else:
            self.go_to(screen)

    def resume(self, offered: SavedGame, new_address: str = "") -> None:
        """Continue a saved game. Its room may have moved to `new_address`."""
        saved = self.player.games.claim(offered.id)
        if saved is None:
            self.show_title()
            self.toast(tr("That game has been picked up in another window."))
        elif saved.ticket and is_race(saved):
            self._host_race(saved.ticket.server, saved)
        elif saved.ticket:
            self._enter_room(
                Invite(new_address or saved.ticket.server, saved.ticket.room),
                saved.category.rules,
                saved,
            )
        else:
            self.play(modes.restore(saved, self.player))

    def join(self, invite: Invite) -> None:
        """A link to a room in which the player has a seat leads back to that seat."""
        from hitblow.ui.screens.online.prompts import confirm_new_address

        for saved in self.player.games.resumable():
            ticket = saved.ticket
            if not ticket or ticket.room != invite.room:
                continue
            if is_race(saved):  # nobody can race until its host is back
                self.resume(saved)
                return
            if invite.token and invite.token != ticket.token:  # the link is for the other seat
                continue
            if not ticket.server:
                self.toast(tr("That is the link to your own room. Send it to your friend."))
            if ticket.server in ("", invite.server):
                self.resume(saved)
            else:
                confirm_new_address(self, invite, partial(self.resume, saved, invite.server))
            return
        self._enter_room(invite)

    def _enter_room(
        self, invite: Invite, rules: Rules = STANDARD, resumed: SavedGame | None = None
    ) -> None:
        """Open the lobby. With no server the game hosts, and with no room it makes one."""
        from hitblow.play.online.match import OnlineMatch, new_ticket
        from hitblow.play.online.visitor import Arrival
        from hitblow.ui.screens.online.lobby import Lobby

        server = invite.server
        if resumed and resumed.ticket:
            ticket = replace(resumed.ticket, server=server)
        else:
            ticket = new_ticket(*invite)
        if invite.token:
            arrival = Arrival.OWNER
        elif invite.room and not resumed:
            arrival = Arrival.INVITED
        else:
            arrival = Arrival.JOINING
        host = None if server else self._host
        match = OnlineMatch(self.player, ticket, rules, host, resumed, arrival)
        self.show(Lobby(self, match, inviting=not (server and ticket.room)))

    def _host_race(self, server: str, resumed: SavedGame | None = None) -> None:
        """Open a race's big screen. With no server, the game runs its own."""
        from hitblow.play.online.match import new_ticket
        from hitblow.play.race.hosted import HostedRace
        from hitblow.ui.screens.race.opening import RaceOpening

        ticket = resumed.ticket if resumed and resumed.ticket else new_ticket(server)
        host = None if server else self._host
        self.show(RaceOpening(self, HostedRace(self.player.games, ticket, host, resumed)))

    @cached_property
    def _host(self) -> "Host":
        from hitblow.play.online.host import Host

        return Host(self._listen, self.player.database.folder)
