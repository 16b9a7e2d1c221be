"""The `hitblow` command."""

import argparse
import re
import sys
from random import Random, SystemRandom
from typing import NoReturn

from hitblow import __version__
from hitblow.play.modes import MODES


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[x×]([0-9]{1,5})", text.strip().lower())
    if not found or not all(320 <= int(side) <= 8192 for side in found.groups()):
        raise argparse.ArgumentTypeError("give a size such as 1280x800, each side from 320 to 8192")
    return int(found[1]), int(found[2])


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="hitblow", description="Hit and Blow (Bulls and Cows).", allow_abbrev=False
    )
    parser.add_argument("--mode", choices=MODES, help="skip the menu and start a new game")
    parser.add_argument("--seed", type=int, metavar="N", help="make the computer repeatable")
    parser.add_argument("--size", type=_size, metavar="WxH", help="the size of the window")
    parser.add_argument("--version", action="version", version=f"hitblow {__version__}")
    return parser


def _play(options: argparse.Namespace) -> int:
    from hitblow.ui.app import App
    from hitblow.ui.window import NoDisplay, open_window

    try:
        window = open_window(options.size)
    except NoDisplay as error:
        print(f"hitblow: {error}", file=sys.stderr)
        return 1
    app = App(window, SystemRandom() if options.seed is None else Random(options.seed))
    try:
        if options.mode:
            app.start(MODES[options.mode])
        app.run()
    finally:
        app.close()
    return 0


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return _play(options)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if sys.flags.dev_mode:  # python -X dev -m hitblow
            raise
        print(f"hitblow: stopped by a fault: {type(error).__name__}: {error}", file=sys.stderr)
        return 1
