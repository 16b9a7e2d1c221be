"""Colours, type, shapes and time: what everything else is drawn with."""
