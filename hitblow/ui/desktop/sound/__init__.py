"""Effects and music, all synthesised: what to play, how it is made, and what plays it."""
