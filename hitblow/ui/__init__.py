"""The window and all that is drawn in it. No other package imports pygame."""

import os

# pygame reads or sets these as it is imported. The class must be the name of the desktop entry.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "hitblow")
os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "hitblow")
