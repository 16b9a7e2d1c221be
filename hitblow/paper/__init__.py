"""`hitblow solve`: advice for a game played on paper. Every submodule is internal."""
