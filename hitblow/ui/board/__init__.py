"""The board: where its pieces lie, how they move, and how the camera sees them."""
