"""Which names a racer may have."""

from functools import cache
from pathlib import Path
from unicodedata import category, normalize

from hitblow.language import marked
from hitblow.protocol import Error
from hitblow.race.tuning import NAME_LENGTH
from hitblow_server.rooms.refusal import Refusal

SIGNS_FILE = Path(__file__).with_name("name_signs.txt")
"""What the big screen's fonts can draw. `python -m scripts.build.name_signs` writes it."""

_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Cs", "Co", "Mn", "Me", "Zl", "Zp")
"""Controls, those for right-to-left text among them, and marks that have no letter to sit on."""

_EMPTY = marked("A name needs at least one character.")
_TOO_LONG = marked("A name has at most {length} characters.")
_INVISIBLE = marked("A name cannot have control characters or invisible signs.")
_NOT_IN_THE_FONTS = marked("The big screen cannot show {sign}. Write your name without it.")


def read_name(typed: str) -> str:
    """The name in its usual width, with single spaces. Raises Refusal."""
    name = normalize("NFKC", typed)
    for sign in name:
        if category(sign) in _INVISIBLE_CATEGORIES:
            raise Refusal(Error.BAD_NAME, _INVISIBLE)
        if sign != " " and sign not in allowed_signs():
            raise Refusal(Error.BAD_NAME, _NOT_IN_THE_FONTS, sign=sign)
    name = " ".join(name.split())
    if not name:
        raise Refusal(Error.BAD_NAME, _EMPTY)
    if len(name) > NAME_LENGTH:
        raise Refusal(Error.BAD_NAME, _TOO_LONG, length=NAME_LENGTH)
    return name


@cache
def allowed_signs() -> frozenset[str]:
    return frozenset(SIGNS_FILE.read_text("utf-8").replace("\n", ""))
