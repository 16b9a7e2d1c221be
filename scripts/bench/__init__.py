"""Scripts that measure or try the game: benchmarks, trials, simulations and proofs."""
