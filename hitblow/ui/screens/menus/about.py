"""About: the version, where the profile is, and the licence of all that ships."""

from functools import partial
from pathlib import Path

from hitblow import __version__
from hitblow.language import marked, tr
from hitblow.system.paths import licences
from hitblow.ui.drawing.theme import SMALL, STRONG
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow


class About(Sheet):
    """The sheet that Settings' About button opens."""

    heading = marked("About")
    width = 580

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._licences = list(licences().items())

    def fill(self, flow: Flow) -> None:
        flow.text(tr("Hit and Blow {version}", version=__version__), STRONG)
        flow.heading(tr("Your profile"))
        folder = str(self.app.player.database.folder.absolute())
        flow.aside(tr("Your settings, games and scores are kept in this folder."), gap=2)
        flow.text(folder, SMALL)
        copy = partial(self.app.copy, folder, tr("The folder’s name is copied."))
        button = flow.row(36).move_to(w=260)
        flow.button(button, Choice("copy", tr("Copy the folder’s name"), copy))
        flow.heading(tr("Licences"))
        cells = flow.grid(len(self._licences), across=3, height=36, gap=6)
        for cell, (name, file) in zip(cells, self._licences, strict=True):
            flow.button(cell, Choice(file.name, name, partial(self._read, name, file), Tone.QUIET))

    def _read(self, name: str, file: Path) -> None:
        self.app.show(Licence(self.app, name, file))


class Licence(Sheet):
    """The whole text of one licence."""

    width = 680

    def __init__(self, app: Context, name: str, file: Path) -> None:
        super().__init__(app)
        self.heading = name
        paragraphs = file.read_text("utf-8").split("\n\n")
        self._paragraphs = [_one_line(paragraph) for paragraph in paragraphs if paragraph.strip()]
        self._lines: list[str] = []
        self._wrapped_for: object = None

    def fill(self, flow: Flow) -> None:
        """Some run to a thousand lines, so they are wrapped once, and made only while in sight."""
        canvas = flow.canvas
        height = canvas.line_height(SMALL)
        shape = flow.width, canvas.scale, height
        if self._wrapped_for != shape:
            self._lines = self._wrapped(flow)
            self._wrapped_for = shape
        for line in self._lines:
            row = flow.row(height, gap=0)
            in_sight = abs(row.y - self.scroll.offset) < canvas.rect.h
            if line and in_sight:
                flow.label(row, line, SMALL)

    def _wrapped(self, flow: Flow) -> list[str]:
        lines: list[str] = []
        for index, paragraph in enumerate(self._paragraphs):
            if index:
                lines.append("")
            lines += flow.canvas.wrap(paragraph, SMALL, flow.width)
        return lines


def _one_line(paragraph: str) -> str:
    """Without the file's own line breaks, or any control characters."""
    words = ("".join(filter(str.isprintable, word)) for word in paragraph.split())
    return " ".join(words)
