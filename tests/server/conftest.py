import pytest

from tests.serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Shared by a file's tests, none of which may make it log a fault."""
    with Server(tmp_path_factory.mktemp("server") / "rooms.db") as server:
        yield server
    assert [line for line in server.log.splitlines()[1:] if " INFO room " not in line] == []


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "rooms.db") as server:
        yield server
