"""The drawing code behind `build_sprites.py`."""
