"""Where the game's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parents[1]
ASSETS: Path = _PACKAGE if (_PACKAGE / "sprites").is_dir() else _PACKAGE.parent
"""Sprites, fonts and licences: inside the package once installed, and beside it in a checkout."""
IN_A_CHECKOUT = ASSETS != _PACKAGE


def asset(folder: str, name: str) -> bytes:
    """A path for pygame, which misreads a string's bytes where the locale is not UTF-8."""
    return os.fsencode(ASSETS / folder / name)


def usual_data_folder() -> Path:
    return platformdirs.user_data_path("hitblow", appauthor=False)


def documents_folder() -> Path:
    """Where a player will find a file again. Not every computer has a Documents folder."""
    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else Path.home()


def licences() -> dict[str, Path]:
    """Each licence's file, by the name of what it covers.

    Only a packaged game has the libraries' licences, since only it ships the libraries.
    """
    ours = {
        "Hit and Blow": ASSETS / "LICENSE",
        "Inter": ASSETS / "fonts" / "OFL.txt",
        "M PLUS 1": ASSETS / "fonts" / "OFL-Mplus.txt",
    }
    bundled = sorted((ASSETS / "licences").glob("*.txt"), key=lambda file: file.name.lower())
    return ours | {file.stem: file for file in bundled}
