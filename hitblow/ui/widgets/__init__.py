"""Widgets are cheap values: a screen builds them afresh for each frame and each event."""
