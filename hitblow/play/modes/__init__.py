"""The table of the ways to play."""

from collections.abc import Callable
from dataclasses import replace

from hitblow.play.arcade.machine import Arcade
from hitblow.play.lessons import LESSONS
from hitblow.play.local import LocalMatch
from hitblow.play.match import Match, Mode
from hitblow.play.modes.computer import VersusComputer
from hitblow.play.modes.daily import Daily
from hitblow.play.modes.friend import Friend
from hitblow.play.modes.hotseat import Hotseat
from hitblow.play.modes.puzzle import next_lesson, open_lesson
from hitblow.play.modes.race import RACE, is_race
from hitblow.play.modes.solo import Solo
from hitblow.play.player import Player
from hitblow.profile.saved import Category, SavedGame

MODES: dict[str, Mode | Callable[[Player], Match | Arcade]] = {
    **{level: Mode(VersusComputer, level) for level in VersusComputer.levels},
    "second": Mode(VersusComputer, "medium", computer_opens=True),
    "solo": Mode(Solo),
    "daily": Mode(Daily),
    "hotseat": Mode(Hotseat),
    "arcade": Arcade.start,
    "learn": lambda player: open_lesson(next_lesson(player) or LESSONS[0], player),
    "friend": Mode(Friend),  # type: ignore[type-abstract]
}
"""By name. The games of a Mode are saved, continued and counted."""
NAMES = (*MODES, RACE)
"""All that `--mode` takes. A race is no Mode, since the window only hosts it."""
_BY_KIND = {mode.match.kind: mode.match for mode in MODES.values() if isinstance(mode, Mode)}


def mode_of(category: Category, computer_opens: bool = False) -> Mode:
    """The mode in which a stored game was played."""
    return Mode(_BY_KIND[category.kind], category.level, computer_opens, category.rules)


def playable(stored: Category | SavedGame) -> bool:
    """Whether one of the modes could have stored this."""
    if isinstance(stored, SavedGame) and is_race(stored):
        return True
    category = stored.category if isinstance(stored, SavedGame) else stored
    match = _BY_KIND.get(category.kind)
    if match is None or category.level not in match.levels:
        return False
    if isinstance(stored, SavedGame):
        return match.could_have_saved(stored)
    return True


def start(name: str, player: Player) -> Match | Arcade | None:
    """Start one of MODES, under the player's house rules. None means that it needs a room."""
    mode = MODES[name]
    if not isinstance(mode, Mode):
        return mode(player)
    if not issubclass(mode.match, LocalMatch):
        return None
    settings = player.settings
    is_against_computer = bool(mode.level)
    computer_opens = mode.computer_opens or (is_against_computer and settings.computer_opens)
    chosen = replace(mode, computer_opens=computer_opens, rules=settings.rules)
    return mode.match.start(chosen, player)


def played_last(player: Player) -> str:
    """The name of the mode that was played last, or "" with an empty profile."""
    if player.settings.last_mode in NAMES:
        return player.settings.last_mode
    # An older profile lacks that setting, so the first of its tallies stands in.
    for category, _ in player.games.tallies():
        return category.level or category.kind
    return ""


def restore(saved: SavedGame, player: Player) -> LocalMatch:
    """Open a saved game where it was left."""
    mode = mode_of(saved.category, saved.computer_opens)
    assert issubclass(mode.match, LocalMatch), "a room's game is restored from its room"
    return mode.match(mode, player, saved)
