"""Where cloudflared is, how to install it, and how to call it."""

import os
import platform
import shutil
import sys
from pathlib import Path

PROGRAM_VARIABLE = "HITBLOW_CLOUDFLARED"
"""If this is set, it names the installed program, and no other place is searched."""
RELEASE_VARIABLE = "HITBLOW_CLOUDFLARED_RELEASE"
"""The address of a stand-in for GitHub's description of the latest release."""

_RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_PROCESSORS = {
    "x86_64": "amd64",
    "aarch64": "arm64",
    "arm64": "arm64",
    "armv7l": "armhf",
    "i686": "386",
}
"""Cloudflare's name for each of Python's. Any other is taken for an older Arm."""
_MEGABYTES = {"Windows": 65, "Darwin": 20, "Linux": 40}


def find_program(data_folder: Path) -> str | None:
    """The player's own copy, or else the one that the game has fetched."""
    fetched = fetched_program(data_folder)
    return installed_program() or (str(fetched) if fetched.is_file() else None)


def installed_program() -> str | None:
    """The player's own copy, if they have one."""
    if named := os.environ.get(PROGRAM_VARIABLE):
        return shutil.which(named)
    folders = os.pathsep.join([*os.get_exec_path(), *_installers_folders()])
    return shutil.which("cloudflared", path=folders)


def fetched_program(data_folder: Path) -> Path:
    """Where the game keeps a copy that it has downloaded."""
    name = "cloudflared.exe" if sys.platform == "win32" else "cloudflared"
    return data_folder.absolute() / "cloudflared" / name


def release_file() -> str:
    """The name that Cloudflare gives the download for this computer."""
    system = platform.system()
    if system == "Windows":
        return "cloudflared-windows-amd64.exe"  # Windows on Arm runs it too
    processor = _PROCESSORS.get(platform.machine(), "arm")
    name = f"cloudflared-{system.lower()}-{processor}"
    return f"{name}.tgz" if system == "Darwin" else name


def release_megabytes() -> int:
    """Roughly, since GitHub is asked nothing until the player has agreed."""
    return _MEGABYTES.get(platform.system(), _MEGABYTES["Linux"])


def _installers_folders() -> list[str]:
    """Where installers put cloudflared, which PATH may not say.

    A game started from an icon has a short PATH, and a running game has an old one.
    """
    if sys.platform == "win32":
        folders = [
            r"%ProgramFiles(x86)%\cloudflared",
            r"%ProgramFiles%\cloudflared",
            r"%LOCALAPPDATA%\Microsoft\WinGet\Links",
            r"%USERPROFILE%\scoop\shims",
        ]
    else:
        folders = [
            "/opt/homebrew/bin",
            "/usr/local/bin",
            "/usr/bin",
            "/opt/local/bin",
            "/home/linuxbrew/.linuxbrew/bin",
            "$HOME/.local/bin",
        ]
    return [os.path.expandvars(folder) for folder in folders]


def install_command() -> str:
    """A line to paste into a terminal. `find_program` finds what it installs."""
    system = platform.system()
    if system == "Windows":
        return "winget install --id Cloudflare.cloudflared"
    if system == "Darwin":
        return "brew install cloudflared"
    target = "~/.local/bin/cloudflared"
    return f"curl -fL --create-dirs -o {target} {_RELEASES}/{release_file()} && chmod +x {target}"


def arguments(server_url: str) -> list[str]:
    return [
        "tunnel",
        f"--config={Path(__file__).with_name('cloudflared.yml')}",
        "--no-autoupdate",
        "--protocol=http2",  # the default needs UDP, and some versions never fall back from it
        "--metrics=127.0.0.1:0",
        "--management-diagnostics=false",
        f"--url={server_url}",
    ]


def environment() -> dict[str, str]:
    """Without the user's settings for cloudflared, which could silence it or expose more."""
    return {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
