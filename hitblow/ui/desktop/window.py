"""The window itself, and the desktop around it."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from hitblow.language import first_known
from hitblow.system.paths import asset
from hitblow.ui.desktop.display import Size, size_that_fits

NAME = "Hit and Blow"
_SMALLEST = 320, 320
_REPEAT_DELAY_MS = 350
_REPEAT_INTERVAL_MS = 45
_LANGUAGE_VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"  # in gettext's order
_NIGHT = "#0b0e1b"  # as in the theme, which would bring the whole game in with it


class NoDisplay(Exception):
    """A window cannot be opened. The message says why."""


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """Hide the complaints that ALSA and Wayland print while SDL looks for a device."""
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


def open_window(size: Size | None, last_size: Size | None = None) -> pygame.Window:
    """Open the window at exactly `size`, or else at `last_size` as far as the desktop allows."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's candidates
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        with quiet_stderr():
            pygame.display.init()
        driver = pygame.display.get_driver()
        if driver == "x11":  # it takes pixels directly, and OpenGL costs a driver load and a copy
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("there is no display to open a window on")
        # Hidden at first, since only a window can tell the display's density.
        window = pygame.Window(
            NAME, size or _SMALLEST, hidden=True, resizable=True, allow_high_dpi=True
        )
        window.minimum_size = _SMALLEST
        window.size = size or size_that_fits(window, last_size)
        window.position = pygame.WINDOWPOS_CENTERED
        window.set_icon(pygame.image.load(asset("sprites", "window-icon.png")))
        window.show()
        window.get_surface()
    except pygame.error as error:
        raise NoDisplay(f"cannot open a window on this display ({error})") from error
    pygame.font.init()
    pygame.key.set_repeat(_REPEAT_DELAY_MS, _REPEAT_INTERVAL_MS)
    return window


def language_for(chosen: str) -> str:
    """The language that was chosen, or else the first of the system's that the game speaks."""
    return first_known([chosen, *_system_languages()])


def _system_languages() -> list[str]:
    if sys.platform in ("win32", "darwin"):
        return [locale["language"] for locale in pygame.system.get_pref_locales()]
    # SDL would put LANG first, and ignore the two that begin with LC_.
    values = (os.environ.get(name) for name in _LANGUAGE_VARIABLES)
    locales = next(filter(None, values), "").split(":")
    return [re.split("[_.@]", locale)[0] for locale in locales]


def show_logo(window: pygame.Window) -> None:
    """Something to see while the game loads, so that nobody starts it a second time."""
    surface = window.get_surface()
    logo = pygame.image.load(asset("sprites", "logo-small.png"))
    logo = pygame.transform.smoothscale_by(logo, min(surface.size) * 0.55 / logo.width)
    surface.fill(_NIGHT)
    surface.blit(logo, logo.get_rect(center=surface.get_rect().center))
    window.flip()


def alert(message: str) -> None:
    """The system's own message box, which needs none of the game's drawing. It waits for OK."""
    with suppress(pygame.error):
        pygame.display.message_box(NAME, message, message_type="error")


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
