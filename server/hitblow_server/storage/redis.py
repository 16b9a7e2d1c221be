"""Rooms in Redis, for several processes. Each write is one script, so it is atomic."""

from collections.abc import Awaitable
from typing import Any, Self

import msgspec
from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import RedisError

from hitblow_server.rooms.record import Gone, LiveRecord, Record
from hitblow_server.rooms.store import Lease, StoreError
from hitblow_server.storage.records import FORMAT_VERSION, RecordCodec, newer_format
from hitblow_server.storage.redis_url import RedisUrl

PATIENCE_SECONDS = 2
_CONNECTIONS = 32
_BATCH = 500

_FORMAT = "hitblow:format"
_ROOM = "hitblow:room:"
_MAKERS = "hitblow:makers"
_EXPIRY = "hitblow:expiry"
_LEASES = "hitblow:leases"
_UP_SINCE = "hitblow:up_since"

_ADD = f"""
local code, version, maker, expires_at, record, most = unpack(ARGV)
if redis.call('EXISTS', KEYS[1]) == 1 or redis.call('HEXISTS', '{_MAKERS}', maker) == 1
    or redis.call('HLEN', '{_MAKERS}') >= tonumber(most) then return 0 end
redis.call('HSET', KEYS[1], 'version', version, 'maker', maker, 'record', record)
redis.call('HSET', '{_MAKERS}', maker, code)
redis.call('ZADD', '{_EXPIRY}', expires_at, code)
redis.call('SETNX', '{_FORMAT}', {FORMAT_VERSION})  -- Redis may have restarted empty
return 1
"""
_SWAP = f"""
local code, expected, kind, version, expires_at, record = unpack(ARGV)
local found, maker = unpack(redis.call('HMGET', KEYS[1], 'version', 'maker'))
if found ~= expected then return 0 end
if kind == 'nothing' then
    redis.call('DEL', KEYS[1])
    redis.call('ZREM', '{_EXPIRY}', code)
else
    redis.call('HSET', KEYS[1], 'version', version, 'record', record)
    redis.call('ZADD', '{_EXPIRY}', expires_at, code)
end
if maker and kind ~= 'live' then
    redis.call('HDEL', KEYS[1], 'maker')
    redis.call('HDEL', '{_MAKERS}', maker)
end
return 1
"""
# One string each way: the client library takes far longer over a list.
_VERSIONS = f"""
local versions = {{}}
for code in string.gmatch(ARGV[1], '%S+') do
    versions[#versions + 1] = redis.call('HGET', '{_ROOM}' .. code, 'version') or 0
end
return table.concat(versions, ' ')
"""


class RedisStore:
    """The `Store` that processes on several computers share. Its methods are explained there."""

    kind = "redis"

    def __init__(self, url: RedisUrl) -> None:
        self._url = url
        self._codec = RecordCodec()
        pool = BlockingConnectionPool.from_url(
            url.text,
            password=url.password,
            protocol=2,
            max_connections=_CONNECTIONS,
            timeout=PATIENCE_SECONDS,
            socket_timeout=PATIENCE_SECONDS,
            socket_connect_timeout=PATIENCE_SECONDS,
        )
        self._redis: Any = Redis.from_pool(pool)
        self._add = self._redis.register_script(_ADD)
        self._swap = self._redis.register_script(_SWAP)
        self._versions = self._redis.register_script(_VERSIONS)

    @classmethod
    async def open(cls, url: RedisUrl) -> Self:
        try:
            store = cls(url)
            try:
                await store._check_format()
            except BaseException:
                await store.close()
                raise
        except (TypeError, ValueError):
            raise StoreError("the options after its ? are not valid") from None
        return store

    async def _check_format(self) -> None:
        await self._ask(self._redis.setnx(_FORMAT, FORMAT_VERSION))
        version = await self._ask(self._redis.get(_FORMAT))
        if not version.isdigit():
            raise StoreError(f"some other program uses the key {_FORMAT}")
        if int(version) > FORMAT_VERSION:
            raise newer_format(int(version))
        if int(version) < FORMAT_VERSION:  # its records are read as they are
            await self._ask(self._redis.set(_FORMAT, FORMAT_VERSION))

    async def load(self, room_code: str) -> Record | None:
        version, text = await self._ask(self._redis.hmget(_ROOM + room_code, "version", "record"))
        if version is None:
            return None
        return self._codec.read(room_code, int(version), text or b"")

    async def versions(self, room_codes: list[str]) -> list[int]:
        text = await self._ask(self._versions(args=[" ".join(room_codes)]))
        return [int(version) for version in text.split()]

    async def made_by(self, token_hash: str) -> str | None:
        room_code = await self._ask(self._redis.hget(_MAKERS, token_hash))
        return room_code.decode() if room_code else None

    async def count(self) -> int:
        return int(await self._ask(self._redis.hlen(_MAKERS)))

    async def add(self, record: LiveRecord, most: int) -> bool:
        text = self._codec.write(record)
        values: list[Any] = [
            record.code,
            record.version,
            record.maker,
            record.expires_at,
            text,
            most,
        ]
        return bool(await self._ask(self._add(keys=[_ROOM + record.code], args=values)))

    async def swap(self, before: Record, after: Record | None) -> bool:
        values: list[Any] = [before.code, before.version]
        if after is None:
            values.append("nothing")
        else:
            kind = "gone" if isinstance(after, Gone) else "live"
            values += [kind, after.version, after.expires_at, self._codec.write(after)]
        return bool(await self._ask(self._swap(keys=[_ROOM + before.code], args=values)))

    async def due(self, now: float, limit: int) -> list[str]:
        room_codes = await self._ask(
            self._redis.zrangebyscore(_EXPIRY, "-inf", now, start=0, num=limit)
        )
        return [room_code.decode() for room_code in room_codes]

    async def renew_lease(self, server: str, now: float, until: float) -> bool:
        lease = msgspec.json.encode([now, until])
        is_new = await self._ask(self._redis.hset(_LEASES, server, lease))
        return not is_new

    async def leases(self) -> list[Lease]:
        stored = await self._ask(self._redis.hgetall(_LEASES))
        leases = []
        for server, times in stored.items():
            seen_at, lapses_at = msgspec.json.decode(times, type=tuple[float, float])
            leases.append(Lease(server.decode(), seen_at, lapses_at))
        return leases

    async def drop_lease(self, server: str) -> None:
        await self._ask(self._redis.hdel(_LEASES, server))

    async def up_since(self) -> float:
        return float(await self._ask(self._redis.get(_UP_SINCE)) or 0)

    async def set_up_since(self, now: float) -> None:
        await self._ask(self._redis.set(_UP_SINCE, now))

    async def served_by(self, server: str) -> list[str]:
        # A scan: it runs once for each stopped process, while an index would slow every join.
        live = [room_code.decode() for room_code in await self._ask(self._redis.hvals(_MAKERS))]
        name = msgspec.json.encode(server)
        served = []
        for start in range(0, len(live), _BATCH):
            batch = live[start : start + _BATCH]
            pipeline = self._redis.pipeline(transaction=False)
            for room_code in batch:
                pipeline.hget(_ROOM + room_code, "record")
            records = zip(batch, await self._ask(pipeline.execute()), strict=True)
            served += [room_code for room_code, record in records if record and name in record]
        return served

    async def close(self) -> None:
        await self._redis.aclose()

    async def _ask(self, request: Awaitable[Any]) -> Any:
        try:
            return await request
        except (RedisError, OSError) as error:
            raise StoreError(self._url.explain(error)) from None
