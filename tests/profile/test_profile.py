import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random
from threading import Event

import pytest
from msgspec.structs import replace

from hitblow import Rules
from hitblow.play.arcade.challenge import puzzles
from hitblow.play.arcade.machine import Arcade
from hitblow.play.modes import MODES, playable, played_last, restore
from hitblow.play.player import Player
from hitblow.play.skill import own_attempt
from hitblow.profile.database import Database
from hitblow.profile.files import FILE_NAME
from hitblow.profile.games import Games
from hitblow.profile.profile_file import ProfileFile
from hitblow.profile.schema import FORMAT
from hitblow.profile.settings import Settings, change_settings, load_settings
from hitblow.rules.assessment import Fault
from tests.profile.profiles import TICKET, notices_of, played, player_without_a_profile, wait_until


def a_game(finished=False):
    match = MODES["solo"].match(MODES["solo"], player_without_a_profile(Random(1)))
    match.submit("0123")
    if finished:
        match.resign()
    return match._record()


@pytest.fixture
def opened(tmp_path):
    databases = []

    def open_profile(folder=tmp_path):
        databases.append(Database(folder))
        return databases[-1]

    yield open_profile
    for database in databases:
        database.close()


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@pytest.mark.skipif(sys.platform == "win32", reason="the user's folder has its own access list")
def test_only_the_owner_can_read_it(opened, tmp_path):
    folder = tmp_path / "new"
    opened(folder).close()
    with closing(Database(folder)) as database:
        Games(database, playable).keep(a_game())
    assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in (folder, *folder.iterdir())} == {
        0
    }


def test_there_is_a_sample_of_every_format():
    samples = sorted(path.name for path in Path(__file__).parent.glob("format-*.sql"))
    assert samples == [f"format-{version}.sql" for version in range(1, FORMAT + 1)]


@pytest.mark.quick
def test_format_1_opens_whole(opened, tmp_path):
    run_sql(tmp_path / FILE_NAME, (Path(__file__).parent / "format-1.sql").read_text("utf-8"))
    database = opened()
    games = Games(database, playable)
    house = Rules(digits=5, leading_zero=False, equal_turns=False, coin_toss=True)
    assert load_settings(database) == Settings(
        sound=False,
        volume=50,
        text_size=115,
        high_contrast=True,
        reduced_motion=True,
        bulls_and_cows=True,
        count_candidates=True,
        warn_of_contradictions=True,
        computer_opens=True,
        top_down=True,
        window_size=(900, 700),
        server="https://example.com",
        rules=house,
    )

    friend, computer = games.resumable()
    assert (friend.ticket.room, friend.ticket.hosted_port, friend.secrets[0]) == (
        "7KQ2M9XD",
        8426,
        "0271",
    )
    match = restore(computer, player_without_a_profile(Random(1)))
    assert (match.mode.level, match._seed, match.assisted, match.notebooks[0].notes.at(0, "3")) == (
        "hard",
        7,
        True,
        "x",
    )
    assert [row.code for row in match.view.guesses[0]] == ["0123"]

    assert [past.game.category.kind for past in games.past(0, 9)] == ["daily", "solo"]
    assert [(tally.wins, tally.losses, tally.solved_in) for _, tally in games.tallies()] == [
        (1, 0, {1: 1}),
        (0, 1, {}),
    ]
    assert games.daily_streaks(date(2026, 3, 2)) == (1, 1)
    assert database.take_notice() is None


