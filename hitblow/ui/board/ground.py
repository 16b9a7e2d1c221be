"""Draws all that lies under the pieces: the backdrop, the board's shadow, its sides and its top."""

from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import BLEND_PREMULTIPLIED, SRCALPHA, Color, FRect, Rect, Surface, Vector2
from pygame.transform import box_blur, rotate, rotozoom, scale, smoothscale

from hitblow.ui.board.camera import BOARD_THICKNESS, Lens
from hitblow.ui.board.enlarger import Enlarger
from hitblow.ui.board.layout import CORNER, RIM, Layout
from hitblow.ui.board.skins import WALNUT, Skin
from hitblow.ui.drawing.assets import cover, load_sprite, load_texture
from hitblow.ui.drawing.caches import per_thread
from hitblow.ui.drawing.shapes import rounded

VAULT_UNIT = 96
"""Pixels to a tile in the picture of a vault's board."""
_SHADOW_SHRINK = 8
_DRAFT_SHADOW_SHRINK = 4
_GRAIN = ((0.16, 0.86), (0.3, 1.1), (0.42, 0.82), (0.61, 1.08), (0.7, 0.8), (0.88, 0.72))
"""Lines along the sides: how far down each runs, and how much lighter it is than the rest."""

_BOTTOM_EDGE = 1, 0.5
"""A dark line under the sides, given like a line of the grain."""
_SHADOW_COLOUR = 1, 2, 6, 170
_DRAFT_UNITS = 12, 16, 20, 24
"""Pixels to a tile in a draft of the board's top. Turning it costs much, so it is kept small."""


def draw_board(target: Surface, lens: Lens) -> None:
    _draw_sides(target, lens)
    _draw_top(target, lens)


def draw_ground(target: Surface, lens: Lens, high_contrast: bool) -> None:
    skin = lens.layout.skin
    if high_contrast:
        target.fill("black")
    elif skin is WALNUT and lens.draft:
        _draft_night(target, lens)
    elif skin is WALNUT:
        _draw_night(target, lens)
    elif lens.draft:
        target.blit(_draft_backdrop(skin, target.size))
    else:
        cover(f"backdrop-{skin.name}", target)
    draw_board(target, lens)
    if high_contrast:  # a darker board sets the tiles off
        target.fill((110, 110, 110), special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=1)
def _night() -> Surface:
    return load_sprite("backdrop").convert(32)


@lru_cache(maxsize=1)
def _small_night(size: tuple[int, int]) -> Surface:
    return smoothscale(_night(), size).convert()


@lru_cache(maxsize=1)
def _night_enlarger(size: tuple[int, int]) -> Enlarger:
    return Enlarger(_small_night(size), _DRAFT_SHADOW_SHRINK)


@lru_cache(maxsize=1)
def _draft_backdrop(skin: Skin, size: tuple[int, int]) -> Surface:
    return cover(f"backdrop-{skin.name}", Surface(size, 0, 32))


@per_thread(lru_cache(maxsize=1))
def _texture(layout: Layout) -> Surface:
    """The picture of a board's top, as it is stored."""
    whole = load_texture(layout.sprite)
    if layout.skin is WALNUT:
        return whole.convert_alpha()
    # A vault has one large, symmetrical picture, whose four corners join into a board of any size.
    part = Rect(0, 0, layout.width * VAULT_UNIT / 2, layout.depth * VAULT_UNIT / 2)
    cut = Surface((2 * part.w, 2 * part.h), SRCALPHA)
    for corner in "topleft", "topright", "bottomleft", "bottomright":
        to = part.move_to(**{corner: getattr(cut.get_rect(), corner)})
        source = part.move_to(**{corner: getattr(whole.get_rect(), corner)})
        cut.blit(whole, to, source)
    return cut


def _top(layout: Layout, unit: float, draft: bool) -> Surface:
    """The board's top at `unit` pixels to a tile, with round corners and not yet turned."""
    size = round(layout.width * unit), round(layout.depth * unit)
    top = smoothscale(_texture(layout), size)
    mask = rounded(size, round(CORNER * unit), (255, 255, 255))
    top.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    padded = Surface((size[0] + 4, size[1] + 4), SRCALPHA)  # an edge blends only into clear pixels
    padded.blit(top, (2, 2), special_flags=BLEND_PREMULTIPLIED)
    # A draft is turned without filtering, which only a soft picture survives.
    return box_blur(padded, 1) if draft else padded


_draft_top = lru_cache(maxsize=len(_DRAFT_UNITS))(_top)  # one at rest is too large to keep


@lru_cache(maxsize=8)
def _outline(layout: Layout, inset: float = 0, draft: bool = False) -> list[Vector2]:
    """The board's edge, clockwise from the near right corner."""
    radius = CORNER - inset / 2
    reach = inset + radius
    angles = range(0, 91, 30 if draft else 15)
    points = []
    for quarter, (x, y) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
        centre = Vector2(x * (layout.width / 2 - reach), y * (layout.depth / 2 - reach))
        points += [centre + Vector2(radius, 0).rotate(90 * quarter + angle) for angle in angles]
    return points


def _draw_night(target: Surface, lens: Lens) -> None:
    """Draw the usual backdrop, with the board's shadow on it."""
    small, area, blur = _small_shadow(lens, _SHADOW_SHRINK)
    smoothscale(_night(), target.size, target)
    if area := area.inflate(4 * blur, 4 * blur).clip(small.get_rect()):
        # Copied, since box_blur refuses some subsurfaces, at random.
        soft = box_blur(box_blur(small.subsurface(area).copy(), blur), blur)
        shadow = smoothscale(soft, Vector2(area.size) * _SHADOW_SHRINK)
        at = Vector2(area.topleft) * _SHADOW_SHRINK
        target.blit(shadow, at, special_flags=BLEND_PREMULTIPLIED)


