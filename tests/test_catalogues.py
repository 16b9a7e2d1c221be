"""The catalogues are up to date and whole, and the fonts can draw them."""

import ast
import re
from gettext import GNUTranslations
from io import BytesIO
from itertools import pairwise
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from hitblow.language import TILES, languages
from hitblow.system.paths import ASSETS
from hitblow.ui.drawing.lettering import JAPANESE
from hitblow.ui.drawing.phrases import is_wide, phrases
from scripts.build import catalogues

FREE_BLANKS = {"hit", "Hit", "blow", "count"}
"""A language may name these where English does not, or leave them out."""

RULED_OUT_IN_JAPANESE = {
    "ヒットアンドブロー": "ヒット＆ブロー",
    r"[\d}]H ?[\d{]": "1ヒット2ブロー",
    "手目[^。]*行目|行目[^。]*手目": "行目 for both",
    "総ざらい": "数字さがし",
    "消しておき|消しておく|クリックで消|回で消": "バツをつける",
    "やめ[るまて]": "退出、降参、あきらめる or キャンセル",
    "席を外|不在": "離席",
    "招待した人": "ルームを作った人",
    "(?<!キー)(?<!クリップ)ボード": "盤",
    "ブラウザ(?!ー)": "ブラウザー",
    "違": "ちがう or まちがい",
    "手がかり": "手掛かり",
    "友達": "友だち",
    "入室をお願い|ノック": "入室をリクエスト",
}
"""Each pattern, and what the glossary in docs/dev/languages.md has in its place."""


@pytest.fixture(scope="module")
def messages():
    return catalogues.template()


@pytest.fixture(scope="module", params=languages()[1:])
def translations(request):
    """Pairs of the English and a translation of it."""
    return [
        (message.id[-1], form) if message.pluralizable else (message.id, form)
        for message in catalogues.read(request.param)
        for form in (message.string if message.pluralizable else [message.string])
        if message.id
    ]


def meaning(path, content):
    """Without what depends on the version of Babel or BudouX."""
    if path.suffix == ".mo":
        return GNUTranslations(BytesIO(content))._catalog | {"": ""}
    return re.sub("Generated-By.*|\u200b|\r", "", content.decode())


@pytest.mark.parametrize("language", languages()[1:])
def test_the_catalogue_and_what_is_compiled_from_it_are_up_to_date(messages, language):
    catalogue = catalogues.read(language)
    assert not [message.id for message in catalogue if message.id and message.fuzzy]
    for path, content in catalogues.built(language, catalogue, messages):
        same = meaning(path, path.read_bytes()) == meaning(path, content)
        assert same, f"{path.name} is out of date. Run python -m scripts.build.catalogues"


def test_babel_finds_every_message(messages):
    """It overlooks one inside an f-string, or inside the call that translates another."""
    files = [*(catalogues.ROOT / "hitblow").rglob("*.py"), *catalogues.SERVER.rglob("*.py")]
    written = {
        call.args[0].value
        for file in files
        for call in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("tr", "trn", "marked")
        and isinstance(call.args[0], ast.Constant)
    }
    assert len(written) > 1000
    assert not [message for message in written if message not in messages]


def blanks(message):
    named = {(name, form) for _, name, form, _ in Formatter().parse(message) if name}
    tiles = set("".join(re.findall(r"\[(\d+)\]", message)))
    return {blank for blank in named if blank[0] not in FREE_BLANKS}, tiles


def test_every_message_is_translated_with_the_same_blanks_and_tiles(translations):
    assert not [english for english, own in translations if not own]
    assert not [own for english, own in translations if blanks(english) != blanks(own)]


def test_the_japanese_keeps_to_its_glossary():
    texts = (catalogues.ROOT / "README.ja.md").read_text(encoding="utf-8").splitlines()
    for message in catalogues.read("ja"):
        texts += message.string if message.pluralizable else [message.string]
    strays = [
        f"{text}: write {wanted}"
        for pattern, wanted in RULED_OUT_IN_JAPANESE.items()
        for text in texts
        if re.search(pattern, text)
    ]
    assert not strays


def test_every_character_is_in_each_weight_of_its_font(translations):
    used = set("".join(own for _, own in translations)) - set("\n" + TILES)
    used.discard("＆")  # it is drawn as &
    for latin, japanese in JAPANESE.items():
        glyphs = [TTFont(ASSETS / "fonts" / file).getBestCmap() for file in (latin, japanese)]
        assert not [sign for sign in used if ord(sign) not in glyphs[is_wide(sign)]]


def test_no_line_would_begin_with_a_closing_mark_or_inside_a_number(translations):
    for _, own in translations:
        text = re.sub(r"\{.*?\}", "12", own)
        parts = phrases(text)
        assert "".join(parts) == text
        for before, after in pairwise(parts):
            assert after[0] not in "、。」）！？", parts
            assert not before[-1].isdigit(), parts
