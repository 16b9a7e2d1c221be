"""The `hitblow` command. It imports little, so that the window can open before the rest loads."""

import argparse
import gc
import os
import re
import stat
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from hitblow import __version__
from hitblow.language import languages, speak, tr
from hitblow.paper import command as solve
from hitblow.system.paths import usual_data_folder

if TYPE_CHECKING:
    from hitblow.play.online.links import Invite

_WINDOW_SIDES = range(320, 8193)
_LAST_PORT = 65535
_STDERR = 2

_EXIT_FAILED = 1
_EXIT_MISUSED = 2
_EXIT_INTERRUPTED = 130


class _Misuse(Exception):
    """The command has a mistake, so nothing is started."""

    def __init__(self, message: str, said: str = "") -> None:
        """The message is in English, for a terminal. `said` is in the player's language."""
        super().__init__(message)
        self.said = said


class _Parser(argparse.ArgumentParser):
    """A parser that raises its errors in one line, so that they can be shown in a box too."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)  # or no flag could be added safely later

    def error(self, message: str) -> NoReturn:
        raise _Misuse(f"{self.prog}: {' '.join(message.split())}")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[x×]([0-9]{1,5})", text.strip().lower())
    if not found or not all(int(side) in _WINDOW_SIDES for side in found.groups()):
        raise argparse.ArgumentTypeError("give a size such as 1280x800, each side from 320 to 8192")
    return int(found[1]), int(found[2])


def _address(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"(?:\[([0-9a-fA-F:]+)\]|([\w.-]+)):([0-9]{1,5})", text.strip())
    if not found or int(found[3]) > _LAST_PORT:
        raise argparse.ArgumentTypeError("give an address such as 127.0.0.1:8426")
    ipv6, other_host, port = found.groups()
    return ipv6 or other_host, int(port)


def _mode(name: str) -> str:
    from hitblow.play.modes import NAMES

    if name not in NAMES:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(NAMES)}")
    return name


def _server(text: str) -> str:
    from hitblow.play.online.links import BadLink, read_server

    try:
        return read_server(text) if text else ""
    except BadLink as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _add_data_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="where to keep the profile")


def _add_window_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=int, metavar="N", help="make the computer repeatable")
    add("--size", type=_size, metavar="WxH", help="the size of the window")
    add("--server", type=_server, metavar="URL", help="play friends through this server")
    add("--listen", type=_address, metavar="HOST:PORT", help="where the game's own server binds")
    _add_data_flag(parser)
    add("--lang", choices=languages(), help="speak this language, whatever the system's is")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="hitblow", description="Hit and Blow (Bulls and Cows).")
    parser.add_argument(
        "--mode", type=_mode, metavar="NAME", help="skip the menu: solo, arcade, hard and so on"
    )
    _add_window_flags(parser)
    parser.add_argument("--version", action="version", version=f"hitblow {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    # Flags may come before the command too, so its own must not overwrite them with defaults.
    join = commands.add_parser(
        "join", help="join a friend's room", argument_default=argparse.SUPPRESS
    )
    join.add_argument(
        "link", nargs="+", metavar="LINK", help="a link, or with a server set, a code"
    )
    _add_window_flags(join)
    merge = commands.add_parser(
        "import", help="add the records in a file to yours", argument_default=argparse.SUPPRESS
    )
    merge.add_argument("file", type=Path, metavar="FILE", help="a copy of records, or a profile")
    _add_data_flag(merge)
    solve.add_arguments(commands.add_parser("solve", help="advise on a game played on paper"))
    return parser


def _data_folder(options: argparse.Namespace) -> Path:
    return options.data_dir or usual_data_folder()


def _invite(words: list[str], server: str) -> "Invite":
    from hitblow.play.online.links import BadLink, read_invite

    try:
        return read_invite(" ".join(words), server)
    except BadLink as error:
        raise _Misuse(f"hitblow: {error}", error.said) from None


def _import(options: argparse.Namespace) -> int:
    """`hitblow import`: add a file's records to the profile, and say what was new."""
    from hitblow.paper.terminal import write
    from hitblow.play.modes import playable
    from hitblow.problems import Problem
    from hitblow.profile.transfer import merge_copy, read_copy

    try:
        copy = read_copy(options.file, playable)
    except Problem as refusal:
        raise _Misuse(f"hitblow import: {str(options.file)!r}: {refusal}") from None
    try:
        with closing(copy.profile):
            added = merge_copy(_data_folder(options), copy)
    except Problem as failure:
        print(f"hitblow import: {failure}", file=sys.stderr)
        return _EXIT_FAILED
    if added.anything:
        write(sys.stdout, f"Records added. Games: {added.games}. Arcade scores: {added.scores}.\n")
    else:
        write(sys.stdout, "Nothing was added: you already have all of these records.\n")
    if copy.skipped:
        write(sys.stdout, f"Entries left out, as they cannot be read: {copy.skipped}.\n")
    return 0


