"""A race's results as text for a spreadsheet."""

from hitblow.language import tr
from hitblow.race_protocol import Track


def results_text(track: Track) -> str:
    """A heading and a line for each racer, the winner first, with tabs between the cells."""
    rows = [(tr("Rank"), tr("Name"), tr("Points"))]
    for racer in sorted(track.racers, key=lambda racer: racer.rank):
        rows.append((str(racer.rank), _as_text(racer.name), str(racer.points)))
    return "".join("\t".join(row) + "\n" for row in rows)


def _as_text(name: str) -> str:
    """A spreadsheet may run a cell that starts with a sign. An apostrophe makes it plain text."""
    one_cell = " ".join(name.split())
    return one_cell if one_cell[:1].isalnum() else f"'{one_cell}"
