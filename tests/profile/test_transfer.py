"""Carrying records to another computer: a merge is a union, and the file is not trusted."""

import os
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from hitblow.play.ladder import wins_by_level
from hitblow.play.modes import playable
from hitblow.play.player import Player
from hitblow.problems import Problem, Why
from hitblow.profile.arcade import Score
from hitblow.profile.database import Database
from hitblow.profile.files import FILE_NAME
from hitblow.profile.games import Games
from hitblow.profile.schema import FORMAT
from hitblow.profile.transfer import LARGEST_MEGABYTES, merge_copy, read_copy, save_copy
from tests.profile.profiles import DAY, TICKET, fill_profile, full_disk, played, stored_games
from tests.sweeps import sweep


def player_at(database):
    return Player(database, Games(database, playable), Random(1))


def keep(folder, *timed_games):
    with closing(Database(folder)) as database, closing(Games(database, playable)) as games:
        for hour, game in timed_games:
            with patch("time.time", return_value=1_772_000_000.0 + 3600 * hour):
                games.keep(game)


def play_at_random(folder, rng):
    """Both computers draw from a few days and games, so that they often have one in common."""
    timed_games = []
    for hour in sorted(rng.uniform(0, 99) for _ in range(16)):
        mode = rng.choice(["easy", "hard", "daily", "daily"])
        ending = rng.choice(["solved", "solved", "resigned", None])
        day = DAY - timedelta(rng.randrange(5))
        game = played(mode, 2, ending, rng.randrange(99), day)
        timed_games.append((hour, replace(game, id=f"{mode}-{day}-{rng.randrange(3)}")))
    keep(folder, *timed_games)
    with closing(Database(folder)) as database:
        player = player_at(database)
        player.progress.finish_lesson(rng.choice("abc"))
        player.progress.count_puzzle()
        player.progress.mend(folder.name)
        points = rng.randrange(9999)
        player.arcade.keep_score(Score(str(points), "ADA", points, 1, 1, "23VR7-GF1", False, DAY))


def exported(folder):
    with closing(Database(folder)) as database:
        return save_copy(database, folder)


def imported(folder, path):
    return merge_copy(folder, read_copy(path, playable))


def records_in(folder):
    with closing(Database(folder)) as database:
        player = player_at(database)
        games = player.games
        return {
            "past": games.past(0, 999),
            "unfinished": {game.id for game in games.resumable()},
            "totals": games.tallies(),
            "stars": wins_by_level(games),
            "streaks": games.daily_streaks(DAY),
            "days": [games.daily_result(DAY - timedelta(days)) for days in range(5)],
            "scores": player.arcade.scores(2),
            "lessons": player.progress.lessons(),
            "mended": player.progress.mended(),
            "puzzles": player.progress.puzzles(),
        }


@pytest.mark.parametrize("seed", sweep(range(8), always=2))
def test_merging_twice_or_from_the_other_side_gives_the_same_records(tmp_path, seed):
    rng = Random(seed)
    home, work = tmp_path / "home", tmp_path / "work"
    play_at_random(home, rng)
    play_at_random(work, rng)
    ids = {past.game.id for folder in (home, work) for past in records_in(folder)["past"]}
    from_home, from_work = exported(home), exported(work)

    assert imported(home, from_work).anything
    assert imported(work, from_home).anything
    merged = records_in(home)
    assert merged == records_in(work)
    assert sorted(past.game.id for past in merged["past"]) == sorted(ids)
    assert merged["puzzles"] == len(merged["scores"]) == 2

    for again in from_work, from_home, exported(work):
        assert not imported(home, again).anything
    assert records_in(home) == merged


def test_of_a_day_played_on_both_computers_the_earlier_try_counts_once(tmp_path):
    yesterday = played("daily", 2, "solved", day=DAY - timedelta(1))
    earlier, later = played("daily", 3, "solved"), played("daily", 1, "resigned")
    keep(tmp_path / "home", (0, yesterday), (25, later))
    keep(tmp_path / "work", (24, earlier))
    imported(tmp_path / "home", exported(tmp_path / "work"))
    records = records_in(tmp_path / "home")
    ((_, tally),) = records["totals"]
    assert (tally.wins, tally.losses, records["streaks"]) == (2, 0, (2, 2))
    assert records["days"][0] == earlier
    assert len(records["past"]) == 3


