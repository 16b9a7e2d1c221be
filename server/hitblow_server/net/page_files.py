"""The page's files: its sources, and the bundle that scripts/build/page.py makes of them."""

import gzip
import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from hitblow.system.paths import ASSETS, IN_A_CHECKOUT

PAGE = Path(__file__).parents[1] / "page"
BUILT = PAGE / "built"
MANIFEST = BUILT / "manifest.json"

# Named here because `mimetypes` trusts the Windows registry, which may call a script plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".otf": "font/otf",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".webp": "image/webp",
    ".woff": "font/woff",
}


@dataclass(frozen=True)
class BuiltFile:
    """A file of the bundle, ready to send."""

    content_type: str
    plain: bytes
    gzipped: bytes


class PageFiles:
    """The files that the routes may send, by address. No path is built from a client's text."""

    def __init__(self) -> None:
        self._stamps: list[tuple[Path, int]] = []
        self._read()

    def html(self) -> str:
        """The bundled page, or the plain one if a developer has edited it since the build."""
        if IN_A_CHECKOUT and self._stamps != _stamps():
            self._read()
        return self._html

    def _read(self) -> None:
        self._stamps = _stamps()
        bundled = not IN_A_CHECKOUT or bundle_is_fresh()
        self._html = ((BUILT if bundled else PAGE) / "index.html").read_text("utf-8")
        self.sources = _listing(PAGE, "/static")
        for folder in "sprites", "fonts":
            self.sources |= _listing(ASSETS / folder, f"/static/{folder}")
        self.built: dict[str, BuiltFile] = {}
        for path in BUILT.glob("*"):
            if content_type := CONTENT_TYPES.get(path.suffix):
                content = path.read_bytes()
                file = BuiltFile(content_type, content, gzip.compress(content))
                self.built[built_address(path.name, content)] = file


def built_address(name: str, content: bytes) -> str:
    """It changes with the content, so a browser may keep the file for good."""
    return f"/static/built/{hashlib.sha256(content).hexdigest()[:12]}/{name}"


def page_sources() -> list[Path]:
    return list(_listing(PAGE, "").values())


def fingerprint(other_inputs: Iterable[str]) -> str:
    """Of the page's sources, and of other files named from the top of the checkout."""
    digest = hashlib.sha256()
    inputs = _listing(PAGE, "") | {name: ASSETS / name for name in other_inputs}
    for name, path in sorted(inputs.items()):
        content = path.read_bytes().replace(b"\r\n", b"\n")  # as git may write it on Windows
        digest.update(name.encode() + hashlib.sha256(content).digest())
    return digest.hexdigest()


def bundle_is_fresh() -> bool:
    try:
        manifest = json.loads(MANIFEST.read_bytes())
        return bool(manifest["fingerprint"] == fingerprint(manifest["other_inputs"]))
    except (OSError, ValueError):  # a build is under way, or a merge has left a conflict
        return False


def _listing(folder: Path, prefix: str) -> dict[str, Path]:
    """By address. Hidden files are an editor's, and are left out."""
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path
        for path in folder.rglob("[!.]*")
        if path.suffix in CONTENT_TYPES and path.parent != BUILT
    }


def _stamps() -> list[tuple[Path, int]]:
    """When each of the page's files last changed."""
    return [(path, path.stat().st_mtime_ns) for path in PAGE.rglob("[!.]*.*")]
