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
"""No more of a pasted text is read."""
_TOKEN_LENGTHS = range(22, 65)
_HTTPS_PORT = 443


class BadLink(Problem, ValueError):
    """The text holds no usable link or address."""


class Invite(NamedTuple):
    """What a link says: where a room is, and its code."""

    server: str
    room: str
    token: str = ""
    """Only in a private link to one's own seat."""

    @property
    def link(self) -> str:
        link = f"{self.server}/r/{self.room}"
        return f"{link}#seat={self.token}" if self.token else link

    def __repr__(self) -> str:
        return f"Invite({self.server}, {self.room})"  # so that no log can show the token


def read_server(text: str) -> str:
    """An address as `scheme://host[:port]`."""
    if has_syllables(text):  # a wrong guess at their spelling would lead to a stranger's server
        raise BadLink(Why.NO_ADDRESS)
    likeliest_spelling = next(iter(spellings(text[:_LONGEST])), "")
    address = likeliest_spelling.strip('"/.').lower()
    found = re.fullmatch(rf"(?:(https?)://)?({_HOST})(?:/r/\w+)?", address, _FLAGS)
    if not found:
        raise BadLink(Why.NO_ADDRESS)
    scheme, host_and_port = found.groups()
    try:
        parts = urlsplit(f"//{host_and_port}")
        port = parts.port  # raises if it is out of range
        host = parts.hostname or ""
        host.encode("idna")  # raises if no computer could have this name
    except ValueError:
        raise BadLink(Why.BAD_ADDRESS) from None
    return f"{scheme or _likely_scheme(host, port)}://{host_and_port}"


def _likely_scheme(host: str, port: int | None) -> str:
    """Only a public name on the usual port is likely to have a certificate."""
    is_local_name = "." not in host or host.endswith(".local")
    is_ip_address = host.replace(".", "").isdigit()
    if is_local_name or is_ip_address or port not in (None, _HTTPS_PORT):
        return "http"
    return "https"


def read_invite(text: str, server: str = "") -> Invite:
    """Find the link in `text`. A bare room code is taken to be on `server`."""
    faults = []
    for reading in readings(text[:_LONGEST]):
        try:
            # Mail filters wrap a link inside one of their own.
            return _find_invite(unquote(reading), server)
        except BadLink as fault:
            faults.append(fault)
    specific = [fault for fault in faults if fault.why is not Why.NO_LINK]
    raise (specific or faults)[0]


def _find_invite(text: str, server: str) -> Invite:
    links = _WITH_SCHEME.findall(text) or _WITHOUT_SCHEME.findall(text)
    if links:
        whole_links = [(origin, code) for origin, code in links if len(code) == ROOM_LENGTH]
        origin, code = (whole_links or links)[0]
        token = _seat_token(text, code)
        return Invite(read_server(origin), _room_code(code), token)
    code = _bare_code(text)
    if not server:
        raise BadLink(Why.NO_SERVER)
    return Invite(server, _room_code(code))


def _seat_token(text: str, code: str) -> str:
    """The token in a private link to this room, or "" if the link is an ordinary one."""
    cut_short = r"s(?:ea?t?)?$"  # the text ends partway through the word "seat"
    found = re.search(rf"/[rR]/{code}/?#(?:seat=([\w-]*)|{cut_short})", text, re.ASCII)
    if not found:
        return ""
    token = found[1] or ""
    if len(token) not in _TOKEN_LENGTHS:
        raise BadLink(Why.SEAT_LINK_CUT)
    return token


def _bare_code(text: str) -> str:
    """The part of a text with no link that is most like a room code."""
    after_the_word_code = re.sub(r"(?ais).*\b(?:room|code)\b(?: is\b)?\W*", "", text)
    pieces = [after_the_word_code]
    # Japanese has no spaces, so any run of Latin letters in it may be the code.
    is_mangled_link = "・r・" in text.lower()  # an input method types "・" for "/"
    if has_syllables(text) and not is_mangled_link:
        pieces += re.split(r"(?a)[^\w\s-]+", text)
    codes = [re.sub(r"[\s-]", "", piece.strip("\"'“”.!")) for piece in pieces]
    near = [code for code in codes if _NEARLY_A_CODE.fullmatch(code)]
    if not near:
        raise BadLink(Why.NO_LINK)
    return min(near, key=_unlikeness)


def _unlikeness(code: str) -> tuple[bool, int]:
    """A wrong length counts for more than any number of signs that no room code has."""
    strays = sum(sign not in ROOM_ALPHABET for sign in code.upper())
    return len(code) != ROOM_LENGTH, strays


def _room_code(code: str) -> str:
    code = code.upper()
    if len(code) != ROOM_LENGTH:
        raise BadLink(Why.ROOM_CODE_LENGTH, wanted=ROOM_LENGTH, length=len(code))
    for sign in code:
        if sign not in ROOM_ALPHABET:
            raise BadLink(Why.ROOM_CODE_MISTYPED, sign=sign)
    return code
