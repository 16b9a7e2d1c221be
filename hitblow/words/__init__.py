"""The coach's findings in words, for the window and for `hitblow solve`."""
