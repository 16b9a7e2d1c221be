"""Playing a friend: links, the connection to a room, and the game's own server."""
