"""The few words that a browser shows without the page's scripts, which translate the rest."""

import re

from aiohttp import web

from hitblow.language import catalogue, first_known


def translated(request: web.Request, message: str) -> str:
    """Browsers list their languages best first, so the weights are not read."""
    tags = re.findall(r"(?:^|,) *(([a-z]+)(?:-\w+)?)", request.headers.get("Accept-Language", ""))
    wanted = (code.replace("-", "_") for tag in tags for code in tag)
    return catalogue(first_known(wanted)).gettext(message)
