"""Playing in a room on a server.

These serve any kind of room:

- `connection` keeps a seat through faults, with a `session` for each try, and reports `messages`.
- `host` runs the game's own server, on one of the addresses that `adapters` finds.
- `sharing` makes the room's link, `links` reads one, and `reach` says who can open it.

These are the duel's:

- `match` is what the screens hold. `seat`, `absence`, `notices` and `seat_saver` are its parts.
- `visitor` gives the connection the duel's commands and events.
"""
