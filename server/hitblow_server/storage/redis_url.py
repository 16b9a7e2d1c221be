"""A Redis address, which may hold a password that no message may show."""

import os
from urllib.parse import parse_qs, unquote, urlsplit

PASSWORD_VARIABLE = "HITBLOW_REDIS_PASSWORD"
"""For keeping the password out of the process list as well."""
_USUAL_PORT = 6379


class RedisUrl:
    """A checked Redis address. As a string it leaves out the password."""

    def __init__(self, text: str) -> None:
        """Raises ValueError, which does not quote the text."""
        try:
            parts = urlsplit(text)
            port = parts.port or _USUAL_PORT
            database = parts.path.removeprefix("/") or "0"
            # A stray @ means that part of the password has been read as the host.
            sound = database.isdecimal() and "@" not in parts.query + parts.fragment
            if parts.scheme not in ("redis", "rediss") or not parts.hostname or not sound:
                raise ValueError
        except ValueError:
            raise ValueError(
                "give a file, or a Redis address with a host and a percent-encoded password"
            ) from None
        self.text = text
        self.database = int(database)
        self.password = (
            unquote(parts.password or "")
            or parse_qs(parts.query).get("password", [""])[0]
            or os.environ.get(PASSWORD_VARIABLE)
        )
        host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
        self._shown = f"{parts.scheme}://{host}:{port}/{self.database}"

    def __repr__(self) -> str:
        return self._shown

    def explain(self, error: Exception) -> str:
        """The error's text, without the password or any stored data."""
        # Redis quotes the arguments of a command that it does not know.
        text = str(error).partition(", with args")[0] or type(error).__name__
        return text.replace(self.password, "***") if self.password else text
