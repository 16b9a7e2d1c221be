"""Development scripts. Run each from the top of a checkout: `python -m scripts.NAME`."""
