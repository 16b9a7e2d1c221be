"""What a command does to a room, and who is told. Nothing here opens a socket or a database.

`commands` asks the `room` for its next value, `updates` writes that to the `store`, and
`subscribers` then works out the messages for the players.
"""
