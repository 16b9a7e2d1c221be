"""What every kind of play shares: how a room is found, changed and stored, and who is told.

Nothing here knows a game's rules or how many play, and nothing opens a socket or a database.
A command passes the `entrance`, `updates` writes the next `record` to the `store`, and
`subscribers` then gathers the messages that are due.
"""
