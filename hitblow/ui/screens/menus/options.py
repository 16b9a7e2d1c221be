"""Lines of a sheet that each offer a few values to choose from."""

from collections.abc import Callable, Mapping
from typing import Any

from hitblow.language import tr
from hitblow.ui.screens.base import Screen
from hitblow.ui.widgets.flow import Flow
from hitblow.ui.widgets.option import Option

DIGIT_COUNTS = {"3": 3, "4": 4, "5": 5}


class Options:
    """Adds rows of options to a sheet's flow. Settings, House rules and Learn use it."""

    def __init__(self, screen: Screen, flow: Flow) -> None:
        self._screen = screen
        self._flow = flow
        self._player = screen.app.player

    def add(
        self,
        name: str,
        field: str,
        values: Mapping[str, Any],
        now: object,
        change: Callable[[Any], object],
    ) -> None:
        """A row with the id `field`. `values` are keyed by their labels, and one is set `now`."""

        def choose(index: int) -> None:
            change(list(values.values())[index])
            self._screen.focus = field
            self._screen.app.sound("press")

        chosen = next((index for index, value in enumerate(values.values()) if value == now), 0)
        row = self._flow.row(height=38, gap=6)
        self._flow.add(
            Option(row, field, name=name, values=list(values), chosen=chosen, on_choose=choose)
        )

    def setting(self, name: str, field: str, values: Mapping[str, object] | None = None) -> None:
        """A row for one field of the player's settings. With no `values`, it is Off or On."""
        values = values or {tr("Off"): False, tr("On"): True}
        now = getattr(self._player.settings, field)
        self.add(name, field, values, now, lambda value: self._player.change(**{field: value}))
