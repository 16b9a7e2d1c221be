"""Racers with no page: plain Socket.IO clients, on a thread of their own."""

import asyncio
import secrets
from threading import Thread

import socketio

from hitblow import Rules
from hitblow.play.online.links import read_invite
from hitblow.protocol import VERSION
from hitblow.solver import candidates
from tests.serving import DEADLINE
from tests.tunnels import wait_until


class Racer:
    """One phone. `state` is the latest `race` event, and `events` has the latest of each kind."""

    def __init__(self, run, link):
        self._run = run
        self.token = secrets.token_urlsafe(24)
        self.events = {}
        self.connect(link)

    @property
    def state(self):
        return self.events.get("race", {})

    def connect(self, link):
        server, self.room, _ = read_invite(link)
        self._socket = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        self._socket.on("*", self.events.__setitem__)
        auth = {"protocol": VERSION}
        self._run(
            self._socket.connect(server, auth=auth, transports=["websocket"], wait_timeout=DEADLINE)
        )

    def disconnect(self):
        self._run(self._socket.disconnect())

    def send(self, command, **fields):
        return self._run(self._socket.call(command, fields, timeout=DEADLINE))

    def join(self, name):
        return self.send("race_join", room=self.room, token=self.token, name=name)

    def knock_for(self, racer):
        """Returns the request's code."""
        seat = racer.state["you"]["id"]
        return self.send("knock", room=self.room, token=self.token, racer=seat)["id"]

    def crack(self):
        wait_until(lambda: self.state["phase"] == "playing" and not self.state["paused"])
        while not self.state["you"]["answer"]:
            state = self.state
            you = state["you"]
            rows = [_row(row) for row in you["given"] + you["guesses"]]
            code = candidates(rows, rules=Rules(digits=state["digits"]))[0]
            n = len(you["guesses"]) + 1
            answer = self.send(
                "race_guess", race=state["race"], round=state["round"], n=n, code=code
            )
            assert answer["ok"], answer
            wait_until(lambda n=n: len(self.state["you"]["guesses"]) == n)


def _row(row):
    return row["code"], (row["hits"], row["blows"])


class Crowd:
    """Makes racers, and disconnects them all when it is closed."""

    def __init__(self):
        self._racers = []
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def at(self, link):
        """Someone who has opened the link, and not joined yet."""
        racer = Racer(self._run, link)
        self._racers.append(racer)
        return racer

    def join(self, link, *names):
        racers = [self.at(link) for _ in names]
        for racer, name in zip(racers, names, strict=True):
            assert racer.join(name)["ok"]
            wait_until(lambda racer=racer: racer.state)
        return racers

    def close(self):
        for racer in self._racers:
            racer.disconnect()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(2 * DEADLINE)


def titled(game, words):
    game.wait_for(lambda: words in game.read(game.title), seconds=0.001)


def link_of(game):
    return game.app.screens[0].race.sharing.invite.link


def skip_to_play(game, round_number):
    """From a round's countdown, which may have run out already."""
    titled(game, f"Round {round_number} of 5")
    if "Get ready" in game.read(game.title):
        race = game.app.screens[0].race
        race.hurry(race.track)
    titled(game, f"Round {round_number} of 5 · Racing")
