"""The screen of a match, its parts, and a presenter for each way to play."""
