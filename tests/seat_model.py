"""One seat, two devices and a random sequence of all that a player may do with them.

A device is `Desktop` below, or the page's in `tests/page/test_seat_model.py`. It reaches a real
server by a cable of its own, which is its address. The friend is a desktop, which made the room.

Each end implements these. `opened` is true from its first link until `close`.

- `open(link)`, and `join(link)`, which also takes the free seat. `token` is the one that it holds.
- `enter(code)`, `rule_out(digit)`, `resign()` and `leave()`, which resigns too.
- `wake()` lets it notice the network. `reload(between)` quits, calls `between`, and comes back.
- `close()` quits for good. `take_back()` presses what `is_elsewhere` has waited for.
- `ask(link)` opens the link with no seat, asks to be let in, and returns the request's id.
- `let_in(request_id)` waits for a request that shows this id, and accepts it.
- `until(words)`, `until_seated()`, `is_elsewhere()` and `is_turned_out()` wait. The last is for
  being told that the seat has gone to someone else.
- `is_idle()`, `rows()`, `ruled_out()` and `own_number()`, which is None while that lies face down.
- `FRIENDS_TURN` is what it says while the friend is to guess.
"""

from contextlib import ExitStack
from random import Random

from hitblow.rules import Outcome, Reason
from hitblow.solver import candidates
from tests.friends import ask_to_be_let_in, invite, let_in
from tests.games import join, shows
from tests.serving import Cable

SECRETS = "0271", "5082"
MOVES = [
    *["guess", "wait", "switch"] * 3,
    *["offline", "note"] * 2,
    *["online", "reload", "reload_other", "resign_unheard"],
    *["ask", "ask_and_lose_it", "let_the_friend_in"],
]
_MOST_REQUESTS = 3
"""The server takes no more from one address."""


class Model:
    def __init__(self, seed, launch, server, new_device):
        self._rng, self._stack = Random(seed), ExitStack()
        self._codes = [code for code in candidates([]) if code not in SECRETS]
        self._rng.shuffle(self._codes)
        self.friend, link = invite(launch, server.url)
        self._room = link[-8:]
        self._launch = launch
        self._server = server
        self._make_device = new_device
        self._cables = {}
        self.here, self.other = self._new_device(), self._new_device()
        self._requests = 0
        self._own_number = SECRETS[1]
        self._online = True
        self._allowed, self._notes, self.story = set(), set(), []
        self.here.join(self._link(self.here))
        self.here.enter(SECRETS[1])
        shows(self.friend, "Set your number")
        self.friend.enter(SECRETS[0])
        shows(self.friend, "Your turn")
        self.here.until(self.here.FRIENDS_TURN)  # no note can be made before the game begins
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
        self._cables[self.here].cut()
        self._online = False
        self.here.until("Reconnecting")

    def online(self):
        self._cables[self.here].mend()
        self._online = True
        self.here.wake()

    def reload(self):
        self.here.reload(between=self.online)

    def reload_other(self):
        if self.other.opened:
            self.other.reload(between=self._cables[self.other].mend)
            self.other.is_elsewhere()

    def ask(self):
        """Both devices are lost, and the player goes on with a new one at a new address."""
        if newcomer := self._let_a_newcomer_in():
            self.here.close()
            if self.other.opened:
                self.other.close()
            self.here, self.other = newcomer, self._new_device()
            self._online = True
            self._own_number = None
            self._allowed = set(self._rows()[1])
            self._notes = set(self._notes_heard)

    def ask_and_lose_it(self):
        """Someone else is let in, and the first holder takes the seat back."""
        if newcomer := self._let_a_newcomer_in():
            self._allowed = set(self._rows()[1])
            self.online()
            self.here.is_elsewhere()
            self.here.until("let someone in")
            self.here.take_back()
            self.here.until_seated()
            newcomer.is_turned_out()
            newcomer.close()
            self._notes = set(self._notes_heard) or self.here.ruled_out()

    def let_the_friend_in(self):
        if not self._may_ask():
            return
        self.friend.close()
        self.friend = join(self._launch, f"{self._server.url}/r/{self._room}")
        self.here.let_in(ask_to_be_let_in(self.friend))
        self.friend.wait_for(lambda: self.here.wake() or self.friend.match.state, 0.001)
        shows(self.friend, "face down")
        assert self.friend.match.view.secrets == (None, None), self.story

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
        self._cables[self.other].mend()
        self.other.wake()
        self.other.is_elsewhere()

    def resign_unheard(self):
        self.offline()
        self.here.resign()
        self.switch()

    def _new_device(self):
        device = self._make_device()
        self._cables[device] = self._stack.enter_context(Cable(self._server))
        return device

    def _may_ask(self):
        """Makes sure of a first guess, before which a seat would start afresh."""
        if self._requests == _MOST_REQUESTS:
            return False
        self._requests += 1
        self.online()
        self._settle()
        if not any(self._rows()):
            self.wait()
            self._settle()
        return True

    def _let_a_newcomer_in(self):
        if not self._may_ask():
            return None
        self.offline()
        shows(self.friend, "has been away")
        newcomer = self._new_device()
        let_in(self.friend, newcomer.ask(self._link(newcomer)))
        newcomer.until_seated()
        assert newcomer.own_number() is None, self.story
        return newcomer

    def _link(self, device):
        return f"{self._cables[device].url}/r/{self._room}"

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
        assert here.own_number() == self._own_number, self.story
        self._notes_heard = set(self._notes)

    def _end(self):
        if not any(self._rows()):  # leaving before the first guess is no resignation
            self.wait()
            self._settle()
        (self.here.leave if self._rng.random() < 0.5 else self.here.resign)()
        self.friend.wait_for(lambda: self.here.wake() or self.friend.match.view.outcome, 0.001)
        assert self.friend.match.view.outcome == Outcome(0, Reason.RESIGNED), self.story


class Desktop:
    FRIENDS_TURN = "Your friend’s turn"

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

    def is_turned_out(self):
        self.until("has gone to someone else")

    def own_number(self):
        return self._match.view.secrets[1]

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
        self.close()
        between()
        self._game, self.opened = self._launch(folder=self._folder), True
        self._game.click("Continue")

    def close(self):
        self._game.close()
        self.opened = False

    def ask(self, link):
        self.open(link)
        return ask_to_be_let_in(self._game)

    def let_in(self, request_id):
        let_in(self._game, request_id)

    def take_back(self):
        self._game.click("Play here")

    def resign(self):
        self._game.click("Resign", "Resign")

    def leave(self):
        self._game.click("Change mode", "Resign and leave")