@pytest.mark.parametrize(("version", "last"), [(1, "daily"), (2, "casual")])
def test_an_old_format_gains_the_later_tables_and_keeps_what_it_had(
    opened, tmp_path, version, last
):
    sample = Path(__file__).parent / f"format-{version}.sql"
    run_sql(tmp_path / FILE_NAME, sample.read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        before = set(db.iterdump())
    database = opened()
    player = Player(database, Games(database, playable), Random(1))
    player.progress.finish_lesson("scoring")
    assert (player.progress.lessons(), played_last(player)) == ({"scoring"}, last)
    assert database.read("SELECT * FROM reviews") == database.read("SELECT * FROM puzzles") == []
    assert database.take_notice() is None
    database.close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        assert before < set(db.iterdump())
        assert db.execute("PRAGMA user_version").fetchone() == (FORMAT,)


def test_format_2_opens_whole(opened, tmp_path):
    run_sql(tmp_path / FILE_NAME, (Path(__file__).parent / "format-2.sql").read_text("utf-8"))
    database = opened()
    player = Player(database, Games(database, playable), Random(1))
    assert (player.progress.lessons(), player.progress.puzzles()) == ({"scoring"}, 3)
    assert (player.settings.last_mode, player.settings.puzzle_grade) == ("casual", 2)
    (score,) = player.arcade.scores(1)
    assert (score.initials, score.points, player.arcade.note_code(score.code)) == ("ADA", 100, True)
    left = Arcade.start(player)
    assert (left.view.paused, left.view.round, left.view.score) == (True, 1, 100)
    assert (left.version, int(left.view.seconds), player.arcade.scores(2)) == (1, 199, [])
    left.resume()
    left.submit(puzzles("1R20V-DRP")[1].answer)
    assert (left.view.score, int(left.view.seconds)) == (300, 219)
    left.close()
    assert [game.category.level for game in player.games.resumable()] == ["casual"]
    assert database.take_notice() is None


@pytest.fixture
def format_3(opened, tmp_path):
    run_sql(tmp_path / FILE_NAME, (Path(__file__).parent / "format-3.sql").read_text("utf-8"))
    database = opened()
    return Player(database, Games(database, playable), Random(1))


def test_format_3_opens_whole(format_3):
    (past,) = format_3.games.past(0, 9)
    review = format_3.reviews.of(own_attempt(past.game))
    assert [review[index].rating for index in range(4)] == ["best", "good", "weak", "good"]
    assert (review[1].sweep, review[2].fault) == (True, Fault.IGNORED_A_ROW)
    puzzle = format_3.progress.unfinished_puzzle()
    assert (puzzle.number, puzzle.tried[0].code, puzzle.counts) == (4, "465", (("67", 1),))
    (score,) = format_3.arcade.scores(2)
    assert (score.initials, score.points, score.rounds) == ("ADA", 1980, 5)
    left = Arcade.start(format_3)
    assert (left.view.round, left.view.bonus, left.view.score, left.target.points) == (
        1,
        80,
        200,
        5000,
    )
    left.close()
    assert format_3.database.take_notice() is None


def test_format_4_opens_whole(opened, tmp_path):
    run_sql(tmp_path / FILE_NAME, (Path(__file__).parent / "format-4.sql").read_text("utf-8"))
    database = opened()
    player = Player(database, Games(database, playable), Random(1))
    assert player.progress.puzzles() == 5
    assert player.games.is_forfeited(date(2026, 3, 1))
    assert notices_of(database) == [
        "Some of your records were missing, and have been put back from your backups."
    ]


def test_a_stored_verdict_stands_unless_it_is_impossible(format_3):
    attempt = own_attempt(format_3.games.past(0, 1)[0].game)
    review = format_3.reviews.of(attempt)
    format_3.reviews.keep(attempt, 2, review[0])
    assert format_3.reviews.of(attempt) == review
    spoil = "UPDATE reviews SET review = json_set(review, '$.2.contradicts', 9)"
    format_3.database.write(lambda db: db.execute(spoil))
    assert set(format_3.reviews.of(attempt)) == {0, 1, 3}
    format_3.reviews.keep(attempt, 2, review[2])
    assert format_3.reviews.of(attempt) == review


def emptied(path):
    path.write_bytes(b"")


def overwritten(path):
    path.write_bytes(b"not a database" * 100)


def cut_short(path):
    path.write_bytes(path.read_bytes()[:9000])


def scribbled_on(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:4096] + b"\xff" * (len(whole) - 4096))


