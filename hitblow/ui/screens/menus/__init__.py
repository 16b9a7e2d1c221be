"""The title screen, and the sheets that open from it."""
