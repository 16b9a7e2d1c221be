"""Finds the sprites and fonts: inside the package once installed, beside it in a checkout."""

from pathlib import Path

import pygame

_PACKAGE = Path(__file__).parents[1]
ROOT = _PACKAGE if (_PACKAGE / "sprites").is_dir() else _PACKAGE.parent


def load_sprite(name: str) -> pygame.Surface:
    """With premultiplied alpha, which scales and rotates without dark fringes."""
    return pygame.image.load(ROOT / "sprites" / f"{name}.png").convert_alpha().premul_alpha()


def load_texture(name: str) -> pygame.Surface:
    return pygame.image.load(ROOT / "sprites" / f"{name}.jpg").convert_alpha()
