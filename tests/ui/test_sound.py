import gc
import weakref
from functools import cache
from threading import Event

import numpy as np
import pygame
import pytest

from hitblow.ui.desktop.sound import jukebox
from hitblow.ui.desktop.sound.effects import EFFECTS
from hitblow.ui.desktop.sound.jukebox import FADE_SECONDS
from hitblow.ui.desktop.sound.music import LOOPS
from hitblow.ui.desktop.sound.notes import MUSIC, RATE, TUNES, Voice
from hitblow.ui.desktop.sound.speaker import Speaker
from hitblow.ui.desktop.sound.synth import render_loop
from hitblow.ui.drawing.motion import COUNT_STARTS_AT, COUNT_STEP
from scripts.build import audio
from scripts.build.audio import FULL_SCALE, effect, loudness_by_bar, peak, seam
from tests.desktop import until

music = cache(audio.music)
rendered = cache(lambda name: render_loop(LOOPS[name]()))


def test_each_effect_is_audible_and_starts_and_ends_without_a_click():
    for name in EFFECTS:
        samples = effect(name)
        assert peak(samples) > 2000, name
        assert samples[0] == samples[-1] == 0, name


@pytest.mark.parametrize(("hits", "blows"), [(1, 0), (0, 3), (2, 2), (5, 0), (0, 5)])
def test_a_result_strikes_once_on_each_beat_of_the_count(hits, blows):
    samples = np.pad(effect(f"result-{hits}-{blows}"), (0, RATE))
    beats = [int((COUNT_STARTS_AT + k * COUNT_STEP) * RATE) for k in range(6)]
    struck = [peak(samples[at : at + 200]) > 1.5 * peak(samples[at - 200 : at]) for at in beats]
    assert struck == [k < hits + blows for k in range(6)]


def test_the_music_and_any_two_effects_at_full_volume_do_not_clip():
    loudest_effect = max(peak(effect(name)) for name in EFFECTS)
    assert max(peak(music(name)) for name in MUSIC) + 2 * loudest_effect <= FULL_SCALE


@pytest.mark.parametrize("name", MUSIC)
def test_music_loops_without_a_click_and_is_evenly_loud(name):
    jump, step_before = seam(music(name))
    assert jump <= max(step_before, 20)
    levels = loudness_by_bar(name, music(name))
    assert max(levels) - min(levels) < 3
    assert min(levels) > -40


@pytest.mark.parametrize("tune", TUNES)
def test_a_tunes_layers_never_drift_apart_and_it_is_small(tune):
    layers = [rendered(name) for name in TUNES[tune]]
    assert all(len(layers[0]) % len(layer) == 0 for layer in layers)
    assert sum(layer.nbytes for layer in layers) < 7e6


def test_each_vault_has_a_tempo_and_a_scale_of_its_own():
    loops = [LOOPS[TUNES[f"arcade-{vault}"][1]]() for vault in range(5)]
    scales = {
        frozenset(note.pitch % 12 for note in loop.notes if note.voice is Voice.REED)
        for loop in loops
    }
    assert len(scales) == len({loop.bar_seconds for loop in loops}) == 5


def busy_channels():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel for channel in channels if channel.get_busy()]


def playing():
    """The volume of each busy channel."""
    return [channel.get_sound().get_volume() for channel in busy_channels()]


def heard_after_a_fade(game):
    game.step()
    game.step(FADE_SECONDS * 1.1)
    return playing()


@pytest.fixture
def listening(hotseat, monkeypatch):
    """A game whose screen asks for Arcade's music, with the effects left out."""
    monkeypatch.setattr(type(hotseat.app.screens[0]), "music", "arcade-0-1")
    monkeypatch.setattr(Speaker, "play", lambda *_: None)
    hotseat.app._speaker.open()
    hotseat.wait_for(lambda: playing() == [0.75, 0, 0])
    yield hotseat
    pygame.mixer.quit()


def test_the_music_stops_while_the_window_has_no_focus(listening):
    listening.post(pygame.WINDOWFOCUSLOST)
    listening.step(FADE_SECONDS / 2)
    assert 0 < playing()[0] < 0.75
    assert heard_after_a_fade(listening) == []
    listening.post(pygame.WINDOWFOCUSGAINED)
    assert heard_after_a_fade(listening) == [0.75, 0, 0]


def test_m_the_switch_and_the_volume_govern_the_music(listening):
    listening.press("m")
    assert heard_after_a_fade(listening) == []
    listening.press("m", "s", "down", "down", "left")
    assert heard_after_a_fade(listening) == [0.5, 0, 0]
    listening.press("up", "left")
    assert heard_after_a_fade(listening) == []
    assert listening.app.player.settings.sound


def test_arcade_tightens_without_starting_the_tune_again(listening, monkeypatch):
    screen = type(listening.app.screens[0])
    pygame.mixer.Channel(1).set_volume(0.5)  # a mark, which playing again would wipe
    for name, volumes in [("arcade-0-3", [0.75] * 3), ("arcade-0-2", [0.75, 0.75, 0])]:
        monkeypatch.setattr(screen, "music", name)
        assert heard_after_a_fade(listening) == volumes
    assert pygame.mixer.Channel(1).get_volume() == 0.5
    monkeypatch.setattr(screen, "music", "last-chance")
    listening.wait_for(lambda: playing() == [0.75])


def test_a_new_vaults_tune_is_made_while_frames_go_on_and_the_last_is_let_go(
    listening, monkeypatch
):
    made, go_on, make = [], Event(), jukebox._make
    monkeypatch.setattr(jukebox, "_make", lambda tune: go_on.wait(20) and make(tune))
    for vault in range(1, 5):
        made.append(weakref.ref(busy_channels()[0].get_sound()))
        go_on.clear()
        monkeypatch.setattr(type(listening.app.screens[0]), "music", f"arcade-{vault}-2")
        assert heard_after_a_fade(listening) == []
        go_on.set()
        listening.wait_for(lambda: playing() == [0.75, 0.75, 0])
    gc.collect()
    assert [sound() for sound in made] == [None] * 4


def test_m_mutes_the_effects(hotseat, monkeypatch):
    played = []
    monkeypatch.setattr(Speaker, "play", lambda _, name, volume: played.append(name))
    hotseat.press("1", "m", "2")
    assert played == ["tile"]


def test_effects_reach_the_mixer_at_the_chosen_volume():
    speaker = Speaker()
    speaker.open()
    try:
        until(lambda: speaker.play("win-3", 0.5) or pygame.mixer.get_busy())
        assert playing() == [0.5]
    finally:
        pygame.mixer.quit()


def test_no_audio_device_means_silence_and_no_complaint(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker = Speaker()
    speaker.open()
    speaker.play("tile", 1)
    speaker.play_music("title", 1, 0)
    assert pygame.mixer.get_init() is None
    assert capfd.readouterr().err == ""
