"""The JSON in which both stores keep a record. A new kind of record is added to `_Kinds`."""

import logging
from collections import OrderedDict

import msgspec

from hitblow.protocol import Error
from hitblow_server.duel.room import Room
from hitblow_server.race.race import Race
from hitblow_server.rooms.record import Gone, Record
from hitblow_server.rooms.store import StoreError

log = logging.getLogger(__name__)

FORMAT_VERSION = 2
_ROOMS_REMEMBERED = 256

_Kinds = Room | Race | Gone
"""Each has its own tag, which is stored as `type`."""

encode_record = msgspec.json.Encoder().encode
decode_record = msgspec.json.Decoder[_Kinds](_Kinds).decode


def newer_format(version: int) -> StoreError:
    return StoreError(f"a newer version wrote it (format {version}); it was left alone")


class RecordCodec:
    """Turns a store's records into JSON and back.

    Reading a hundred racers takes longer than playing a guess. So it remembers the records that it
    met last, and does not read the same text twice.
    """

    def __init__(self) -> None:
        self._latest: OrderedDict[str, tuple[bytes, Record]] = OrderedDict()

    def write(self, record: Record) -> bytes:
        text = encode_record(record)
        self._remember(text, record)
        return text

    def read(self, room_code: str, version: int, text: bytes) -> Record:
        """A damaged record reads as one that is gone, and is due to be deleted."""
        if room_code in self._latest:
            known_text, known_record = self._latest[room_code]
            if known_text == text:
                return known_record
        try:
            record = decode_record(text)
        except (msgspec.DecodeError, UnicodeDecodeError):
            log.warning("room %s is damaged, and counts as gone", room_code)
            return Gone(room_code, version, Error.NO_ROOM, expires_at=0)
        self._remember(text, record)
        return record

    def _remember(self, text: bytes, record: Record) -> None:
        self._latest[record.code] = text, record
        self._latest.move_to_end(record.code)
        if len(self._latest) > _ROOMS_REMEMBERED:
            self._latest.popitem(last=False)
