"""Where cloudflared is, how to install it, and how to call it."""

import os
import platform
import shutil
import sys
from pathlib import Path

PROGRAM_VARIABLE = "HITBLOW_CLOUDFLARED"
"""If this is set, it names the program, and no other is looked for."""

_RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_PROCESSORS = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "armhf", "i686": "386"}


def find_program() -> str | None:
    if named := os.environ.get(PROGRAM_VARIABLE):
        return shutil.which(named)
    folders = [*os.get_exec_path(), *_installers_folders()]
    return shutil.which("cloudflared", path=os.pathsep.join(folders))


def _installers_folders() -> list[str]:
    """A game started from an icon has a short PATH, and a running game has an old one."""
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
    file = f"cloudflared-linux-{_PROCESSORS.get(platform.machine(), 'arm')}"
    target = "~/.local/bin/cloudflared"
    return f"curl -fL --create-dirs -o {target} {_RELEASES}/{file} && chmod +x {target}"


def arguments(server_url: str) -> list[str]:
    return [
        "tunnel",
        f"--config={Path(__file__).with_name('cloudflared.yml')}",
        "--no-autoupdate",
        "--protocol=http2",  # the default needs UDP, and some versions never fall back from it
        "--metrics=127.0.0.1:0",
        f"--url={server_url}",
    ]


def environment() -> dict[str, str]:
    """Without the user's settings for cloudflared, which could silence it or expose more."""
    return {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
