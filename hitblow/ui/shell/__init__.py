"""The loop, and how keys and clicks reach the screen on top."""