def _play(options: argparse.Namespace) -> int:
    """Open the window. Each import waits until it is needed, so that the logo shows early."""
    gc.disable()  # imports make no garbage, and looking for it slows the launch
    from hitblow.profile.database import Database

    with closing(Database(_data_folder(options))) as database:
        # The window opens while the database's thread checks the file.
        from hitblow.profile.settings import change_settings, peek_at_settings
        from hitblow.ui.desktop.window import NoDisplay, language_for, open_window, show_logo

        speak(language_for(options.lang or ""))  # in case reading the profile is what fails
        settings = peek_at_settings(database.folder)
        speak(language_for(options.lang or settings.language))
        if options.server is not None:
            settings = change_settings(database, settings, server=options.server)
        invite = _invite(options.link, settings.server) if options.command == "join" else None
        try:
            window = open_window(options.size, settings.window_size)
        except NoDisplay as error:
            print(f"hitblow: {error}", file=sys.stderr)
            if _nobody_reads_stderr():
                _alert(
                    tr("The game could not open a window on this display."),
                    str(error.__cause__ or ""),
                )
            return _EXIT_FAILED
        show_logo(window)
        from hitblow.ui.launch import run_game

        gc.freeze()
        gc.enable()
        run_game(window, database, options, invite)
    return 0


def _nobody_reads_stderr() -> bool:
    """True after a launch from an icon, where a terminal or a program would not be waiting."""
    try:
        is_pipe = stat.S_ISFIFO(os.fstat(_STDERR).st_mode)
        return not (is_pipe or os.isatty(_STDERR))
    except OSError:
        return True


def _alert(*lines: str) -> None:
    """Show a message box, for a player who has no terminal."""
    with suppress(ImportError):  # the fault may be a broken pygame
        from hitblow.ui.desktop.window import alert

        alert("\n".join(filter(None, lines)))


def _alert_to_flags(misuse: _Misuse, arguments: list[str]) -> None:
    """The flags could not be read as a whole, so `--lang` is looked for by itself."""
    parser = _Parser(add_help=False)
    parser.add_argument("--lang")
    found = argparse.Namespace(lang="")
    with suppress(_Misuse):
        parser.parse_known_args(arguments, found)
    with suppress(ImportError):
        from hitblow.ui.desktop.window import language_for

        speak(language_for(found.lang))
    _alert(tr("The game could not start, because its command has a mistake."), str(misuse))


_WITHOUT_A_WINDOW = {"solve": solve.run, "import": _import}


def _run(options: argparse.Namespace) -> int:
    """Carry out the command. A fault is written to a file, and the player sees no traceback."""
    command = _WITHOUT_A_WINDOW.get(options.command, _play)
    try:
        return command(options)
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    except Exception as error:
        if sys.flags.dev_mode or isinstance(error, _Misuse):  # python -X dev -m hitblow
            raise
        from hitblow.fault_report import report_fault

        message = report_fault(error, _data_folder(options))
        print("hitblow:", *message.splitlines(), file=sys.stderr)
        if options.command not in _WITHOUT_A_WINDOW:
            _alert(message)
        return _EXIT_FAILED


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        return _run(_parser().parse_args(arguments))
    except _Misuse as misuse:
        print(misuse, file=sys.stderr)
        wanted_a_window = not any(word in _WITHOUT_A_WINDOW for word in arguments)
        if wanted_a_window and _nobody_reads_stderr():
            if misuse.said:
                _alert(misuse.said)
            else:
                _alert_to_flags(misuse, arguments)
        raise SystemExit(_EXIT_MISUSED) from None
