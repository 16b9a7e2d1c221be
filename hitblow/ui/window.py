"""The window itself, and the desktop around it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from hitblow.paths import ASSETS

NAME = "Hit and Blow"
_PREFERRED_SIZE = 1280, 800


class NoDisplay(Exception):
    pass


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """ALSA and Wayland print their own complaints while SDL looks for a device."""
    try:
        saved = os.dup(2)
    except OSError:  # started without a console
        yield
        return
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def open_window(
    size: tuple[int, int] | None, last_size: tuple[int, int] | None = None
) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "hitblow")
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        # X11 takes pixels directly. Passing them through OpenGL costs a driver load and a copy.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        with quiet_stderr():
            pygame.display.init()
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        if unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("there is no display to open a window on")
        window = pygame.Window(
            NAME,
            size or _on_desktop(last_size or _PREFERRED_SIZE),
            resizable=True,
            allow_high_dpi=True,
        )
        window.get_surface()
    except pygame.error as error:
        raise NoDisplay(f"cannot open a window on this display ({error})") from error
    window.minimum_size = 320, 320
    window.set_icon(pygame.image.load(ASSETS / "sprites" / "window-icon.png"))
    pygame.font.init()
    pygame.key.set_repeat(350, 45)
    return window


def _on_desktop(size: tuple[int, int]) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    return min(size[0], width), min(size[1], height - 60)


def read_clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def write_clipboard(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True
