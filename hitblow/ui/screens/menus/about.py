"""About: the version, where the profile is, and the licence of all that ships."""

from functools import partial
from pathlib import Path

from hitblow import __version__
from hitblow.paths import licences
from hitblow.ui.drawing.theme import CAPTION, SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import split
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Flow
from hitblow.ui.widgets.static import Label

_COLUMNS = 3


class About(Sheet):
    heading = "About"
    width = 580

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._licences = list(licences().items())

    def fill(self, flow: Flow) -> None:
        flow.text(f"Hit and Blow {__version__}", STRONG)
        flow.heading("Your profile")
        folder = str(self.app.player.database.folder.absolute())
        flow.text("Your settings, games and scores are kept in this folder.", ink=Ink.MUTED, gap=2)
        flow.text(folder, SMALL)
        copy = partial(self.app.copy, folder, "The folder’s name is copied.")
        button = flow.row(36).move_to(w=180)
        flow.add(Button(button, "copy", text="Copy the folder’s name", action=copy, style=CAPTION))
        flow.heading("Licences")
        for first in range(0, len(self._licences), _COLUMNS):
            cells = split(flow.row(36, 6), *[1] * _COLUMNS, gap=6)
            for cell, (name, file) in zip(cells, self._licences[first:], strict=False):
                read = partial(self._read, name, file)
                flow.add(
                    Button(cell, file.name, text=name, action=read, tone=Tone.QUIET, style=CAPTION)
                )

    def _read(self, name: str, file: Path) -> None:
        self.app.show(Licence(self.app, name, file))


class Licence(Sheet):
    width = 680

    def __init__(self, app: Context, name: str, file: Path) -> None:
        super().__init__(app)
        self.heading = name
        self._paragraphs = [
            " ".join("".join(filter(str.isprintable, word)) for word in paragraph.split())
            for paragraph in file.read_text("utf-8").split("\n\n")
            if paragraph.strip()
        ]
        self._lines: list[str] = []
        self._wrapped_for: object = None

    def fill(self, flow: Flow) -> None:
        """Some run to a thousand lines, so they are wrapped once, and made only while in sight."""
        canvas, height = flow.canvas, flow.canvas.line_height(SMALL)
        if self._wrapped_for != (shape := (flow.width, canvas.scale, height)):
            wrapped = (canvas.wrap(paragraph, SMALL, flow.width) for paragraph in self._paragraphs)
            self._lines = [line for lines in wrapped for line in ("", *lines)][1:]
            self._wrapped_for = shape
        for line in self._lines:
            row = flow.row(height, 0)
            if line and abs(row.y - self.scroll.offset) < canvas.rect.h:
                flow.add(Label(row, text=line, style=SMALL))
