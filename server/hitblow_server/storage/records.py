"""The JSON in which both stores keep a record. A new kind of record is added to `_Kinds`."""

import logging

import msgspec

from hitblow.protocol import Error
from hitblow_server.duel.room import Room
from hitblow_server.race.race import Race
from hitblow_server.rooms.record import Gone, Record
from hitblow_server.rooms.store import StoreError

log = logging.getLogger(__name__)

FORMAT_VERSION = 2

_Kinds = Room | Race | Gone
"""Each has its own tag, which is stored as `type`."""

encode_record = msgspec.json.Encoder().encode
decode_record = msgspec.json.Decoder[_Kinds](_Kinds).decode


def newer_format(version: int) -> StoreError:
    return StoreError(f"a newer version wrote it (format {version}); it was left alone")


def read_record(room_code: str, version: int, text: str | bytes) -> Record:
    """A damaged record reads as one that is gone, and is due to be deleted."""
    try:
        return decode_record(text)
    except (msgspec.DecodeError, UnicodeDecodeError):
        log.warning("room %s is damaged, and counts as gone", room_code)
        return Gone(room_code, version, Error.NO_ROOM, expires_at=0)