def test_a_copy_has_no_settings_and_no_key_to_a_seat_and_overwrites_no_other(tmp_path):
    games = fill_profile(tmp_path / "home")
    first, second = exported(tmp_path / "home"), exported(tmp_path / "home")
    assert first != second
    assert TICKET.token.encode() not in first.read_bytes()
    assert b"127.0.0.1" not in first.read_bytes()
    assert read_copy(first, playable).games == len(games) - 1
    assert imported(tmp_path / "work", first).games == len(games) - 1
    assert set(stored_games(tmp_path / "work")) == {game for game in games if not game.ticket}


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_profile_of_any_format_can_be_imported_and_is_left_as_it_was(tmp_path, version):
    old = tmp_path / "old" / FILE_NAME
    old.parent.mkdir()
    with closing(sqlite3.connect(old)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.executescript((Path(__file__).parent / f"format-{version}.sql").read_text("utf-8"))
    content = old.read_bytes()
    assert read_copy(old, playable).skipped == 0
    imported(tmp_path / "new", old)
    assert list(old.parent.iterdir()) == [old]
    assert old.read_bytes() == content
    ours, theirs = records_in(tmp_path / "new"), records_in(old.parent)
    del ours["unfinished"], theirs["unfinished"]  # a seat in a room stays behind
    assert ours == theirs


def run_sql(script):
    def spoil(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)

    return spoil


def make_a_folder(path):
    path.unlink()
    path.mkdir()


TRIGGER = "CREATE TRIGGER t AFTER DELETE ON settings BEGIN DELETE FROM past; END"


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda path: os.truncate(path, LARGEST_MEGABYTES * 10**6 + 1), Why.COPY_TOO_LARGE),
        (run_sql(f"PRAGMA user_version = {FORMAT + 1}"), Why.COPY_TOO_NEW),
        (lambda path: path.write_text("My shopping list\n" * 99), Why.COPY_NOT_A_PROFILE),
        (lambda path: path.write_bytes(b""), Why.COPY_NOT_A_PROFILE),
        (run_sql("DROP TABLE past; PRAGMA user_version = 99"), Why.COPY_NOT_A_PROFILE),
        (run_sql(TRIGGER), Why.COPY_NOT_A_PROFILE),
        (make_a_folder, Why.COPY_NOT_A_PROFILE),
        (lambda path: os.truncate(path, 9000), Why.COPY_DAMAGED),
        (run_sql("UPDATE past SET game = hex(zeroblob(500000))"), Why.COPY_DAMAGED),
        (Path.unlink, Why.COPY_UNREADABLE),
    ],
)
def test_any_other_file_is_refused_with_the_reason(tmp_path, spoil, why):
    keep(tmp_path, (0, played("solo", 2, "solved")))
    spoil(tmp_path / FILE_NAME)
    with pytest.raises(Problem) as refusal:
        read_copy(tmp_path / FILE_NAME, playable)
    assert refusal.value.why is why


def test_impossible_rows_are_left_out_and_totals_are_not_believed(tmp_path):
    good = played("hard", 2, "solved")
    keep(tmp_path / "home", (0, good), (1, played("easy", 2, "solved")))
    run_sql(
        """UPDATE past SET game = replace(game, '"easy"', '"godlike"');
        UPDATE tallies SET tally = '{"wins": 999}';
        INSERT INTO daily VALUES ('someday', 'x', 1);
        INSERT INTO scores VALUES ('x', '{');
        INSERT INTO counts VALUES ('puzzles', 'many');
        INSERT INTO lessons VALUES (x'ff')"""
    )(tmp_path / "home" / FILE_NAME)
    assert read_copy(tmp_path / "home" / FILE_NAME, playable).skipped == 5
    imported(tmp_path / "work", tmp_path / "home" / FILE_NAME)
    assert stored_games(tmp_path / "work") == [good]
    assert [tally.games for _, tally in records_in(tmp_path / "work")["totals"]] == [1]


def test_on_a_full_disk_an_import_and_a_copy_say_so_and_change_nothing(tmp_path):
    keep(tmp_path / "home", (0, played("solo", 2, "solved")))
    keep(tmp_path / "work", (1, played("hard", 2, "solved")))
    copy = exported(tmp_path / "home")
    before = records_in(tmp_path / "work")
    with full_disk():
        with pytest.raises(Problem, match="could not be added"):
            imported(tmp_path / "work", copy)
        with pytest.raises(Problem, match="could not be saved"):
            exported(tmp_path / "work")
    assert records_in(tmp_path / "work") == before
    assert not list((tmp_path / "work").rglob("hitblow-*"))
