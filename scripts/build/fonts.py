"""Cut the Japanese fonts down from M PLUS 1, whose folder is the argument.

Debian's `fonts-mplus` puts it in /usr/share/fonts/opentype/mplus.
"""

import sys
from pathlib import Path

from fontTools import subset

from hitblow.system.paths import ASSETS
from hitblow.ui.drawing.lettering import JAPANESE
from hitblow.ui.drawing.phrases import is_wide


def main() -> None:
    # Paths, the system's own messages and racers' names may hold any kanji.
    signs = [chr(point) for point in range(0x10000) if is_wide(chr(point))]
    for name in sorted(set(JAPANESE.values())):
        options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
        font = subset.load_font(Path(sys.argv[1], name), options)
        cutter = subset.Subsetter(options)
        cutter.populate(text="".join(signs))
        cutter.subset(font)
        subset.save_font(font, ASSETS / "fonts" / name, options)


if __name__ == "__main__":
    main()
