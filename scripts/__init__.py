"""Development scripts. Run them from the top of a checkout: `python -m scripts.bench.game`."""
