"""Development scripts. Run each from the top of a checkout, as in `python -m scripts.bench.game`."""
