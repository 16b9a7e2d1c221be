import pytest
from redis import Redis

from scripts.bench.trials.processes import RedisServer
from tests.needs import program
from tests.serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Shared by a file's tests, none of which may make it log a fault."""
    with Server(tmp_path_factory.mktemp("server") / "rooms.db") as server:
        yield server
    expected = (" INFO room ", " refused: ")
    assert [
        line for line in server.log.splitlines()[1:] if not any(map(line.count, expected))
    ] == []


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "rooms.db") as server:
        yield server


@pytest.fixture
def redis_server(tmp_path):
    with RedisServer(program("redis-server"), tmp_path) as server:
        yield server


@pytest.fixture
def redis(redis_server):
    with Redis.from_url(redis_server.url, decode_responses=True) as client:
        yield client
