"""A sheet whose lines each offer a few values to choose from."""

from collections.abc import Callable, Mapping
from typing import Any

from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import Widget
from hitblow.ui.widgets.flow import Flow
from hitblow.ui.widgets.option import Option

_SWITCH = {"Off": False, "On": True}


class Options(Sheet):
    width = 560

    def title_with(self, focused: Widget | None) -> str:
        return f"{self.heading} · {focused.text}" if isinstance(focused, Option) else self.heading

    def option(
        self,
        flow: Flow,
        field: str,
        name: str,
        values: Mapping[str, Any],
        now: object,
        change: Callable[[Any], object],
    ) -> None:
        def choose(index: int) -> None:
            change(list(values.values())[index])
            self.focus = field
            self.app.sound("press")

        chosen = next((index for index, value in enumerate(values.values()) if value == now), 0)
        flow.add(
            Option(
                flow.row(38, 6),
                field,
                name=name,
                values=list(values),
                chosen=chosen,
                on_choose=choose,
            )
        )

    def setting(
        self, flow: Flow, name: str, field: str, values: Mapping[str, object] = _SWITCH
    ) -> None:
        now = getattr(self.app.player.settings, field)
        self.option(
            flow, field, name, values, now, lambda value: self.app.player.change(**{field: value})
        )
