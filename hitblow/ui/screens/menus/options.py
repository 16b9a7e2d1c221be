"""Lines of a sheet that each offer a few values to choose from."""

from collections.abc import Callable, Mapping
from typing import Any

from hitblow.language import tr
from hitblow.ui.screens.base import Screen
from hitblow.ui.widgets.flow import Flow
from hitblow.ui.widgets.option import Option

DIGIT_COUNTS = {"3": 3, "4": 4, "5": 5}


class Options:
    def __init__(self, screen: Screen, flow: Flow) -> None:
        self._screen, self._flow, self._player = screen, flow, screen.app.player

    def add(
        self,
        name: str,
        field: str,
        values: Mapping[str, Any],
        now: object,
        change: Callable[[Any], object],
    ) -> None:
        def choose(index: int) -> None:
            change(list(values.values())[index])
            self._screen.focus = field
            self._screen.app.sound("press")

        chosen = next((index for index, value in enumerate(values.values()) if value == now), 0)
        row, texts = self._flow.row(38, 6), list(values)
        self._flow.add(Option(row, field, name=name, values=texts, chosen=chosen, on_choose=choose))

    def setting(self, name: str, field: str, values: Mapping[str, object] | None = None) -> None:
        values, now = (
            values or {tr("Off"): False, tr("On"): True},
            getattr(self._player.settings, field),
        )
        self.add(name, field, values, now, lambda value: self._player.change(**{field: value}))
