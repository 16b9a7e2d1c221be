"""Arcade: the run, its ending and the high scores."""
