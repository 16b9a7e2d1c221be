import gc
import os
import socket
import sys
from functools import partial
from pathlib import Path

import ifaddr
import pytest
from hypothesis import settings

from hitblow.language import ENGLISH, speak
from tests.forking import CAN_FORK, Forked
from tests.serving import Server, reserved_port

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANG"] = "C.UTF-8"
os.environ["LANGUAGE"] = "en"
os.environ.pop("LC_ALL", None)
os.environ.pop("LC_MESSAGES", None)

# Containers often turn bytecode off. Every server that a test starts would then compile afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# No test needs the system's certificates, which aiohttp would read at each server's start.
os.environ["SSL_CERT_FILE"] = os.devnull

# For the processes that tests start, the game's own server among them.
_ROOT = Path(__file__).parents[1]
os.environ["PYTHONPATH"] = os.pathsep.join([str(_ROOT), str(_ROOT / "server")])

# In those processes too, a deprecation in our code is an error. The variable takes no patterns.
_OUR_MODULES = ["__main__"] + [
    ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
    for package in (_ROOT / "hitblow", _ROOT / "server" / "hitblow_server", _ROOT / "scripts")
    for path in package.rglob("*.py")
]
os.environ["PYTHONWARNINGS"] = ",".join(f"error::DeprecationWarning:{m}" for m in _OUR_MODULES)

pytest_plugins = ["tests.games", "tests.friends", "tests.tunnels"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Twice as many as there are cores, since tests often wait for a server or a browser."""
    return 2 * (os.cpu_count() or 1)


def pytest_collection_finish():
    """Spares the garbage collector from going through every module and test again and again."""
    gc.freeze()


def pytest_addoption(parser):
    parser.addoption("--renew-pictures", action="store_true", help="retake tests/ui/pictures")


@pytest.fixture(autouse=True)
def _away_from_the_users_data(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))  # it may name Documents
    monkeypatch.setenv("XDG_DOCUMENTS_DIR", str(tmp_path))
    monkeypatch.setenv("WIN_PD_OVERRIDE_PERSONAL", str(tmp_path))


@pytest.fixture(autouse=True)
def _hosting_by_forking(request, monkeypatch):
    if CAN_FORK and not request.node.get_closest_marker("unforked"):
        monkeypatch.setattr("hitblow.play.online.host.start_child", partial(Forked, "-m"))


@pytest.fixture(autouse=True)
def _in_english():
    yield
    speak(ENGLISH)


@pytest.fixture
def lenient_binding(monkeypatch):
    """As on Windows and macOS, 0.0.0.0 can be bound at any port. It lists the ports so bound.

    Only loopback is really bound, and the machine seems to have no other address.
    """
    ports, create_server = [], socket.create_server

    def bind(address, **options):
        if address[0] == "0.0.0.0":
            ports.append(address[1])
            address = "127.0.0.1", 0
        return create_server(address, **options)

    monkeypatch.setattr(socket, "create_server", bind)
    loopback = ifaddr.Adapter("lo", "lo", [ifaddr.IP("127.0.0.1", 8, "lo")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [loopback])
    return ports


@pytest.fixture
def spare_port():
    with reserved_port() as port:
        yield port


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rooms") / "rooms.sqlite3") as running:
        yield running
