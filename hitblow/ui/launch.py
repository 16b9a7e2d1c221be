"""Starts the game in a window that is already open, as the command's flags ask."""

from argparse import Namespace
from contextlib import closing
from random import Random, SystemRandom

import pygame
from msgspec.structs import replace

from hitblow.play.arcade.machine import Arcade
from hitblow.play.modes import playable
from hitblow.play.online.links import Invite
from hitblow.play.player import Player
from hitblow.profile.database import Database
from hitblow.profile.games import Games
from hitblow.protocol import DEFAULT_PORT
from hitblow.system.paths import documents_folder
from hitblow.ui.app import App


def _open_in_browser(link: str) -> bool:
    import webbrowser  # few launches need it

    return webbrowser.open(link)


def run_game(
    window: pygame.Window, database: Database, flags: Namespace, invite: Invite | None
) -> None:
    """Play until the player quits. The `hitblow` command calls this once the logo is showing."""
    rng = SystemRandom() if flags.seed is None else Random(flags.seed)
    player = Player(database, Games(database, playable), rng)
    if flags.lang:  # for this launch only
        player.settings = replace(player.settings, language=flags.lang)
    listen = flags.listen or ("0.0.0.0", DEFAULT_PORT)
    with closing(App(window, player, listen, documents_folder, _open_in_browser)) as app:
        if player.settings.maximised and not flags.size:
            window.maximize()
        if invite:
            app.join(invite)
        elif flags.mode == Arcade.kind and flags.seed is not None:
            app.play(Arcade.seeded(player))
        elif flags.mode:
            app.start_named(flags.mode)
        app.run()
