"""Bring every catalogue up to date with the code, and compile it for the game and the page.

`python -m scripts.build.catalogues fr` begins a catalogue for another language too.
"""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from gettext import c2py
from html.parser import HTMLParser
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from hitblow.language import ENGLISH, LOCALES
from hitblow.problems import Why
from hitblow.ui.drawing.phrases import phrases

ROOT = Path(__file__).parents[2]
SERVER = ROOT / "server" / "hitblow_server"
PAGE_WORDS = SERVER / "page" / "words"
_GENERATED = SERVER / "page" / "built", SERVER / "page" / "vendor"
_CALLS = {"tr": (1,), "trn": (1, 2), "marked": (1,)}
_METHODS = {".py": "python", ".js": "javascript"}


class _FixedText(HTMLParser):
    """The messages in a page: the same text that page/language/language-choice.js translates."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.messages: list[str] = []
        self._skipped_tag = ""
        self.feed(html[html.index("<body") :])

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if ("translate", "no") in attrs:
            self._skipped_tag = tag
        for name, value in attrs:
            if name in ("aria-label", "alt", "placeholder", "title"):
                self.handle_data(value or "")

    def handle_endtag(self, tag: str) -> None:
        if tag == self._skipped_tag:
            self._skipped_tag = ""

    def handle_data(self, data: str) -> None:
        if not self._skipped_tag and re.search("[A-Za-z]", data):
            self.messages.append(" ".join(data.split()))


def template() -> Catalog:
    """Every message in the code. Lines are left out, so that an edit elsewhere changes nothing."""
    found = Catalog(project="Hit and Blow", charset="utf-8")
    folders = ROOT / "hitblow", SERVER, ROOT / "scripts" / "package"
    files = [file for folder in folders for file in folder.rglob("*")]
    files = [file for file in files if file.parent not in _GENERATED]
    for path in sorted(file.relative_to(ROOT).as_posix() for file in files):
        if method := _METHODS.get(Path(path).suffix):
            source = BytesIO((ROOT / path).read_bytes())
            with redirect_stderr(StringIO()):  # Babel mistakes an f-string in a blank for a message
                calls = list(extract(method, source, _CALLS, ["Translators:"]))
            for _, message, comments, _ in calls:
                found.add(message, locations=[(path, 0)], auto_comments=comments)
        elif path.endswith(".html"):
            for text in _FixedText((ROOT / path).read_text("utf-8")).messages:
                found.add(text, locations=[(path, 0)])
    return found


def read(language: str) -> Catalog:
    with (LOCALES / f"{language}.po").open("rb") as file:
        return read_po(file)


def built(language: str, catalogue: Catalog, messages: Catalog) -> Iterator[tuple[Path, bytes]]:
    """Each of a language's files, and what it should hold."""
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    source, compiled = BytesIO(), BytesIO()
    write_po(source, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    write_mo(compiled, catalogue)
    yield LOCALES / f"{language}.po", source.getvalue()
    yield LOCALES / f"{language}.mo", compiled.getvalue()
    yield PAGE_WORDS / f"{language}.json", page_words(catalogue).encode()
    others = {file.stem: read(file.stem) for file in LOCALES.glob("*.po") if file.stem != language}
    yield PAGE_WORDS / "languages.js", page_languages(others | {language: catalogue}).encode()


def page_words(catalogue: Catalog) -> str:
    """What the page's language.js reads: the server's messages, and the refusals it passes on."""
    rules = "".join(file.read_text("utf-8") for file in (ROOT / "hitblow" / "rules").glob("*.py"))
    refusals = {Why[name].value for name in re.findall(r"\bWhy\.(\w+)", rules)}
    messages: dict[str, object] = {}
    for message in catalogue:
        on_the_page = any(path.startswith("server/") for path, _ in message.locations)
        if message.fuzzy or not message.string or not (on_the_page or message.id in refusals):
            continue
        if isinstance(message.string, str):
            messages[str(message.id)] = _breakable(message.string)
        elif all(message.string):
            messages[message.id[0]] = dict(enumerate(map(_breakable, message.string)))
    forms = "".join(map(str, map(c2py(catalogue.plural_expr), range(200))))
    words = {"forms": forms, "messages": dict(sorted(messages.items()))}
    return json.dumps(words, ensure_ascii=False, indent=2) + "\n"


def page_languages(catalogues: dict[str, Catalog]) -> str:
    names = [(ENGLISH, "English")]
    for language, catalogue in sorted(catalogues.items()):
        names.append((language, str(catalogue["English"].string or language)))
    lines = "".join(f"  {json.dumps(name, ensure_ascii=False)},\n" for name in names)
    return f"// Written by scripts/build/catalogues.py.\n\nexport const LANGUAGES = [\n{lines}];\n"


def _breakable(text: str) -> str:
    """Only Chrome can find Japanese phrases by itself, so a zero-width space parts them."""
    return "\u200b".join(phrases(text)).replace(" \u200b", " ")


def main() -> None:
    messages = template()
    catalogues = {file.stem: read(file.stem) for file in LOCALES.glob("*.po")}
    for language in sys.argv[1:]:
        catalogues.setdefault(language, Catalog(language, project="Hit and Blow", fuzzy=False))
    for language, catalogue in catalogues.items():
        for path, content in built(language, catalogue, messages):
            path.write_bytes(content)
        lacking = sum(not any(message.string or ()) for message in catalogue)
        print(f"{language}: {len(catalogue)} messages, of which {lacking} are not translated")


if __name__ == "__main__":
    main()
