"""The sheets that carry records to another computer: saving a copy, and adding one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event
from typing import TypeVar

from hitblow.language import labels, marked, tr, trn
from hitblow.play.job import Job
from hitblow.play.modes import playable
from hitblow.problems import Problem
from hitblow.profile.merge import Added
from hitblow.profile.transfer import RecordsCopy, merge_copy, read_copy, save_copy
from hitblow.ui.drawing.theme import SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.prompt import Prompt, Question
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow

T = TypeVar("T")


def save_choice(app: Context) -> Choice:
    return Choice("save-copy", tr("Save a copy of my records"), lambda: app.show(SaveCopy(app)))


def add_choice(app: Context) -> Choice:
    return Choice("add-records", tr("Add records from a file"), partial(_ask_for_file, app))


def offer_to_add(app: Context, path: Path) -> None:
    """Ask whether to add a file's records. If a sheet is already asking, the file joins it."""
    if not app.screens[-1].take_file(path):
        sheet = AddRecords(app)
        app.show(sheet)
        sheet.take_file(path)


class SaveCopy(Sheet):
    """Writes the copy as it opens, and then says where it is and how to use it."""

    heading = marked("A copy of your records")
    width = 560
    lasting = True

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._saving = Job(lambda _: save_copy(app.player.database, app.documents()))
        self._outcome: Path | Problem | None = None

    @property
    def writing(self) -> bool:
        return self._outcome is None

    @property
    def home(self) -> str:
        return "done"

    @property
    def title(self) -> str:
        if isinstance(self._outcome, Problem):
            return self._outcome.said
        return labels(self.caption, str(self._outcome or ""))

    def poll(self) -> bool:
        if not self._saving.done:
            return False
        self._outcome = _answer_or_problem(self._saving.take)
        return True

    def fill(self, flow: Flow) -> None:
        done = Choice("done", tr("Done"), self.dismiss, Tone.GO)
        if self._outcome is None:
            flow.aside(tr("Saving…"))
        elif isinstance(self._outcome, Problem):
            flow.text(self._outcome.said, ink=Ink.CORAL)
            flow.buttons(_close_choice(self), gap=20)
        else:
            folder = str(self._outcome.parent)
            flow.aside(tr("Your games, scores and lessons are saved in this file."))
            flow.text(self._outcome.name, STRONG, gap=12)
            flow.text(folder, SMALL, gap=2)
            how = tr(
                "Take it to the other computer, and drop it on the game’s window there. "
                "Its records are added, and nothing is removed."
            )
            flow.aside(how, gap=12)
            copy = partial(self.app.copy, folder, tr("The folder’s name is copied."))
            flow.buttons(Choice("copy", tr("Copy the folder’s name"), copy), done, gap=20)