def _draft_night(target: Surface, lens: Lens) -> None:
    """The same for a draft, where the two are joined while they are small, and enlarged once."""
    small, _, blur = _small_shadow(lens, _DRAFT_SHADOW_SHRINK)
    # Shrinking and enlarging blurs it far quicker than box_blur. Enlarging loses a cell's width.
    cell = blur + 1
    tiny = smoothscale(small, [length // cell + 1 for length in small.size])
    soft = smoothscale(tiny, [max(1, length - cell) for length in small.size])
    backdrop = _small_night(small.size).copy()
    backdrop.blit(soft, (cell // 2, cell // 2), special_flags=BLEND_PREMULTIPLIED)
    _night_enlarger(small.size).draw(backdrop, target)


def _small_shadow(lens: Lens, shrink: int) -> tuple[Surface, Rect, int]:
    """The board's shadow with hard edges, the part that it covers, and how far to blur it.

    It is drawn and blurred small, which is much quicker, and then enlarged.
    """
    small = Surface([length // shrink + 1 for length in lens.picture_size], SRCALPHA)
    corners = [
        Vector2(lens.project(x * 1.015 + 0.15, y * 1.015 + 0.3, -BOARD_THICKNESS)) / shrink
        for x, y in _outline(lens.layout, draft=lens.draft)
    ]
    area = pygame.draw.polygon(small, _SHADOW_COLOUR, corners)
    return small, area, max(1, round(lens.scale * 0.3 / shrink))


def _draw_sides(target: Surface, lens: Lens) -> None:
    """Draw each stretch of the board's edge that faces the player."""
    drop = Vector2(0, BOARD_THICKNESS * lens.rise)
    if drop.y < 1:
        return
    outline = _outline(lens.layout, draft=lens.draft)
    skin = lens.layout.skin
    draw_line = pygame.draw.line if lens.draft else pygame.draw.aaline
    for start, end in pairwise([*outline, outline[0]]):
        normal = (end - start).normalize().rotate(lens.pose.yaw - 90)
        if normal.y <= 0:
            continue
        colour = Color(skin.dark).lerp(skin.lit, 0.5 - 0.45 * normal.x)
        a = Vector2(lens.project(*start))
        b = Vector2(lens.project(*end))
        tucked = [point.move_towards(lens.centre, 3) for point in (a, b)]  # so that no seam shows
        pygame.draw.polygon(target, colour, [a, *tucked, b, b + drop, a + drop])
        is_straight = start.distance_to(end) > 1  # a corner is made of short stretches
        lines = (*_GRAIN, _BOTTOM_EDGE) if is_straight else (_BOTTOM_EDGE,)
        for depth, light in lines:
            shade = [min(255, round(channel * light)) for channel in colour[:3]]
            draw_line(target, shade, a + drop * depth, b + drop * depth)


def _turned_top(lens: Lens, unit: float) -> Surface:
    yaw = lens.pose.yaw
    if lens.draft:
        top = _draft_top(lens.layout, unit, draft=True)
        return rotate(top, -yaw) if yaw else top
    top = _top(lens.layout, unit, draft=False)
    return rotozoom(top, -yaw, 1) if yaw else top


def _rounded_off(vector: Vector2) -> tuple[int, int]:
    return round(vector.x), round(vector.y)


def _top_unit(lens: Lens) -> float:
    """Pixels to a tile in the picture of the board's top, before it is turned."""
    if lens.draft:
        down = lens.scale * lens.squash
        return min(_DRAFT_UNITS, key=lambda unit: abs(unit - down))
    # At rest it is a little finer than the screen, rounded up to a multiple of 16.
    wanted = 16 * round(lens.scale * 1.1 / 16 + 0.5)
    finest = _texture(lens.layout).width / lens.layout.width
    return min(finest, wanted)


def _draw_top(target: Surface, lens: Lens) -> None:
    unit = _top_unit(lens)
    turned = _turned_top(lens, unit)

    # Scale only what is in the window: zoomed in, most of the board is not.
    zoom = Vector2(1, lens.squash) * lens.scale / unit
    on_screen = FRect((0, 0), zoom.elementwise() * Vector2(turned.size)).move_to(center=lens.centre)
    seen = on_screen.clip(target.get_rect()).move(-on_screen.x, -on_screen.y)
    part = Rect(seen.x / zoom.x, seen.y / zoom.y, seen.w / zoom.x + 2, seen.h / zoom.y + 2)
    part = part.clip(turned.get_rect())
    if not seen or not part:
        return
    size = _rounded_off(zoom.elementwise() * Vector2(part.size))
    at = _rounded_off(zoom.elementwise() * Vector2(part.topleft) + on_screen.topleft)
    resize = scale if lens.draft else smoothscale
    target.blit(resize(turned.subsurface(part), size), at, special_flags=BLEND_PREMULTIPLIED)


def draw_rim(target: Surface, lens: Lens) -> None:
    """Sharp lines along the rim of a draft, which hide how soft the rest of its ground is."""
    layout = lens.layout
    edge, inlay = (
        [lens.project(*point) for point in _outline(layout, inset, draft=True)]
        for inset in (0.005, RIM - 0.035)
    )
    pygame.draw.lines(target, layout.skin.lit, True, edge, width=2)  # too dull to need smoothing
    pygame.draw.aalines(target, layout.skin.line.value, True, inlay)
