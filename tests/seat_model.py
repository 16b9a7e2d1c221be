"""One seat, two devices and a random sequence of all that a player may do with them.

A device is `Desktop` below, or the page's in `tests/page/test_seat_model.py`. Each reaches a real
server by two cables, which are its two addresses. The friend is a desktop that stays connected.
"""

from contextlib import ExitStack
from random import Random

import pygame

from hitblow.rules import Outcome, Reason
from hitblow.solver import candidates
from tests.friends import invite
from tests.games import join, shows
from tests.serving import Cable

SECRETS = "0271", "5082"
MOVES = [
    *["guess", "wait", "switch"] * 3,
    *["offline", "note"] * 2,
    *["online", "reload", "reload_other", "readdress", "resign_unheard"],
]


class Model:
    def __init__(self, seed, launch, server, new_device):
        self._rng, self._stack = Random(seed), ExitStack()
        self._codes = [code for code in candidates([]) if code not in SECRETS]
        self._rng.shuffle(self._codes)
        self.friend, link = invite(launch, server.url)
        self._room = link[-8:]
        self.here, self.other = new_device(), new_device()
        self._cables = {
            device: [self._stack.enter_context(Cable(server)) for _ in range(2)]
            for device in (self.here, self.other)
        }
        self._online = True
        self._allowed, self._notes, self.story = set(), set(), []
        self.here.join(self._link(self.here))
        self.here.enter(SECRETS[1])
        shows(self.friend, "Set your number")
        self.friend.enter(SECRETS[0])
        self._settle()

    def play(self, length):
        with self._stack:
            for move in self._rng.choices(MOVES, k=length):
                self.story.append(move)
                getattr(self, move)()
                if self._online:
                    self._settle()
            self.online()
            self._settle()
            self._end()

    def guess(self):
        self._allowed.add(code := self._codes.pop())
        self.here.enter(code)

    def wait(self):
        if self.friend.match.wants_guess:
            self.friend.enter(self._codes.pop())
            self.friend.wait_for(lambda: not self.friend.match.sending, seconds=0.001)

    def note(self):
        """One that is made offline goes with the player, unless they change device first."""
        digit = self._rng.choice(sorted(set("0123456789") - self._notes) or [""])
        if digit:
            self.here.rule_out(digit)
            self._notes.add(digit)

    def offline(self):
        self._cables[self.here][0].cut()
        self._online = False
        self.here.until("Reconnecting")

    def online(self):
        self._cables[self.here][0].mend()
        self._online = True
        self.here.wake()

    def reload(self):
        self.here.reload(between=self.online)

    def reload_other(self):
        if self.other.opened:
            self.other.reload(between=self._cables[self.other][0].mend)
            self.other.is_elsewhere()

    def readdress(self):
        self.offline()
        self._allowed = set(self._rows()[1])
        self._cables[self.here].reverse()
        self.online()
        self.here.move_to(self._link(self.here))

    def switch(self):
        """To the other device: by a private link at first, and then by taking the seat back."""
        self._allowed, self._notes = set(self._rows()[1]), set(self._notes_heard)
        self.here, self.other = self.other, self.here
        self.online()
        if self.here.opened:
            self.here.is_elsewhere()
            self.here.take_back()
        else:
            self.here.open(f"{self._link(self.here)}#seat={self.other.token}")
        self.here.until_seated()
        self._notes = self._notes or self.here.ruled_out()  # the room had none to give
        self._cables[self.other][0].mend()
        self.other.wake()
        self.other.is_elsewhere()

    def resign_unheard(self):
        self.offline()
        self.here.resign()
        self.switch()

    def _link(self, device):
        return f"{self._cables[device][0].url}/r/{self._room}"

    def _rows(self):
        self.friend.step()
        return [[row.code for row in rows] for rows in self.friend.match.view.guesses]

    def _settle(self):
        friend, here = self.friend, self.here
        here.until_seated()
        friend.wait_for(lambda: here.is_idle() and here.rows() == self._rows(), seconds=0.001)
        assert set(self._rows()[1]) <= self._allowed, self.story
        assert not friend.match.view.outcome, self.story
        assert here.ruled_out() == self._notes, self.story
        self._notes_heard = set(self._notes)

    def _end(self):
        (self.here.leave if self._rng.random() < 0.5 else self.here.resign)()
        self.friend.wait_for(lambda: self.here.wake() or self.friend.match.view.outcome, 0.001)
        assert self.friend.match.view.outcome == Outcome(0, Reason.RESIGNED), self.story


class Desktop:
    def __init__(self, launch, folder):
        self._launch, self._folder = launch, folder
        self.opened = False

    @property
    def token(self):
        return self._match.ticket.token

    @property
    def _match(self):
        return [screen.match for screen in self._game.app.screens if hasattr(screen, "match")][-1]

    def open(self, link):
        self._game, self.opened = join(self._launch, link, folder=self._folder), True

    def join(self, link):
        self.open(link)
        self.until("Set your number")

    def until(self, words):
        shows(self._game, words)

    def until_seated(self):
        game = self._game
        game.wait_for(lambda: self._match.connected and len(game.app.screens) == 1, 0.001)

    def is_elsewhere(self):
        self.until("Playing elsewhere")

    def is_idle(self):
        self._game.step(0.001)
        return not self._match.seat.commands

    def rows(self):
        return [[row.code for row in rows] for rows in self._match.view.guesses]

    def ruled_out(self):
        return {mark.digit for mark in self._match.notebooks[1].notes.as_marks()}

    def enter(self, code):
        self._game.press(*["backspace"] * 4, *code, "return")

    def rule_out(self, digit):
        self._game.press("n", digit, "escape")

    def wake(self):
        if self.opened:
            self._game.step(0.001)

    def reload(self, between):
        self._game.close()
        self.opened = False
        between()
        self._game, self.opened = self._launch(folder=self._folder), True
        self._game.click("Continue")

    def move_to(self, link):
        self._game.click("Paste a new link")
        pygame.scrap.put_text(link)
        self._game.click("Paste", "Go on", "Use it")

    def take_back(self):
        self._game.click("Play here")

    def resign(self):
        self._game.click("Resign", "Resign")

    def leave(self):
        self._game.click("Change mode", "Leave")