class AddRecords(Sheet):
    """Reads some files, asks whether to add their records, and says what came of that."""

    width = 560
    lasting = True

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._files: dict[Path, RecordsCopy | Problem | None] = {}
        """None stands for a file that has yet to be read."""
        self._reading: Job[RecordsCopy] | None = None
        self._merging: Job[dict[Path, Added | Problem]] | None = None
        self._merged: dict[Path, Added | Problem] = {}

    def take_file(self, path: Path) -> bool:
        if self.undecided:
            self._files.setdefault(path, None)
        return self.undecided

    @property
    def undecided(self) -> bool:
        """The player has not yet said to add them."""
        return self._merging is None

    @property
    def writing(self) -> bool:
        return self._merging is not None and not self._merged

    @property
    def home(self) -> str:
        return "add" if self.undecided and self._copies else "done"

    @property
    def caption(self) -> str:
        if self._unread:
            return tr("Reading…")
        if self.writing:
            return tr("Adding the records…")
        if self.undecided and self._copies:
            return tr("Add these records to yours?")
        if any(isinstance(added, Added) and added.anything for added in self._merged.values()):
            return tr("Records added")
        return tr("Nothing was added")

    @property
    def title(self) -> str:
        first = next(iter(self._files), None)
        return labels(self.caption, self._about(first) if first else "")

    def poll(self) -> bool:
        if self._merging and self._merging.done:
            self._merged = self._merging.take()
            self.focus = ""
            return True
        path = self._unread
        if not path:
            return False
        if self._reading is None:
            self._reading = Job(lambda _: read_copy(path, playable))
            return True
        if not self._reading.done:
            return False
        self._files[path] = _answer_or_problem(self._reading.take)
        self._reading = None
        return True

    def close(self) -> None:
        if self.undecided:  # otherwise `_merge_all` closes the copies
            for copy in self._copies.values():
                copy.profile.close()

    def fill(self, flow: Flow) -> None:
        for path in self._files:
            self._list_file(flow, path)
        if self._unread or self.writing:
            return
        if self._merged or not self._copies:
            flow.buttons(_close_choice(self), gap=20)
            return
        flow.aside(tr("Nothing of yours is removed, and no game is counted twice."), gap=14)
        add = Choice("add", tr("Add them"), self._merge, Tone.GO)
        flow.buttons(Choice("cancel", tr("Cancel"), self.dismiss), add, gap=20)

    @property
    def _unread(self) -> Path | None:
        return next((path for path, found in self._files.items() if found is None), None)

    @property
    def _copies(self) -> dict[Path, RecordsCopy]:
        """The files that were read and can be added."""
        return {path: copy for path, copy in self._files.items() if isinstance(copy, RecordsCopy)}

    def _standing(self, path: Path) -> RecordsCopy | Added | Problem | None:
        """How far a file has got: unread, read, refused or added."""
        return self._merged.get(path, self._files[path])

    def _list_file(self, flow: Flow, path: Path) -> None:
        name = path.name or str(path)
        printable_name = "".join(filter(str.isprintable, name))
        flow.text(printable_name, STRONG, gap=14)
        refused = isinstance(self._standing(path), Problem)
        flow.text(self._about(path), ink=Ink.CORAL if refused else Ink.TEXT, gap=2)
        copy = self._files[path]
        if isinstance(copy, RecordsCopy) and copy.skipped:
            left_out = trn(
                "{count} entry cannot be read, and is left out.",
                "{count} entries cannot be read, and are left out.",
                copy.skipped,
            )
            flow.text(left_out, SMALL, Ink.CORAL, gap=2)

    def _about(self, path: Path) -> str:
        standing = self._standing(path)
        if isinstance(standing, Problem):
            return standing.said
        if isinstance(standing, Added):
            return _what_was_new(standing)
        return _contents(standing) if standing else ""

    def _merge(self) -> None:
        self._merging = Job(partial(_merge_all, self.app.player.database.folder, self._copies))


def _ask_for_file(app: Context) -> None:
    def accept(text: str) -> None:
        # A file manager or a shell may put quotes round a path that it copies.
        if name := text.strip().strip("\"'"):
            app.dismiss(prompt)
            offer_to_add(app, Path(name))

    how = tr("Drop a copy of your records on this window, or type its folder and name here.")
    question = Question(marked("Add records from a file"), how, tr("The file"), tr("Open"))
    prompt = Prompt(app, question, accept)
    app.show(prompt)


def _close_choice(sheet: Sheet) -> Choice:
    return Choice("done", tr("Close"), sheet.dismiss)


def _answer_or_problem(work: Callable[[], T]) -> T | Problem:
    try:
        return work()
    except Problem as problem:
        return problem


def _merge_all(
    folder: Path, copies: dict[Path, RecordsCopy], _: Event
) -> dict[Path, Added | Problem]:
    """Runs on a worker, and closes each copy once it is merged."""
    outcomes = {}
    for path, copy in copies.items():
        outcomes[path] = _answer_or_problem(partial(merge_copy, folder, copy))
        copy.profile.close()
    return outcomes


def _contents(copy: RecordsCopy) -> str:
    games = trn("{count} game", "{count} games", copy.games)
    scores = trn("{count} Arcade score", "{count} Arcade scores", copy.scores)
    return labels(games, scores)


def _what_was_new(added: Added) -> str:
    if not added.anything:
        return tr("You already have all of these records.")
    games = trn("{count} new game", "{count} new games", added.games)
    scores = trn("{count} new Arcade score", "{count} new Arcade scores", added.scores)
    counted = labels(games if added.games else "", scores if added.scores else "")
    return counted or tr("Its other progress is added. You already had its games and scores.")
