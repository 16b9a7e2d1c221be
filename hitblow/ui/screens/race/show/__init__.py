"""The big screen's picture and sound. It only follows the track, and sends nothing."""

from hitblow.ui.screens.race.show.director import Show

__all__ = ["Show"]
