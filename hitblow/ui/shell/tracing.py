"""Keeps what a screen's widgets drew, so that a drag of the board draws only the board again."""

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.strokes import Stroke
from hitblow.ui.widgets.base import Attention, Widget


def draw_widgets(canvas: Canvas, widgets: list[Widget], attention: Attention) -> None:
    for widget in widgets:
        if widget.clip is None:
            widget.draw(canvas, attention)
        else:
            with canvas.clipped(widget.clip):
                widget.draw(canvas, attention)


class Tracing:
    """Draws one frame's widgets, and can repeat that frame while one of them is dragged."""

    def __init__(self, canvas: Canvas, widgets: list[Widget], attention: Attention) -> None:
        self._attention = attention
        self._parts: list[Widget | list[Stroke]] = [canvas.strokes.copy()]
        """In the order of painting: strokes to repeat, and widgets to draw afresh."""
        motion = canvas.motion
        dragged_is_busy = False
        for widget in widgets:
            first = len(canvas.strokes)
            others_are_busy = motion.busy
            draw_widgets(canvas, [widget], attention)
            if widget.drags_alone or widget.rebuild:
                self._parts.append(widget)
                dragged_is_busy |= motion.busy
                motion.busy = others_are_busy
            else:
                self._parts.append(canvas.strokes[first:])
        self.can_repeat = not motion.busy
        """Nothing else was moving."""
        motion.busy |= dragged_is_busy

    def repeat(self, canvas: Canvas) -> None:
        for part in self._parts:
            if isinstance(part, Widget):
                widget = part.rebuild() if part.rebuild else part
                draw_widgets(canvas, [widget], self._attention)
            else:
                canvas.strokes += part
