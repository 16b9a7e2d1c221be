"""Loads the files in `sprites/`."""

import pygame

from hitblow.paths import ASSETS


def load_sprite(name: str) -> pygame.Surface:
    """With premultiplied alpha, which scales and rotates without dark fringes."""
    return pygame.image.load(ASSETS / "sprites" / f"{name}.png").convert_alpha().premul_alpha()


def load_texture(name: str) -> pygame.Surface:
    return pygame.image.load(ASSETS / "sprites" / f"{name}.jpg").convert_alpha()


def cover(name: str, size: tuple[int, int]) -> pygame.Surface:
    """The middle of a texture, enlarged or reduced to fill `size`."""
    whole = pygame.image.load(ASSETS / "sprites" / f"{name}.jpg").convert(32)
    return pygame.transform.smoothscale(
        whole.subsurface(pygame.Rect((0, 0), size).fit(whole.get_rect())), size
    )
