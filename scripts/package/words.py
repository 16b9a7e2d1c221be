"""What the installer and the desktop's menu say, in each language of the catalogues."""

from collections.abc import Iterator

from hitblow.language import ENGLISH, languages, speak, tr

_NSIS_NAMES = {"en": "English", "ja": "Japanese"}
"""NSIS has its own words for its buttons, under these names. It falls back on the first."""


def for_the_installer() -> str:
    lines = []
    for language in _speaking_each():
        if name := _NSIS_NAMES.get(language):
            lines.append(f"!insertmacro MUI_LANGUAGE {name}")
            for label, text in _installer_sentences().items():
                quoted = text.replace("$", "$$").replace('"', '$\\"').replace("\n", "$\\r$\\n")
                lines.append(f'LangString {label} ${{LANG_{name.upper()}}} "{quoted}"')
    return "\n".join([*lines, ""])


def for_the_menu() -> str:
    """A desktop entry's comments."""
    return "\n".join(
        f"Comment{'' if language == ENGLISH else f'[{language}]'}={_slogan()}"
        for language in _speaking_each()
    )


def _speaking_each() -> Iterator[str]:
    for language in languages():
        speak(language)
        yield language
    speak(ENGLISH)


def _slogan() -> str:
    return tr("Crack the secret number")


def _installer_sentences() -> dict[str, str]:
    welcome = tr(
        "This installs the game for you alone, and needs no administrator. "
        "If you have played before, your games and scores are kept."
    )
    return {
        "Welcome": f"{_slogan()}\n\n{welcome}",
        "Ready": tr("Ready to play"),
        "WhereItIs": tr("Hit and Blow is in your Start menu."),
        "PlayNow": tr("Play now"),
        "Removing": tr(
            "This removes Hit and Blow. Your games and scores stay, in case you come back."
        ),
        "Running": tr(
            "Hit and Blow is running. Close it, and then press Retry.\n\n"
            "A game in progress is saved when you close it."
        ),
    }
