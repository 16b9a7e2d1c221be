"""The few words that a browser shows without the page's scripts, which translate the rest."""

import html
import json
import re

from aiohttp import web

from hitblow.language import catalogue, first_known, languages

_NO_SCRIPT = re.compile("(?<=<noscript>)[^<]+")
_WHILE_LOADING = re.compile("data-words>([^<]+)")


def with_early_words(request: web.Request, page: str) -> str:
    """Each line of the loading screen also gets every translation, for page/loader.js."""

    def loading_line(found: re.Match[str]) -> str:
        words = {language: catalogue(language).gettext(found[1]) for language in languages()}
        attribute = html.escape(json.dumps(words, ensure_ascii=False))
        return f'data-words="{attribute}">{html.escape(translated(request, found[1]))}'

    page = _NO_SCRIPT.sub(lambda found: translated(request, found[0]), page)
    return _WHILE_LOADING.sub(loading_line, page)


def translated(request: web.Request, message: str) -> str:
    """The message in the browser's language. The best comes first, whatever the weights."""
    tags = re.findall(r"(?:^|,) *(([a-z]+)(?:-\w+)?)", request.headers.get("Accept-Language", ""))
    wanted = []
    for with_region, language in tags:
        wanted += [with_region.replace("-", "_"), language]
    return catalogue(first_known(wanted)).gettext(message)
