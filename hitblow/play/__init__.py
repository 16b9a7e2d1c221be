"""Matches: each takes a player's commands and yields the View that the screen draws."""
