"""Builds the download for this system: `python -m scripts.package`."""
