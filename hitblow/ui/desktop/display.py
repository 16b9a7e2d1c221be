"""The display's scale, and how large a window fits on it.

Windows and macOS measure a window in points and give it a larger surface on a dense display. X11
measures everything in pixels, and states its scale apart.
"""

import ctypes
from contextlib import suppress
from functools import cache

import pygame

Size = tuple[int, int]

_PREFERRED_SIZE = 1280, 800
_DESKTOP_MARGIN = 32, 100
"""Points left for the window's frame, its title bar, and a taskbar or dock."""
_USUAL_DPI = 96
_MILLIMETRES_IN_AN_INCH = 25.4


def density(window: pygame.Window) -> float:
    """Pixels to the point."""
    return window.get_surface().width / window.size[0] * _x11_scale()


def size_that_fits(window: pygame.Window, wanted: Size | None) -> Size:
    """`wanted`, or else the preferred size, made small enough for the desktop."""
    point = _x11_scale()
    # On Windows alone, SDL gives the desktop's size in other units than the window's.
    desktop_unit = density(window) if pygame.display.get_driver() == "windows" else 1
    desktop = pygame.Vector2(pygame.display.get_desktop_sizes()[0]) / desktop_unit
    room = desktop - pygame.Vector2(_DESKTOP_MARGIN) * point
    width, height = wanted or pygame.Vector2(_PREFERRED_SIZE) * point
    return round(min(width, room.x)), round(min(height, room.y))


def covers_a_desktop(window: pygame.Window) -> bool:
    """Whether the window is exactly as large as a desktop, in points or in pixels."""
    desktops = pygame.display.get_desktop_sizes()
    return window.size in desktops or window.get_surface().size in desktops


@cache
def _x11_scale() -> float:
    """The desktop's scale on X11, in steps of a quarter. It is 1 elsewhere."""
    if pygame.display.get_driver() == "x11":
        with suppress(OSError, ValueError, ZeroDivisionError):
            return pygame.math.clamp(round(4 * _x11_dpi() / _USUAL_DPI) / 4, 1, 4)
    return 1


def _x11_dpi() -> float:
    """Desktops set `Xft.dpi`. A bare X server has only its screen's size. pygame tells neither."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XGetDefault.restype = ctypes.c_char_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    if not display:
        return _USUAL_DPI
    try:
        if stated := xlib.XGetDefault(display, b"Xft", b"dpi"):
            return float(stated)
        pixels: int = xlib.XDisplayWidth(display, 0)
        millimetres: int = xlib.XDisplayWidthMM(display, 0)
        return _MILLIMETRES_IN_AN_INCH * pixels / millimetres
    finally:
        xlib.XCloseDisplay(display)
