"""Bring every catalogue up to date with the code, and compile it for the game and the page.

`python -m scripts.build.catalogues fr` begins a catalogue for another language too.
"""

import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from hitblow.language import LOCALES

ROOT = Path(__file__).parents[2]
SERVER = ROOT / "server" / "hitblow_server"
PAGE_WORDS = SERVER / "page" / "words"
_CALLS = {"tr": (1,), "trn": (1, 2), "marked": (1,)}
_METHODS = {".py": "python", ".js": "javascript"}


def template() -> Catalog:
    """Every message in the code. Lines are left out, so that an edit elsewhere changes nothing."""
    found = Catalog(project="Hit and Blow", charset="utf-8")
    folders = ROOT / "hitblow", SERVER, ROOT / "scripts" / "package"
    files = [file for folder in folders for file in folder.rglob("*")]
    for path in sorted(file.relative_to(ROOT).as_posix() for file in files):
        if method := _METHODS.get(Path(path).suffix):
            source = BytesIO((ROOT / path).read_bytes())
            with redirect_stderr(StringIO()):  # Babel mistakes an f-string in a blank for a message
                calls = list(extract(method, source, _CALLS, ["Translators:"]))
            for _, message, comments, _ in calls:
                found.add(message, locations=[(path, 0)], auto_comments=comments)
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
