"""Play duels or party races through cuts, repeats, delays and kill -9.

python -m scripts.bench.faults [--store redis] [--races]

The seed fixes the games and each player's dice, though not how the processes interleave. With
Redis there are two servers, and Redis is killed too. Exits 1 if the server breaks a promise.
"""

import argparse
import asyncio
import shutil
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from scripts.bench.trials.bad_network import Broken, Network, require
from scripts.bench.trials.link import open_session
from scripts.bench.trials.player import Player
from scripts.bench.trials.processes import CROWD_FLAGS, Process, RedisServer, Server
from scripts.bench.trials.racers import FlakyHost, FlakyRacer

_GAMES_AT_ONCE = 50
_RACES_AT_ONCE = 10
_GAME_SECONDS = 120
_RACERS = 8
_DUELS = 1000
_RACES = 100

Play = Callable[[Network, str], Awaitable[None]]
"""Plays one whole game, from a seed."""


async def play_duel(network: Network, seed: str) -> None:
    host = Player(network, Random(f"{seed}/0"))
    guest = Player(network, Random(f"{seed}/1"))
    players = [host, guest]
    host.other = guest
    guest.other = host
    for player in players:
        player.plan_guesses()
    try:
        async with asyncio.timeout(_GAME_SECONDS):
            await host.connection.sit_down()
            guest.room = host.room
            await guest.connection.sit_down()
            await asyncio.gather(host.play(), guest.play())
            states = [host.state, guest.state, await host.stored_state()]
    except TimeoutError:
        raise Broken(f"game {seed} never ended: {host.state}, {guest.state}") from None
    finally:
        for player in players:
            await player.connection.close()
    endings = {(state.guesses, state.secrets, state.outcome) for state in states if state}
    require(len(endings) == 1, f"the players of game {seed} disagree: {endings}")
    require(endings.pop()[1] == (host.secret, guest.secret), "the wrong secrets were revealed")


async def play_race(network: Network, seed: str) -> None:
    host = FlakyHost(network, Random(f"{seed}/host"))
    racers = [FlakyRacer(network, Random(f"{seed}/{n}"), f"Racer {n}") for n in range(_RACERS)]
    everyone: list[FlakyHost | FlakyRacer] = [host, *racers]
    try:
        async with asyncio.timeout(_GAME_SECONDS):
            for each in everyone:
                each.room = host.room
                await each.connection.sit_down()
            await asyncio.gather(*(each.play() for each in everyone))
    except TimeoutError:
        raise Broken(f"race {seed} never ended: {host.track}") from None
    finally:
        for each in everyone:
            await each.connection.close()
    for racer in racers:
        racer.check_points(host.results)


async def play_games(
    play: Play, urls: Sequence[str], victims: Sequence[Process], games: int, kills: int, seed: int
) -> Counter[str]:
    tally: Counter[str] = Counter()
    numbers = iter(range(games))
    game_ended = asyncio.Event()

    async def table(network: Network) -> None:
        for number in numbers:
            await play(network, f"{seed}/{number}")
            tally["games"] += 1
            game_ended.set()

    async def killer() -> None:
        for kill, victim in zip(range(1, kills + 1), cycle(victims)):
            while tally["games"] < kill * games // (kills + 2):
                game_ended.clear()
                await game_ended.wait()
            await asyncio.to_thread(victim.restart)
            tally[f"kills of {'Redis' if isinstance(victim, RedisServer) else 'a server'}"] += 1

    async with open_session() as http, asyncio.TaskGroup() as tasks:
        tasks.create_task(killer())
        most_at_once = _GAMES_AT_ONCE if play is play_duel else _RACES_AT_ONCE
        for _ in range(min(most_at_once, games // 2 + 1)):
            tasks.create_task(table(Network(http, urls, tally)))
    return tally


def run_trial(
    redis_program: str | None, games: int, kills: int, seed: int, play: Play = play_duel
) -> Counter[str]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        stores: list[Path | str] = [folder / "rooms.db"]
        others = []
        if redis_program:
            redis = RedisServer(redis_program, folder, "--appendfsync", "always")
            others = [stack.enter_context(redis)]
            stores = [redis.url] * 2
        servers = [stack.enter_context(Server(store, *CROWD_FLAGS)) for store in stores]
        urls = [server.url for server in servers]
        tally = asyncio.run(play_games(play, urls, [*others, *servers], games, kills, seed))
    for server in servers:
        for line in server.log.splitlines():
            require(".py:" not in line and "Traceback" not in line, f"a fault was logged: {line}")
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store", choices=["sqlite", "redis"], default="sqlite")
    parser.add_argument("--races", action="store_true", help=f"play races of {_RACERS}, not duels")
    parser.add_argument("--games", type=int, help=f"default: {_DUELS} duels, or {_RACES} races")
    parser.add_argument("--kills", type=int, default=15)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    redis = shutil.which("redis-server") if options.store == "redis" else None
    if options.store == "redis" and not redis:
        parser.error("redis-server is not installed")
    began = time.monotonic()
    play = play_race if options.races else play_duel
    games = options.games or (_RACES if options.races else _DUELS)
    tally = run_trial(redis, games, options.kills, options.seed, play)
    for name, number in sorted(tally.items()):
        print(f"{number:7,} {name}")
    print(f"Every promise was kept, in {time.monotonic() - began:.0f} s.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
