"""The drawing code behind `scripts.build.sprites`."""
