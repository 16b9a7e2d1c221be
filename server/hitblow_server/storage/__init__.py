"""The two places where rooms can be kept, SQLite and Redis. Each is a `rooms.store.Store`."""
