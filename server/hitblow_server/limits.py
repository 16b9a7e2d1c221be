"""What one client, one address and all of them together may ask of the server."""

from dataclasses import dataclass, field


def _limit(default: int, meaning: str, least: int = 1) -> int:
    return field(default=default, metadata={"help": meaning, "least": least})


@dataclass(frozen=True)
class Limits:
    """Each field is a flag. The defaults leave room for a class of 60 behind one address."""

    message_bytes: int = _limit(4096, "the size of a message from a client", least=512)
    commands_per_second: int = _limit(20, "for each connection, which may save up 5 seconds' worth")
    connections_per_address: int = _limit(256, "players connected at once")
    rooms_per_hour: int = _limit(300, "new rooms from each address")
    failed_joins_per_minute: int = _limit(120, "unknown room codes from each address")
    rooms: int = _limit(20_000, "rooms in all")
    connect_seconds: int = _limit(20, "the time a socket has to finish connecting")
    unsent_bytes: int = _limit(65_536, "data held for a client that is not reading", least=4096)


HOSTED_LIMITS = Limits(rooms_per_hour=20, failed_joins_per_minute=60, rooms=200, connect_seconds=10)
"""For a game's own server. A roomful may reach it from one address, but few rooms are made."""