def somebody_elses(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize("damage", [emptied, overwritten, cut_short, scribbled_on, somebody_elses])
@pytest.mark.quick
def test_a_damaged_file_is_set_aside_unchanged_each_time(opened, tmp_path, damage):
    damaged = []
    for _ in range(2):
        with closing(Database(tmp_path)) as database:
            change_settings(database, Settings(), volume=25)
        damage(tmp_path / FILE_NAME)
        damaged.append((tmp_path / FILE_NAME).read_bytes())
        with closing(Database(tmp_path)) as database:
            assert load_settings(database) == Settings(volume=25)
            assert database.saving
            assert "set aside" in database.take_notice().said
    assert sorted(path.read_bytes() for path in tmp_path.glob("damaged-*.sqlite3")) == sorted(
        damaged
    )


def test_one_unreadable_row_spoils_no_other_and_is_left_in_place(opened, tmp_path):
    database = opened()
    games, game = Games(database, playable), a_game()
    games.keep(game)
    games.close()
    change_settings(database, Settings(), sound=False)
    database.close()
    run_sql(
        tmp_path / FILE_NAME,
        "INSERT INTO unfinished VALUES ('x', '{'); INSERT INTO settings VALUES ('volume', '999')",
    )
    database = opened()
    assert list(Games(database, playable).resumable()) == [game]
    assert load_settings(database) == Settings(sound=False)
    assert len(database.read("SELECT * FROM unfinished")) == 2
    assert "cannot be read" in database.take_notice().said


def test_a_file_from_a_newer_version_is_left_alone(opened, tmp_path):
    path = tmp_path / FILE_NAME
    run_sql(path, f"CREATE TABLE past (novelty); PRAGMA user_version = {FORMAT + 1}")
    before = path.read_bytes()
    database = opened()
    Games(database, playable).keep(a_game())
    assert not change_settings(database, Settings(), sound=False).sound
    database.close()
    assert path.read_bytes() == before
    assert "newer version" in database.trouble.said


def test_a_folder_that_cannot_be_made_yet_loses_nothing(opened, tmp_path):
    (tmp_path / "file").touch()
    database = opened(tmp_path / "file" / "profile")
    games = Games(database, playable)
    games.keep(a_game(finished=True))
    assert "cannot save" in database.trouble.said
    assert len(games.past(0, 9)) == 1
    (tmp_path / "file").unlink()
    wait_until(lambda: database.saving)
    assert len(Games(opened(tmp_path / "file" / "profile"), playable).past(0, 9)) == 1
    assert notices_of(database) == []


def test_the_window_reads_and_writes_while_the_disk_is_stuck(opened, monkeypatch):
    database = opened()
    games = Games(database, playable)
    disk_is_free = Event()
    commit = ProfileFile._commit
    monkeypatch.setattr(
        ProfileFile, "_commit", lambda *given: disk_is_free.wait() and commit(*given)
    )
    games.keep(a_game(finished=True))
    assert len(games.past(0, 9)) == 1
    assert not database.all_stored
    disk_is_free.set()
    database.wait_until_stored()
    assert len(Games(opened(), playable).past(0, 9)) == 1


def test_each_window_sees_the_others_games(opened):
    one, two = Games(opened(), playable), Games(opened(), playable)
    one.keep(a_game(finished=True))
    two.keep(a_game(finished=True))
    wait_until(lambda: len(one.past(0, 9)) == len(two.past(0, 9)) == 2)


def test_a_finished_game_is_counted_once(opened):
    games, game = Games(opened(), playable), a_game(finished=True)
    games.keep(game)
    games.keep(game)
    assert (len(games.past(0, 9)), games.tallies()[0][1].games) == (1, 1)


@pytest.mark.quick
def test_processes_that_start_and_write_at_once_lose_nothing(opened, tmp_path):
    code = (
        "import sys, pathlib; from tests.profile.test_profile import *\n"
        "print(flush=True); input()\n"
        "database = Database(pathlib.Path(sys.argv[1])); games = Games(database, playable)\n"
        "for _ in range(60): games.keep(a_game(finished=True))\n"
        "database.close(); assert database.all_stored and not database.take_notice()"
    )
    command = [sys.executable, "-c", code, tmp_path]
    writers = [
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(3)
    ]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.close()
    assert [writer.wait(60) for writer in writers] == [0, 0, 0]
    games = Games(opened(), playable)
    assert len(games.past(0, 999)) == games.tallies()[0][1].games == 180


def test_a_past_game_does_not_keep_the_key_to_its_seat(opened):
    games, game = Games(opened(), playable), played("friend", ending="solved")
    games.keep(replace(game, ticket=TICKET))
    assert [past.game for past in games.past(0, 9)] == [game]


def test_a_game_belongs_to_one_window_until_that_releases_it(opened):
    game = a_game()
    database = opened()
    here = Games(database, playable)
    here.keep(game)
    wait_until(lambda: database.all_stored)
    there = Games(opened(), playable)
    assert there.claim(game.id) is None
    here.release(game.id)
    assert there.claim(game.id) == game
