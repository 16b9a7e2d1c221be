"""Whatever is in the file, the game opens, and brings it back or says what is lost."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path, PureWindowsPath
from random import Random
from typing import NamedTuple

import msgspec
import pytest

from hitblow.play.modes import playable
from hitblow.profile.arcade import ArcadeRecords, Score
from hitblow.profile.database import FILE_NAME, Database
from hitblow.profile.files import COPY_NAME, connect_to_read, copy_to_memory
from hitblow.profile.games import Games
from hitblow.profile.progress import Progress
from hitblow.profile.schema import TABLES
from hitblow.profile.settings import Settings, change_settings, load_settings
from tests.profile.profiles import DAY, STORED, fill_profile, played, stored_games


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    games = fill_profile(folder)
    with closing(Database(folder)) as database:
        Progress(database).finish_lesson("scoring")
        Progress(database).count_puzzle()
        arcade = ArcadeRecords(database)
        arcade.keep_score(Score("1", "ADA", 100, 1, 1, "13VR7-GF0", False, DAY))
        arcade.note_code("13VR7-GF0")
        arcade.keep_run("2", {})
        arcade.release("2")
        rows = everything(database)
    return Whole((folder / FILE_NAME).read_bytes(), (folder / COPY_NAME).read_bytes(), games, rows)


class Whole(NamedTuple):
    content: bytes
    copy: bytes
    games: list
    rows: dict


def everything(database):
    return {table: database.read(f"SELECT * FROM {table} ORDER BY rowid") for table in TABLES}


def lay_out(folder, whole):
    folder.mkdir(exist_ok=True)
    (folder / FILE_NAME).write_bytes(whole.content)
    (folder / COPY_NAME).write_bytes(whole.copy)
    return folder


def edit(folder, query, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        assert db.execute(query, values).rowcount


def change_byte(folder, place, value):
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek(place)
        file.write(bytes([value]))
    return folder


def spoil_table(folder, table):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name=?", [table]).fetchone()
    change_byte(folder, (page - 1) * 4096, 0)


def play_on_and_crash(folder, whole):
    """Leave a profile that has no seal and is ahead of its copy. Returns the discarded game."""
    with closing(Database(lay_out(folder, whole))) as database:
        with closing(Games(database, playable)) as games:
            games.discard(whole.games[-1].id)
            games.keep(played("solo", 9, "solved"))
        change_settings(database, Settings(), volume=25)
        database._disconnect()
    return whole.games[-1]


def one_byte_changes(content, seed, count):
    """Evenly among the file's header, the pages' headers and the bytes that are in use."""
    rng = Random(seed)
    headers = [page + at for page in range(4096, len(content), 4096) for at in range(14)]
    used = [place for place, byte in enumerate(content) if byte]
    for index in range(count):
        place = rng.choice([range(120), headers, used, used][index % 4])
        yield place, content[place] ^ rng.choice([1 << rng.randrange(8), rng.randrange(1, 256)])


def tour(game):
    """Visit every screen that shows something stored."""
    app = game.app
    app.player.today = lambda: DAY
    for saved in list(app.player.games.resumable()):
        if not saved.ticket:  # that would start a server
            app.resume(saved)
            game.step()
            assert game.match.id == saved.id
    app.show_title()
    game.click("Records")
    for _ in app.player.games.tallies():
        game.press("down")
    game.click("Past games")
    while game.widget("Older →").enabled:
        game.click("Older →")
    game.click("game 0")
    game.wait_for(lambda: app.screens[-1].analysis.facts or app.screens[-1].analysis.failure)
    app.show_title()
    game.click("daily")
    game.press("s")
    assert "Settings" in game.text
    assert not any("{" in str(notice) for notice in [*app.player.database.notices, app.toast_text])


def test_after_one_changed_byte_everything_comes_back(whole, tmp_path):
    changes = [(0, 0), (18, 9), (63, 3), (whole.content.index(b"ADA"), ord("E"))]
    for index, change in enumerate([*changes, *one_byte_changes(whole.content, seed=1, count=40)]):
        folder = change_byte(lay_out(tmp_path / str(index), whole), *change)
        with closing(Database(folder)) as database:
            assert database.saving
            assert everything(database) == whole.rows, change
            assert all("all of it is back as of 20" in notice.said for notice in database.notices)
            assert len(database.notices) == len(list(folder.glob("damaged-*.sqlite3")))


def test_one_changed_byte_stops_no_screen(whole, launch, tmp_path):
    for index, change in enumerate(one_byte_changes(whole.content, seed=2, count=4)):
        play_on_and_crash(folder := tmp_path / str(index), whole)
        game = launch(size=(640, 640), folder=change_byte(folder, *change))
        tour(game)
        game.close()


@pytest.mark.parametrize(
    ("table", "lost"),
    [("unfinished", "unfinished games"), ("scores", "Arcade scores"), ("tallies", "records")],
)
def test_what_is_newer_than_the_copy_is_added_and_a_discard_holds(whole, tmp_path, table, lost):
    discarded = play_on_and_crash(tmp_path, whole)
    spoil_table(tmp_path, table)
    with closing(Database(tmp_path)) as database:
        assert load_settings(database).volume == 25
        assert ArcadeRecords(database).best_score(1) == 100
        assert sum(tally.games for _, tally in Games(database, playable).tallies()) == 21
        rebuilt, loss = (notice.said for notice in database.notices)
        assert "its copy of 20" in rebuilt
        assert lost in loss
    assert set(stored_games(tmp_path)) == {*whole.games, played("solo", 9, "solved")} - {discarded}


def test_with_no_copy_the_rows_are_read_past_a_bad_header(whole, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(whole.content)
    with closing(Database(change_byte(tmp_path, 0, 0))) as database:
        assert everything(database) == whole.rows
        assert "no copy" in database.notices[0].said


def test_a_damaged_copy_is_not_used_and_totals_outlive_a_lost_page(whole, tmp_path):
    start = whole.content.index(b'"reason":"abandoned"') // 4096 * 4096
    content = whole.content[:start] + bytes(4096) + whole.content[start + 4096 :]
    lay_out(tmp_path, whole._replace(content=content, copy=whole.copy.replace(b"ADA", b"EDA")))
    with closing(Database(tmp_path)) as database:
        games = Games(database, playable)
        assert ArcadeRecords(database).scores(1)[0].initials == "ADA"
        assert 0 < len(games.past(0, 99)) < sum(tally.games for _, tally in games.tallies()) == 20
        assert [notice.said for notice in database.notices[1:]] == [
            "Some of your past games and records may be lost."
        ]


@pytest.mark.parametrize("mode", ["WAL", "DELETE"])
def test_another_programs_write_is_not_damage(whole, tmp_path, mode):
    with closing(sqlite3.connect(lay_out(tmp_path, whole) / FILE_NAME)) as db:
        db.executescript(f"PRAGMA journal_mode = {mode}; UPDATE counts SET count = 7")
    with closing(Database(tmp_path)) as database:
        assert (Progress(database).puzzles(), database.notices) == (7, [])


def test_the_copy_follows_play_but_not_damage(whole, tmp_path, monkeypatch):
    def copied_after(seconds):
        with monkeypatch.context() as patch:
            patch.setattr(time, "monotonic", lambda: began + seconds)
            database.retry()
        if database._copier:
            database._copier.join()
        with closing(connect_to_read(tmp_path / COPY_NAME)) as copy:
            return copy.execute("SELECT count FROM counts").fetchone()[0]

    began = time.monotonic()
    with closing(Database(lay_out(tmp_path, whole))) as database:
        Progress(database).count_puzzle()
        assert [copied_after(1), copied_after(50)] == [1, 2]
        Progress(database).count_puzzle()
        assert [copied_after(100), copied_after(120)] == [2, 3]
        Progress(database).count_puzzle()
        spoil_table(tmp_path, "scores")
        assert copied_after(200) == 3
    with closing(Database(tmp_path)) as database:
        assert (Progress(database).puzzles(), ArcadeRecords(database).best_score(1)) == (4, 100)
    assert not list(tmp_path.glob("*.part*"))


def test_a_damaged_file_that_cannot_be_renamed_yet_loses_nothing(whole, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "The file is being used by another process")

    change_byte(lay_out(tmp_path, whole), 0, 0)
    new = played("solo", 9, "solved")
    monkeypatch.setattr(Path, "rename", refuse)
    with closing(Database(tmp_path)) as database, closing(Games(database, playable)) as games:
        assert not games.keep(new)
        assert len(games.past(0, 99)) == 22
        assert "another process" in database.notices[0].said
        monkeypatch.undo()
    assert set(stored_games(tmp_path)) == {*whole.games, new}


@pytest.mark.parametrize("name", [*STORED, "casual"])
@pytest.mark.parametrize("ending", [None, "solved", "resigned"])
def test_every_kind_of_game_reads_back(tmp_path, name, ending):
    game = played(name, 3, ending)
    with closing(Database(tmp_path)) as database, closing(Games(database, playable)) as games:
        games.keep(game)
    assert stored_games(tmp_path) == [game]


@pytest.mark.parametrize(
    ("name", "ending", "old", "new"),
    [
        ("solo", None, b'"notes":["', b'"notes":["\xff'),
        ("solo", "solved", b"solved", b"s\xc3lved"),
        ("solo", None, b'"id":"', b'"id":"0'),
        ("solo", None, b'"seat":0', b'"seat":1'),
        ("solo", None, b'"outcome":null', b'"outcome":{"winner":1,"reason":"resigned"}'),
        ("solo", "resigned", b'{"winner":1,"reason":"resigned"}', b"null"),
        ("solo", "solved", b'"winner":0', b'"winner":1'),
        ("hard", None, b'"hard"', b'"hart"'),
        ("hard", None, b'"seed":', b'"seed":-'),
        ("hard", None, b'"hits":', b'"hits":-1,"was":'),
        ("hard", "resigned", b'"winner":1', b'"winner":7'),
        ("hard", "solved", b'"hits":4', b'"hits":2'),
        ("daily", None, b'"day"', b'"dax"'),
        ("friend", None, b'"ticket"', b'"tickex"'),
        ("friend", None, b":8426", b":84260"),
        ("friend", None, b'"hosted-', b'"../hosted-'),
        ("friend", None, b'"server":"', b'"server":"\\u0000'),
    ],
)
def test_an_impossible_game_is_skipped_and_no_other(tmp_path, name, ending, old, new):
    good, bad = played("easy", 3, ending), played(name, 3, ending)
    with closing(Database(tmp_path)) as database, closing(Games(database, playable)) as games:
        games.keep(good)
        games.keep(bad)
    text = msgspec.json.encode(bad)
    assert old in text
    query = f"UPDATE {'past' if ending else 'unfinished'} SET game = CAST(? AS TEXT) WHERE id = ?"
    edit(tmp_path, query, text.replace(old, new), bad.id)
    assert stored_games(tmp_path) == [good]


@pytest.mark.parametrize(
    "change",
    [
        "past SET ended_at = 1e300 WHERE rowid = 20",
        "past SET ended_at = 'noon' WHERE rowid = 20",
        "daily SET day = '2026-02-38' WHERE rowid = 2",
        "unfinished SET game = CAST(x'7bff' AS TEXT) WHERE rowid = 4",
    ],
)
def test_an_impossible_row_stops_no_screen(whole, launch, tmp_path, change):
    (tmp_path / FILE_NAME).write_bytes(whole.content)
    edit(tmp_path, f"UPDATE {change}")
    game = launch(size=(640, 640), folder=tmp_path)
    tour(game)
    assert len(game.app.player.games.past(0, 7)) == 7  # or Records would offer no older page


def test_totals_that_cannot_be_read_are_counted_again(tmp_path):
    with closing(Database(tmp_path)) as database, closing(Games(database, playable)) as games:
        games.keep(played("solo", 3, "solved"))
        edit(tmp_path, "UPDATE tallies SET tally = replace(tally, 'wins', 'winz')")
        games.keep(played("solo", 4, "solved"))
        assert games.tallies()[0][1].wins == 2


@pytest.mark.parametrize("name", ["50% #1 100%41", "Даша 山田", "what?mode=memory"])
def test_any_folder_name_saves(tmp_path, name):
    try:
        (folder := tmp_path / name).mkdir()
    except OSError:
        pytest.skip("this system has no such names")
    games = fill_profile(folder)
    assert stored_games(folder) == games[::-1]
    with closing(copy_to_memory(folder / FILE_NAME)) as copy:
        assert copy.execute("SELECT count(*) FROM past").fetchone() == (21,)


def test_sqlite_takes_a_unc_path(tmp_path, monkeypatch):
    if isinstance(tmp_path, PureWindowsPath):
        path = PureWindowsPath(rf"\\?\{tmp_path}\{FILE_NAME}")  # a UNC path that needs no network
    else:
        path = PureWindowsPath(rf"\\server\share\{FILE_NAME}")  # here, just an odd file name
        monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect(str(path))) as db:
        db.execute("PRAGMA user_version = 7")
    with closing(connect_to_read(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (7,)
