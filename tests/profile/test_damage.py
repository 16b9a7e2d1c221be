"""Whatever is in the file, the game opens, and brings it back or says what is lost."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath
from random import Random
from typing import NamedTuple

import msgspec
import pytest

from hitblow.play.modes import playable
from hitblow.profile import profile_file
from hitblow.profile.arcade import ArcadeRecords, Score
from hitblow.profile.backups import back_up, list_backups
from hitblow.profile.database import Database
from hitblow.profile.files import FILE_NAME, connect, empty_profile, folder_lock
from hitblow.profile.games import Games
from hitblow.profile.progress import Progress
from hitblow.profile.schema import tables
from hitblow.profile.settings import Settings, change_settings, load_settings
from tests.profile.profiles import (
    DAY,
    STORED,
    fill_profile,
    notices_of,
    played,
    stored_games,
    wait_until,
)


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
    return Whole(folder, (folder / FILE_NAME).read_bytes(), games, rows)


class Whole(NamedTuple):
    folder: Path
    content: bytes
    games: list
    rows: dict


def everything(database):
    return {table: database.read(f"SELECT * FROM {table} ORDER BY rowid") for table in tables()}


def lay_out(folder, whole):
    return shutil.copytree(whole.folder, folder, dirs_exist_ok=True)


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


def play_past_the_backups(folder, whole):
    """Leave a profile that is ahead of its backups. Returns the one game that they lack."""
    newest = played("solo", 9, "solved")
    with closing(Database(lay_out(folder, whole))) as database:
        with closing(Games(database, playable)) as games:
            games.keep(newest)
        change_settings(database, Settings(), volume=25)
    shutil.rmtree(folder / "backups")
    shutil.copytree(whole.folder / "backups", folder / "backups")
    return newest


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
    assert not any("{" in notice for notice in [*notices_of(app.player.database), app.toast_text])


def test_a_deleted_profile_comes_back_whole(whole, tmp_path):
    (lay_out(tmp_path, whole) / FILE_NAME).unlink()
    with closing(Database(tmp_path)) as database:
        (notice,) = notices_of(database)
        assert "was missing, so it has been put back from your backup of 20" in notice
        assert everything(database) == whole.rows
    with closing(Database(tmp_path)) as database:
        assert notices_of(database) == []


def test_a_game_whose_text_is_spoilt_comes_back_from_a_backup(whole, tmp_path):
    lay_out(tmp_path, whole)
    change_byte(tmp_path, whole.content.index(b'"reason":"abandoned"'), ord("!"))
    with closing(Database(tmp_path)) as database:
        assert "put back from your backups" in database.take_notice().said
        assert everything(database) == whole.rows


def test_one_changed_byte_stops_no_screen(whole, launch, tmp_path):
    for index, change in enumerate(one_byte_changes(whole.content, seed=2, count=4)):
        folder = change_byte(lay_out(tmp_path / str(index), whole), *change)
        game = launch(size=(640, 640), folder=folder)
        tour(game)
        game.close()


@pytest.mark.parametrize("table", ["unfinished", "scores", "tallies"])
def test_what_is_newer_than_the_backups_is_read_from_the_damaged_file(whole, tmp_path, table):
    newest = play_past_the_backups(tmp_path, whole)
    spoil_table(tmp_path, table)
    with closing(Database(tmp_path)) as database:
        assert load_settings(database).volume == 25
        assert ArcadeRecords(database).best_score(1) == 100
        assert sum(tally.games for _, tally in Games(database, playable).tallies()) == 21
        (notice,) = notices_of(database)
        assert "rebuilt from your backup of 20" in notice
    assert set(stored_games(tmp_path)) == {*whole.games, newest}


def test_with_no_backup_the_rows_on_both_sides_of_a_lost_page_are_kept(whole, tmp_path):
    start = whole.content.index(whole.games[10].id.encode() + b'","category') // 4096 * 4096
    content = whole.content[:start] + bytes(4096) + whole.content[start + 4096 :]
    (tmp_path / FILE_NAME).write_bytes(content)
    with closing(Database(tmp_path)) as database:
        assert "It had no backup" in database.take_notice().said
    found = set(stored_games(tmp_path))
    assert {whole.games[0], whole.games[20]} <= found < set(whole.games)


def test_another_programs_write_is_not_damage(whole, tmp_path):
    edit(lay_out(tmp_path, whole), "INSERT INTO lessons VALUES ('swapping')")
    with closing(Database(tmp_path)) as database:
        assert Progress(database).lessons() == {"scoring", "swapping"}
        assert notices_of(database) == []


def test_a_journal_left_by_a_kill_does_not_undo_a_profile_that_is_copied_in(whole, tmp_path):
    ours = played("solo", 9, "solved")
    with closing(Database(tmp_path)) as database:
        Games(database, playable).keep(ours)
    log = tmp_path / f"{FILE_NAME}-wal"
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:  # as release 1.1 wrote
        db.executescript("PRAGMA journal_mode = WAL; VACUUM")
        left_behind = log.read_bytes()
    log.write_bytes(left_behind)
    (tmp_path / FILE_NAME).write_bytes(whole.content)
    assert set(stored_games(tmp_path)) == {*whole.games, ours}


def test_backups_follow_play_and_stay_few_and_unchanged(tmp_path, monkeypatch):
    monkeypatch.setattr(profile_file, "BACKUP_SECONDS", 0)
    first_seen = {}
    with closing(Database(tmp_path)) as database:
        for _ in range(6):
            newest = list_backups(tmp_path)[:1]
            Progress(database).count_puzzle()
            wait_until(lambda newest=newest: list_backups(tmp_path)[:1] != newest)
            with folder_lock(tmp_path):
                for backup in list_backups(tmp_path):
                    assert first_seen.setdefault(backup, backup.read_bytes()) == backup.read_bytes()
    assert len(first_seen) >= 6
    assert 2 <= len(list_backups(tmp_path)) <= 3  # the third is for a test that spans midnight


def test_a_backup_that_holds_what_no_other_does_is_kept(whole, tmp_path):
    lay_out(tmp_path, whole)
    originals = set(list_backups(tmp_path))
    with closing(empty_profile()) as empty:
        for _ in range(3):
            back_up(tmp_path, empty)
    assert originals < set(list_backups(tmp_path))


def test_a_discarded_game_stays_discarded(whole, tmp_path):
    discarded = whole.games[-1]
    with closing(Database(lay_out(tmp_path, whole))) as database:
        Games(database, playable).discard(discarded.id)
    assert set(stored_games(tmp_path)) == set(whole.games) - {discarded}


def test_a_damaged_file_that_cannot_be_renamed_yet_loses_nothing(whole, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "The file is being used by another process")

    change_byte(lay_out(tmp_path, whole), 0, 0)
    new = played("solo", 9, "solved")
    monkeypatch.setattr(Path, "rename", refuse)
    with closing(Database(tmp_path)) as database, closing(Games(database, playable)) as games:
        games.keep(new)
        assert len(games.past(0, 99)) == 22
        assert "another process" in database.trouble.said
        backups = list_backups(tmp_path)
        monkeypatch.undo()
    assert len(backups) <= 3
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
    shutil.rmtree(tmp_path / "backups")  # or the game would come back from there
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
        spoil = "UPDATE tallies SET tally = replace(tally, 'wins', 'winz')"
        database.write(lambda db: db.execute(spoil))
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
    with closing(connect(list_backups(folder)[0])) as copy:
        assert copy.execute("SELECT count(*) FROM past").fetchone() == (21,)


def test_sqlite_takes_a_unc_path(tmp_path, monkeypatch):
    if isinstance(tmp_path, PureWindowsPath):
        path = PureWindowsPath(rf"\\?\{tmp_path}\{FILE_NAME}")  # a UNC path that needs no network
    else:
        path = PureWindowsPath(rf"\\server\share\{FILE_NAME}")  # here, just an odd file name
        monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect(str(path))) as db:
        db.execute("PRAGMA user_version = 7")
    with closing(connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (7,)
