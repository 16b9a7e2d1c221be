"""Reads links and server addresses the way that people send and type them."""

import re
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from hitblow.play.typed import has_syllables, readings, spellings
from hitblow.problems import Problem, Why
from hitblow.protocol import ROOM_ALPHABET, ROOM_LENGTH

_HOST = r"(?:\[[0-9a-f:.]+\]|[a-z0-9][a-z0-9._-]*)(?::[0-9]+)?"
_FLAGS = re.IGNORECASE | re.ASCII
_WITH_SCHEME = re.compile(rf"(https?://{_HOST})/r/([a-z0-9]*)", _FLAGS)
_WITHOUT_SCHEME = re.compile(rf"({_HOST})/r/([a-z0-9]*)", _FLAGS)
_NEARLY_A_CODE = re.compile(rf"[a-z0-9]{{{ROOM_LENGTH - 2},{ROOM_LENGTH + 2}}}", _FLAGS)
_LONGEST = 4000


class BadLink(Problem, ValueError):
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
    if has_syllables(text):  # a wrong guess at their spelling would lead to a stranger's server
        raise BadLink(Why.NO_ADDRESS)
    text = next(iter(spellings(text[:_LONGEST])), "").strip('"/.').lower()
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
    faults = []
    for reading in readings(text[:_LONGEST]):
        try:
            # Mail filters wrap a link inside one of their own.
            return _find_invite(unquote(reading), server)
        except BadLink as fault:
            faults.append(fault)
    raise next((fault for fault in faults if fault.why is not Why.NO_LINK), faults[0])


def _find_invite(text: str, server: str) -> Invite:
    links = _WITH_SCHEME.findall(text) or _WITHOUT_SCHEME.findall(text)
    if links:
        origin, code = next((link for link in links if len(link[1]) == ROOM_LENGTH), links[0])
        seat = re.search(rf"/[rR]/{code}/?#(?:seat=([\w-]*)|s(?:ea?t?)?$)", text, re.ASCII)
        if seat and not 22 <= len(seat[1] or "") <= 64:
            raise BadLink(Why.SEAT_LINK_CUT)
        return Invite(read_server(origin), _room_code(code), seat[1] if seat else "")
    code = _bare_code(text)
    if not server:
        raise BadLink(Why.NO_SERVER)
    return Invite(server, _room_code(code))


def _bare_code(text: str) -> str:
    announced = re.sub(r"(?ais).*\b(?:room|code)\b(?: is\b)?\W*", "", text)
    # Japanese has no spaces, so any run of Latin letters in it may be the code.
    in_prose = has_syllables(text) and "・r・" not in text.lower()
    runs = re.split(r"(?a)[^\w\s-]+", text) if in_prose else []
    codes = [re.sub(r"[\s-]", "", run.strip("\"'“”.!")) for run in (announced, *runs)]
    near = [code for code in codes if _NEARLY_A_CODE.fullmatch(code)]
    if not near:
        raise BadLink(Why.NO_LINK)
    return min(near, key=lambda code: (len(code) != ROOM_LENGTH, _strays(code)))


def _strays(code: str) -> int:
    return sum(sign not in ROOM_ALPHABET for sign in code.upper())


def _room_code(code: str) -> str:
    code = code.upper()
    if len(code) != ROOM_LENGTH:
        raise BadLink(Why.ROOM_CODE_LENGTH, wanted=ROOM_LENGTH, length=len(code))
    for sign in code:
        if sign not in ROOM_ALPHABET:
            raise BadLink(Why.ROOM_CODE_MISTYPED, sign=sign)
    return code
