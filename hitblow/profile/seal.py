"""A checksum in the header of a closed profile, since SQLite cannot see a changed value.

Outside WAL mode every writer advances the header's change counter. The seal names one count, so a
proper write voids it, and only damage breaks it.
"""

import zlib
from pathlib import Path

from hitblow.profile.schema import Damaged

_VERSION = 1
_SUMS = 1 << 20


def next_seal(content: bytes) -> int:
    """The `application_id` to write, as the very next change to this file."""
    return _label(content, ahead=1) * _SUMS + _checksum(content)


def sealed_sum(content: bytes) -> int | None:
    """The checksum that the header promises, if its seal still holds."""
    label, checksum = divmod(int.from_bytes(content[68:72]), _SUMS)
    return checksum if label == _label(content) and content[19] != 2 else None  # 2 is WAL mode


def verify(path: Path) -> bool:
    """Raise if the seal is broken. False if there is none. The file must not be open."""
    with path.open("rb", buffering=0) as file:
        header = file.read(100)
        if header[18:19] > b"\2":  # SQLite would call it read-only for ever
            raise Damaged
        if sealed_sum(header) is None:
            return False
        file.seek(0)
        if _checksum(file.read()) == sealed_sum(header):
            return True
        file.seek(0)
        if file.read(100) == header:  # or else another window opened it meanwhile
            raise Damaged
    return False


def _label(content: bytes, ahead: int = 0) -> int:
    return _VERSION << 10 | (int.from_bytes(content[24:28]) + ahead) % 1024


def _checksum(content: bytes) -> int:
    """Leaves out the header's counters and the seal, so that a true copy has the same sum."""
    header = content[:24] + content[28:40] + content[44:68]
    return zlib.crc32(memoryview(content)[100:], zlib.crc32(header)) % _SUMS
