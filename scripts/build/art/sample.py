"""The picture of a game on the Join page. It has no words, so it serves every language."""

import pygame
from PIL import Image

from hitblow.play.match import Who
from hitblow.rules import Game
from hitblow.ui.board.camera import Lens, Pose
from hitblow.ui.board.ground import draw_board
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.tiles import TilePainter, in_order

SIZE = 1000, 760
_GUESSES = "0123", "3860", "4567", "9214", "1508", "7409", "2805", "4172", "5082"


def sample_game() -> Image.Image:
    """It is drawn by the game itself, from sprites that must have been built."""
    pygame.display.init()
    pygame.display.set_mode((1, 1), pygame.HIDDEN)
    game = Game().set_secret(0, "4271").set_secret(1, "5082")
    for turn, guess in enumerate(_GUESSES):
        game = game.guess(turn % 2, guess)
    scene = Scene(game.view(0), (Who.YOU, Who.FRIEND), live=True)
    pieces = [
        piece._replace(face=("enter",)) if name == ("key", "submit") else piece
        for name, piece in scene.pieces().items()
        if name[0] not in ("owner", "cursor")
    ]
    lens = Lens(Pose(yaw=-13, pitch=50), scene.layout, SIZE, (0, 0, *SIZE))
    surface = pygame.Surface(SIZE, pygame.SRCALPHA)
    draw_board(surface, lens)
    surface.fblits(in_order(TilePainter(lens).arrange(pieces)), pygame.BLEND_PREMULTIPLIED)
    return Image.frombytes("RGBa", SIZE, pygame.image.tobytes(surface, "RGBA")).convert("RGBA")
