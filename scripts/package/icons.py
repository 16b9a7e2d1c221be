"""The icon in the files that each system wants, and the installer's picture."""

import sys
from pathlib import Path

from scripts.build.art.logo import app_icon, installer_picture

SIZES = 16, 20, 24, 32, 40, 48, 64, 128, 256


def write_all(folder: Path) -> str | None:
    """Returns the file that goes into the programs, which on Linux have none."""
    *smaller, largest = icons = [app_icon(size) for size in SIZES]
    (folder / "icons").mkdir(exist_ok=True)
    for icon in icons:
        icon.save(folder / "icons" / f"{icon.width}x{icon.height}.png")
    largest.save(folder / "icon.ico", sizes=[icon.size for icon in icons], append_images=smaller)
    app_icon(1024).save(folder / "icon.icns", append_images=icons)
    installer_picture().save(folder / "welcome.bmp")
    name = {"win32": "icon.ico", "darwin": "icon.icns"}.get(sys.platform)
    return name and str(folder / name)
