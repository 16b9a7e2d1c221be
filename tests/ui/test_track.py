"""The big screen's picture and sound, from made-up tracks."""

from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from hitblow.race_protocol import BADGES, RacePhase
from hitblow.ui.desktop.sound.effects import EFFECTS
from hitblow.ui.drawing.badges import badge_colour, badge_tile
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.screens.race.show.parts import RacerTile
from hitblow.ui.widgets.qr import QrCode
from scripts.made_up_race import LINK, ShowScreen, made_up_track


class BigScreen:
    """A window that holds only the show, and notes its sounds."""

    def __init__(self, game):
        self.game = game
        self.sounds = []
        game.app.sound = self.sounds.append
        self.screen = ShowScreen(game.app)
        game.app.go_to(self.screen)

    def show(self, track):
        self.track = track
        self.screen.follow(track)
        self.game.step()

    def change(self, index, **changes):
        racers = list(self.track.racers)
        racers[index] = replace(racers[index], **changes)
        self.show(replace(self.track, racers=tuple(racers)))

    def crack(self, index):
        self.change(index, cracked=True, progress=1, seconds=50 + index)

    def all(self, kind):
        return [widget for widget in self.game.widgets if isinstance(widget, kind)]

    def tiles(self):
        """Each racer's last, which during a round is the one on the track."""
        return {tile.racer.id: tile.rect for tile in self.all(RacerTile)}


@pytest.fixture
def big(launch):
    return BigScreen(launch())


def at_the_start(count):
    return replace(made_up_track(count, RacePhase.COUNTDOWN), phase=RacePhase.PLAYING)


@pytest.mark.parametrize("size", [(1280, 720), (480, 720)])
def test_every_racer_has_a_tile_in_sight_that_hides_no_other(big, size):
    big.game.resize(size)
    for count in 0, 1, 3, 12, 17, 33, 100:
        for phase in RacePhase:
            big.show(made_up_track(count, phase))
            big.game.step(6)
            window = big.game.app.canvas().rect
            assert all(window.contains(widget.rect) for widget in big.game.widgets)
            if phase not in (RacePhase.RESULTS, RacePhase.PODIUM):
                tiles = big.tiles().values()
                assert len(tiles) == count
                assert not any(one.colliderect(other) for one, other in combinations(tiles, 2))


@pytest.mark.parametrize("count", [3, 100])
def test_a_tile_moves_on_with_progress_and_furthest_with_a_crack(big, count):
    big.show(at_the_start(count))
    stops = [big.tiles()[1].x]
    for changes in {"progress": 0.5}, {"progress": 0.99}, {"progress": 1, "cracked": True}:
        big.change(0, **changes)
        big.game.settle()
        stops.append(big.tiles()[1].x)
    assert stops == sorted(set(stops))


def test_the_first_crack_is_announced_and_a_rush_is_neither_a_din_nor_a_flicker(big):
    big.show(at_the_start(100))
    for index in range(20):
        big.crack(index)
    assert "Aiko\nFirst to crack it!" in big.game.text
    assert big.sounds == ["race-first", "race-crack"]
    big.game.pass_time(10)
    assert "20 of 100 cracked it" in big.game.text


def test_a_removed_racers_name_leaves_the_screen_at_once(big):
    big.show(made_up_track(0, RacePhase.LOBBY))
    big.show(made_up_track(1, RacePhase.LOBBY))
    assert "Aiko\nWelcome!" in big.game.text
    big.show(made_up_track(0, RacePhase.LOBBY))
    assert "Aiko" not in big.game.text


def test_the_qr_code_stays_in_every_phase_unless_the_race_is_locked(big):
    for phase in RacePhase:
        big.show(made_up_track(3, phase))
        assert [code.link for code in big.all(QrCode)] == [LINK]
        big.show(replace(big.track, locked=True))
        assert not big.all(QrCode)
        assert LINK not in big.game.text


def test_a_long_name_is_cut_and_markup_is_only_text(big, monkeypatch):
    written = []
    monkeypatch.setattr(Canvas, "letter", lambda _, text, *where: written.append(text))
    big.show(made_up_track(12, RacePhase.PLAYING))
    big.change(0, name="W" * 16)
    assert any(text.startswith("WWW") and text.endswith("…") for text in written)
    big.change(0, name="[12]{hit}", rank=1)
    racers = big.track.racers[:1]
    big.show(replace(big.track, phase=RacePhase.PODIUM, racers=racers))
    big.game.settle()
    assert "[12]{hit} wins!" in written


def test_the_music_tightens_and_each_sound_exists(big):
    heard = []
    for track in (
        made_up_track(4, RacePhase.LOBBY),
        made_up_track(4, RacePhase.COUNTDOWN),
        *(made_up_track(4, RacePhase.PLAYING, seconds_left=left) for left in (90, 25, 5)),
        made_up_track(4, RacePhase.PLAYING, seconds_left=5, paused=True),
        made_up_track(4, RacePhase.RESULTS),
        made_up_track(4, RacePhase.PODIUM),
    ):
        big.show(track)
        big.game.step(1)
        heard.append(big.screen.show.music)
    assert heard == ["lobby", "race-1", "race-1", "race-2", "race-3", "", "race-1", ""]
    assert {"countdown", "race-go", "tick", "race-podium"} <= set(big.sounds) <= EFFECTS.keys()


def test_the_winner_is_kept_back_unless_motion_is_reduced(big):
    big.show(made_up_track(3, RacePhase.RESULTS))
    big.show(made_up_track(3, RacePhase.PODIUM))
    assert "Grandpa Joe" not in big.game.text
    big.game.app.motion.reduced = True
    assert "Grandpa Joe wins!" in big.game.text


def test_no_two_badges_differ_only_in_colour():
    def dark_lines(badge):
        tile = badge_tile(badge, 48, badge_colour(badge))
        dark = pygame.mask.from_threshold(tile, (18, 20, 31), (12, 12, 12))
        return pygame.image.tobytes(dark.to_surface(), "RGB")

    assert len({dark_lines(badge) for badge in range(BADGES)}) == BADGES
