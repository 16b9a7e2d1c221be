"""What the system provides: the window, the keyboard, the clipboard and sound."""
