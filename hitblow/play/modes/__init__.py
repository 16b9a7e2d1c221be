"""The ways to play. A new one is a subclass of LocalMatch, and a line in MODES."""

from dataclasses import replace

from hitblow.play.local import LocalMatch
from hitblow.play.match import Mode
from hitblow.play.modes.arcade import Arcade
from hitblow.play.modes.computer import VersusComputer
from hitblow.play.modes.daily import Daily
from hitblow.play.modes.friend import Friend
from hitblow.play.modes.hotseat import Hotseat
from hitblow.play.modes.lesson import LessonMatch
from hitblow.play.modes.solo import Solo
from hitblow.play.player import Player
from hitblow.profile.saved import Category, SavedGame

MODES = {
    **{level: Mode(VersusComputer, level) for level in VersusComputer.levels},
    "second": Mode(VersusComputer, "medium", computer_opens=True),
    "solo": Mode(Solo),
    "daily": Mode(Daily),
    "hotseat": Mode(Hotseat),
    "arcade": Mode(Arcade),
    "learn": Mode(LessonMatch),
    "friend": Mode(Friend),  # type: ignore[type-abstract]
}
"""By the names that `--mode` takes."""
_BY_KIND = {mode.match.kind: mode.match for mode in MODES.values()}


def mode_of(category: Category, computer_opens: bool = False) -> Mode:
    return Mode(_BY_KIND[category.kind], category.level, computer_opens, category.rules)


def playable(stored: Category | SavedGame) -> bool:
    """Whether one of the modes could have stored this."""
    category = stored.category if isinstance(stored, SavedGame) else stored
    match = _BY_KIND.get(category.kind)
    if match is None or category.level not in match.levels:
        return False
    return not isinstance(stored, SavedGame) or match.could_have_saved(stored)


def named(name: str, player: Player) -> Mode:
    """One of MODES, under the player's house rules."""
    mode, settings = MODES[name], player.settings
    opens = mode.computer_opens or (bool(mode.level) and settings.computer_opens)
    return replace(mode, computer_opens=opens, rules=settings.rules)


def played_last(player: Player) -> str:
    """Its name in MODES, or nothing with an empty profile. Older profiles have only their games."""
    if player.settings.last_mode in MODES:
        return player.settings.last_mode
    for category, _ in player.games.tallies():
        return category.level or category.kind
    return ""


def restore(saved: SavedGame, player: Player) -> LocalMatch:
    mode = mode_of(saved.category, saved.computer_opens)
    assert issubclass(mode.match, LocalMatch), "a room's game is restored from its room"
    return mode.match(mode, player, saved)
