"""List the signs that a racer's name may have: python -m scripts.build.name_signs

They are those that every font of the big screen can draw. The server reads the list.
"""

from unicodedata import category

from fontTools.ttLib import TTFont

from hitblow.system.paths import ASSETS
from hitblow.ui.drawing.lettering import JAPANESE
from hitblow.ui.drawing.phrases import is_wide
from hitblow_server.race.names import SIGNS_FILE

_VISIBLE_CATEGORIES = ("L", "N", "P", "S")
"""Unicode's letters, numbers, punctuation and symbols."""
_SIGNS_PER_LINE = 50


def _in_every_font(files: set[str]) -> set[str]:
    covered = []
    for file in files:
        with TTFont(ASSETS / "fonts" / file) as font:
            covered.append({chr(point) for point in font.getBestCmap()})
    return set.intersection(*covered)


def drawable_signs() -> set[str]:
    narrow = {sign for sign in _in_every_font(set(JAPANESE)) if not is_wide(sign)}
    wide = {sign for sign in _in_every_font(set(JAPANESE.values())) if is_wide(sign)}
    return {sign for sign in narrow | wide if category(sign).startswith(_VISIBLE_CATEGORIES)}


def main() -> None:
    signs = "".join(sorted(drawable_signs()))
    lines = [signs[at : at + _SIGNS_PER_LINE] for at in range(0, len(signs), _SIGNS_PER_LINE)]
    SIGNS_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
