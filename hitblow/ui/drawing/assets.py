"""Loads the files in `sprites/`."""

import pygame

from hitblow.system.paths import asset


def load_sprite(name: str) -> pygame.Surface:
    """With premultiplied alpha, which scales and rotates without dark fringes."""
    return pygame.image.load(asset("sprites", f"{name}.png")).convert_alpha().premul_alpha()


def load_texture(name: str) -> pygame.Surface:
    return pygame.image.load(asset("sprites", f"{name}.jpg"))


def cover(name: str, target: pygame.Surface) -> pygame.Surface:
    """Fill `target` with the middle of a texture, enlarged or reduced."""
    whole = load_texture(name)
    middle = whole.subsurface(target.get_rect().fit(whole.get_rect())).convert(target)
    return pygame.transform.smoothscale(middle, target.size, target)
