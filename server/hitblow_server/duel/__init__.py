"""A game for two in a room: its stored value, its commands and its messages.

`room` is the value. `joining`, `knocking`, `moves`, `rematch` and `leaving` are pure functions that
give the next one. `commands` calls them, and `messages` says what each connection is told.
"""
