"""Reads links and server addresses the way that people send and type them."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from hitblow.objections import Objection, Why
from hitblow.protocol import ROOM_ALPHABET, ROOM_LENGTH

_HOST = r"(?:\[[0-9a-f:.]+\]|[a-z0-9][a-z0-9._-]*)(?::[0-9]+)?"
_FLAGS = re.IGNORECASE | re.ASCII
_WITH_SCHEME = re.compile(rf"(https?://{_HOST})/r/([a-z0-9]*)", _FLAGS)
_WITHOUT_SCHEME = re.compile(rf"({_HOST})/r/([a-z0-9]*)", _FLAGS)
_LONGEST = 4000


class BadLink(Objection, ValueError):
    pass


class Invite(NamedTuple):
    server: str
    room: str
    token: str = ""
    """Only in a private link to one's own seat."""

    @property
    def link(self) -> str:
        return f"{self.server}/r/{self.room}" + (self.token and f"#seat={self.token}")

    def __repr__(self) -> str:
        return f"Invite({self.server}, {self.room})"


def read_server(text: str) -> str:
    """An address as `scheme://host[:port]`."""
    text = _tidy(text).rstrip("/").lower()
    found = re.fullmatch(rf"(?:(https?)://)?({_HOST})(?:/r/\w+)?", text, _FLAGS)
    if not found:
        raise BadLink(Why.NO_ADDRESS)
    try:
        parts = urlsplit(f"//{found[2]}")
        host, port = parts.hostname or "", parts.port
        host.encode("idna")
    except ValueError:
        raise BadLink(Why.BAD_ADDRESS) from None
    local = "." not in host or host.endswith(".local") or host.replace(".", "").isdigit()
    scheme = found[1] or ("http" if local or port not in (None, 443) else "https")
    return f"{scheme}://{found[2]}"


def read_invite(text: str, server: str = "") -> Invite:
    """Find the link in `text`. A bare room code is taken to be on `server`."""
    text = unquote(_tidy(text))  # mail filters wrap a link inside one of their own
    links = _WITH_SCHEME.findall(text) or _WITHOUT_SCHEME.findall(text)
    if links:
        origin, code = next((link for link in links if len(link[1]) == ROOM_LENGTH), links[0])
        seat = re.search(rf"/[rR]/{code}/?#(?:seat=([\w-]*)|s(?:ea?t?)?$)", text, re.ASCII)
        if seat and not 22 <= len(seat[1] or "") <= 64:
            raise BadLink(Why.SEAT_LINK_CUT)
        return Invite(read_server(origin), _room_code(code), seat[1] if seat else "")
    announced = re.sub(r"(?is).*\b(?:room|code)\b(?: is\b)?\W*", "", text)
    code = re.sub(r"[\s-]", "", announced.strip("\"'“”.!"))
    if not (code.isalnum() and abs(len(code) - ROOM_LENGTH) <= 2):
        raise BadLink(Why.NO_LINK)
    if not server:
        raise BadLink(Why.NO_SERVER)
    return Invite(server, _room_code(code))


def read_new_address(text: str, room: str) -> Invite:
    """A new link to a room that is known, or only its new address."""
    if "/r/" in unquote(_tidy(text)).lower() or not re.search(r"[.:]\w", _tidy(text)):
        return read_invite(text)
    return Invite(read_server(text), room)


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text[:_LONGEST])
    return "".join(sign for sign in text if unicodedata.category(sign) != "Cf").strip()


def _room_code(code: str) -> str:
    code = code.upper()
    if len(code) != ROOM_LENGTH:
        raise BadLink(Why.ROOM_CODE_LENGTH, wanted=ROOM_LENGTH, length=len(code))
    for sign in code:
        if sign not in ROOM_ALPHABET:
            raise BadLink(Why.ROOM_CODE_MISTYPED, sign=sign)
    return code
