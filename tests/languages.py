"""A made-up language, 40% longer than English. It has no plain letter, so what it missed shows."""

import re
from gettext import NullTranslations
from itertools import cycle
from string import ascii_letters

from scripts.driver import Driver

MADE_UP = "xx"
LETTERS = "áƀçďéƒĝĥíĵķĺɱñóþɋŕšţúʋŵχýžÁɃÇĎÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚƲŴΧÝŽ"
_ACCENTED = str.maketrans(ascii_letters, LETTERS)
_UNDONE = str.maketrans(LETTERS, ascii_letters, "ø")


def made_up(message):
    """Words grow, as they do in a real language."""
    fillers = cycle(["", "ø", "", "ø", ""])

    def grown(words):
        return re.sub("[A-Za-z]", lambda letter: letter[0] + next(fillers), words)

    parts = re.split(r"(\{.*?\})", message)
    parts[::2] = [grown(words).translate(_ACCENTED) for words in parts[::2]]
    return "".join(parts)


def understood(text):
    return text.translate(_UNDONE)


class MadeUp(NullTranslations):
    """Like a real catalogue, it has only the messages that were found in the code."""

    def __init__(self, known):
        super().__init__()
        self._known = known

    def gettext(self, message):
        return made_up(message) if message in self._known and message != "English" else message

    def ngettext(self, one, many, count):
        message = one if count == 1 else many
        return made_up(message) if one in self._known else message


class Foreigner(Driver):
    """Plays in that language, and reads it as English."""

    def __init__(self, *arguments):
        super().__init__(*arguments, language=MADE_UP)

    def read(self, text):
        return understood(super().read(text))
