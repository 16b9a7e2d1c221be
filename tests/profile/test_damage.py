"""Whatever is in the file, the game opens, and shows every game that is whole."""

import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath
from random import Random

import msgspec
import pytest

from hitblow.play.modes import playable
from hitblow.profile.database import FILE_NAME, Database
from hitblow.profile.files import connect_to_read, copy_to_memory
from hitblow.profile.games import Games
from hitblow.profile.settings import load_settings
from tests.profile.profiles import DAY, STORED, fill_profile, played, stored_games

ROW_START = 48
"""The most bytes that come before a game's text in its row: lengths, the id and the time."""


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    games = fill_profile(folder)
    return (folder / FILE_NAME).read_bytes(), games


def edit(folder, query, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        assert db.execute(query, values).rowcount


def with_byte(folder, content, place, value):
    folder.mkdir(exist_ok=True)
    (folder / FILE_NAME).write_bytes(content[:place] + bytes([value]) + content[place + 1 :])
    return folder


def undamaged(content, games, place):
    texts = [(game, msgspec.json.encode(game)) for game in games]
    return [
        game
        for game, text in texts
        if text not in content[max(0, place - len(text) + 1) : place + len(text) + ROW_START]
    ]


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
    assert not any("{" in notice for notice in [*app.player.database.notices, app.toast_text])


def test_one_changed_byte_hides_no_undamaged_game(whole, tmp_path):
    content, games = whole
    for index, (place, value) in enumerate(one_byte_changes(content, seed=1, count=80)):
        folder = with_byte(tmp_path / str(index), content, place, value)
        for _ in "this launch", "the next":
            found = stored_games(folder)
            hidden = [game for game in undamaged(content, games, place) if game not in found]
            assert not hidden, (place, value)


def test_one_changed_byte_stops_no_screen(whole, launch, tmp_path):
    content, _ = whole
    for index, (place, value) in enumerate(one_byte_changes(content, seed=2, count=6)):
        game = launch(
            size=(640, 640), folder=with_byte(tmp_path / str(index), content, place, value)
        )
        tour(game)
        game.close()


@pytest.mark.parametrize(
    ("marker", "value"),
    [(b"SQLite format", 0), (b"\2\2\0@", 9), (b"CREATE TABLE past", 0xC3), (b"ended_at", 0x66)],
)
def test_a_file_that_is_set_aside_gives_up_its_games_in_order(whole, tmp_path, marker, value):
    content, games = whole
    with_byte(tmp_path, content, content.index(marker), value)
    with closing(Database(tmp_path)) as database:
        assert database.saving
        assert ["set aside" in notice for notice in database.notices] == [True]
        assert Games(database, playable).daily_streaks(DAY) == (4, 4)
        assert (
            sum(tally.games for _, tally in Games(database, playable).tallies()) == 20
        )  # one is practice
    found = stored_games(tmp_path)
    assert set(found) == set(games)
    assert [game for game in found if game.outcome] == [g for g in games[::-1] if g.outcome]


def test_settings_and_totals_outlive_a_lost_page_of_games(whole, tmp_path):
    content, _ = whole
    start = content.index(b'"reason":"abandoned"') // 4096 * 4096
    (tmp_path / FILE_NAME).write_bytes(content[:start] + bytes(4096) + content[start + 4096 :])
    with closing(Database(tmp_path)) as database:
        games = Games(database, playable)
        assert load_settings(database).volume == 50
        assert 0 < len(games.past(0, 99)) < sum(tally.games for _, tally in games.tallies()) == 20


def test_a_damaged_file_that_cannot_be_renamed_yet_loses_nothing(whole, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "The file is being used by another process")

    content, old = whole
    with_byte(tmp_path, content, 0, 0)
    new = played("solo", 9, "solved")
    monkeypatch.setattr(Path, "rename", refuse)
    with closing(Database(tmp_path)) as database, closing(Games(database, playable)) as games:
        assert not games.keep(new)
        assert len(games.past(0, 99)) == 22
        assert "another process" in database.notices[0]
        monkeypatch.undo()
    assert set(stored_games(tmp_path)) == {*old, new}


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
    (tmp_path / FILE_NAME).write_bytes(whole[0])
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
