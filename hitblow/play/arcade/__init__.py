"""Arcade: twenty puzzles against one clock."""
