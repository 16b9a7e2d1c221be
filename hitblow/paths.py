"""Finds the sprites and fonts: inside the package once installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
ASSETS: Path = _PACKAGE if (_PACKAGE / "sprites").is_dir() else _PACKAGE.parent
