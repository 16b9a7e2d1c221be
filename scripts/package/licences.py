"""Finds the licence of every file that a download bundles. One that has none stops the build."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

_OURS = Path(__file__).parents[2]
_PYTHON = Path(sys.base_prefix).resolve()
_PYGAME_LIBRARIES = Path(__file__).with_name("pygame-libraries")
"""pygame-ce's wheel leaves these out. They come from its source release, and from Debian."""

Licensed = tuple[str, list[Path]]
"""What a licence covers, and its files."""


def write_all(bundled: Iterable[tuple[str, str, str]], folder: Path) -> list[Path]:
    """`bundled` is in PyInstaller's form: a name, the file that it comes from, and its kind."""
    sources = {Path(source).resolve() for _, source, kind in bundled if kind != "SYMLINK"}
    sources.add(Path(sysconfig.get_path("purelib"), "PyInstaller", "__init__.py").resolve())
    texts: dict[str, set[Path]] = defaultdict(set)
    for source in filter(Path.is_file, sources):
        for name, files in _licences_of(source):
            texts[name].update(files)
    folder.mkdir(exist_ok=True)
    for name, found in texts.items():
        text = "\n\n".join(file.read_text("utf-8", "replace") for file in sorted(found, key=_depth))
        if not text:
            sys.exit(f"No licence was found for {name}.")
        (folder / f"{name}.txt").write_text(text, "utf-8")
    return [folder / f"{name}.txt" for name in texts]


def _depth(file: Path) -> tuple[int, Path]:
    """A package's own licence lies above those of its parts."""
    return len(file.parts), file


def _licences_of(source: Path) -> Iterator[Licensed]:
    if package := _installed().get(source):
        yield package
        if package[0] == "pygame-ce" and re.match(r"lib|.*\.dll", source.name):
            yield from _pygame_library(source.name)
    elif source.is_relative_to(_PYTHON):
        library = Path(sysconfig.get_path("stdlib"))
        yield "Python", [*library.glob("LICENSE.txt"), *_PYTHON.glob("LICENSE*.txt")]
    elif not source.is_relative_to(_OURS):
        yield _debian_package(source)


@cache
def _installed() -> dict[Path, Licensed]:
    """The package that each file belongs to, whether conda or pip put it there."""
    owners: dict[Path, Licensed] = {}
    for record in _PYTHON.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        texts = Path(package["extracted_package_dir"], "info", "licenses").glob("*")
        files = [file for file in texts if file.suffix.lower() not in (".rtf", ".docx")]
        if package["license"] != "blessing":  # SQLite is in the public domain
            owners |= {_PYTHON / file: (package["name"], files) for file in package["files"]}
    for wheel in distributions():
        own = [Path(str(file.locate())).resolve() for file in wheel.files or ()]
        texts_of_wheel = [
            file
            for file in own
            if file.name == "LGPL.txt"
            or (".dist-info" in str(file) and re.search("licen[sc]e|copying", str(file), re.I))
        ]
        owners |= dict.fromkeys(own, (wheel.name, texts_of_wheel))
    return owners


def _pygame_library(name: str) -> Iterator[Licensed]:
    """A text is named after the libraries that it covers, with a + between them."""
    for text in _PYGAME_LIBRARIES.iterdir():
        for library in text.stem.split("+"):
            if library.lower() in name.lower():
                yield library, [text]
                yield "zlib", [_PYGAME_LIBRARIES / "zlib.txt"]  # which several have built in
                return
    yield name, []


def _debian_package(library: Path) -> Licensed:
    if not shutil.which("dpkg"):
        return str(library), []
    owner = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True)
    name = owner.stdout.partition(":")[0]
    notice = Path("/usr/share/doc", name, "copyright")
    if not (name and notice.exists()):
        return str(library), []
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8"))
    return name, [notice, *filter(Path.exists, map(Path, cited))]
