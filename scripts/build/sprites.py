"""Redraw every file in `sprites/`."""

from itertools import chain

from scripts.build.art.boards import boards
from scripts.build.art.faces import faces
from scripts.build.art.icons import icons
from scripts.build.art.logo import logos
from scripts.build.art.paint import ROOT
from scripts.build.art.race import race_table
from scripts.build.art.sample import sample_game
from scripts.build.art.tiles import tiles
from scripts.build.art.vaults import vaults


def main() -> None:
    folder = ROOT / "sprites"
    for name, image in chain(tiles(), icons(), faces(), logos(), boards(), vaults(), race_table()):
        if image.mode == "RGB":  # as PNG, these are ten times larger and slower to load
            image.save(folder / f"{name}.jpg", quality=86, subsampling=0)
        else:
            image.save(folder / f"{name}.png", optimize=True)
    sample_game().save(folder / "sample-game.webp", quality=80)
    print(f"Wrote the sprites to {folder}")


if __name__ == "__main__":
    main()
