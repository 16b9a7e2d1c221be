"""Cut the Japanese fonts down from M PLUS 1, whose folder is the argument.

Debian's `fonts-mplus` puts it in /usr/share/fonts/opentype/mplus.
"""

import sys
from pathlib import Path

from fontTools import subset

from hitblow.system.paths import ASSETS
from hitblow.ui.drawing.lettering import JAPANESE
from hitblow.ui.drawing.phrases import is_wide

_LAST_COMMON_KANJI = b"\x98\x72"


def _common(sign: str) -> bool:
    """Kana, punctuation and the first level of JIS X 0208."""
    return b"" < sign.encode("cp932", "ignore") <= _LAST_COMMON_KANJI


def main() -> None:
    signs = [chr(point) for point in range(0x10000) if is_wide(chr(point))]
    for name in sorted(set(JAPANESE.values())):
        # Paths and the system's own messages are in the lighter weight, and may hold any kanji.
        kept = signs if "Medium" in name else filter(_common, signs)
        options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
        font = subset.load_font(Path(sys.argv[1], name), options)
        cutter = subset.Subsetter(options)
        cutter.populate(text="".join(kept))
        cutter.subset(font)
        subset.save_font(font, ASSETS / "fonts" / name, options)


if __name__ == "__main__":
    main()
