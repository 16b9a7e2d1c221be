"""What two threads must be able to do at once. docs/dev/threads.md lists the threads."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event, current_thread, main_thread

import pytest

from hitblow import language
from hitblow.play.online.connection import Connection
from hitblow.play.online.visitor import Arrival, DuelVisitor
from hitblow.profile.saved import Ticket
from hitblow.rules import STANDARD
from hitblow.ui.board import ground, tiles
from hitblow.ui.board.layout import Layout
from hitblow.ui.board.skins import VAULTS
from hitblow.ui.drawing import lettering, shapes
from tests.ui.tours.arcade import next_puzzle

pytestmark = pytest.mark.painted

IMPORTS_AT_ONCE = """
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

with ThreadPoolExecutor(len(sys.argv)) as pool:
    first = pool.submit(import_module, sys.argv[1])
    while "hitblow.solver" not in sys.modules and not first.done():
        pass
    list(pool.map(import_module, sys.argv[2:]))
    first.result()
"""


@pytest.fixture
def quick_switching():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(usual)


def test_two_threads_can_overfill_the_sprite_cache(launch, quick_switching, monkeypatch):
    launch()
    blank = tiles._sprite("ivory-0")
    monkeypatch.setattr("hitblow.ui.board.engraving.load_sprite", lambda _: blank)

    def ask(seed):
        rng = Random(seed)
        return [tiles._sprite(f"blank-{rng.randrange(500)}") for _ in range(10_000)]

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(ask, (1, 2))) == [[blank] * 10_000] * 2


@pytest.mark.parametrize(
    "picture",
    [
        lambda: tiles._sprite("ivory-0"),
        lambda: shapes.disc(8, (255, 255, 255), 0),
        lambda: ground._texture(Layout(4, 1, 5, VAULTS[0])),
    ],
    ids=["sprite", "corner", "texture"],
)
def test_a_thread_keeps_pictures_of_its_own(launch, picture):
    launch()
    mine = picture()
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(picture).result() is not mine
    assert picture() is mine


def test_only_the_window_uses_a_font_or_the_language(launch, monkeypatch):
    threads = set()

    def watch(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(
            module, name, lambda *given: threads.add(current_thread()) or real(*given)
        )

    watch(lettering, "font")
    watch(language, "_filled")
    game = launch("arcade", size=(480, 800))  # a tall board has a word on its Submit tile
    for _ in range(5):
        next_puzzle(game)
        game.enter(game.match._run.puzzle.answer)
    assert game.match._run.round == 4
    assert threads == {main_thread()}


@pytest.mark.parametrize(
    "modules",
    [
        ("hitblow.solver.reasoning.building", "hitblow.solver.reasoning.evidence"),
        ("hitblow.solver", "hitblow.solver.levels", "hitblow.solver.puzzles"),
    ],
    ids=["an early hint in Arcade", "the title screen just after launch"],
)
def test_threads_can_load_parts_of_the_solver_at_once(modules):
    command = [sys.executable, "-c", IMPORTS_AT_ONCE, *modules]
    loaded = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert (loaded.returncode, loaded.stderr) == (0, "")


def test_no_seat_is_taken_once_the_window_has_seen_that_none_was_asked_for(server, monkeypatch):
    closed = Event()
    run = Connection._run
    monkeypatch.setattr(Connection, "_run", lambda self: closed.wait() and run(self))
    monkeypatch.setattr(Connection, "_signal", lambda *_: None)  # as if it were still on its way
    ticket = Ticket("t" * 32, server.url)
    connection = Connection(ticket, None, DuelVisitor(ticket, STANDARD, Arrival.JOINING))
    connection.close()
    assert not connection.asked_for_seat
    closed.set()
    connection.thread.join(10)
    assert connection.reports.empty()
    assert not connection.thread.is_alive()
