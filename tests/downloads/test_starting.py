"""This system's own download, as far as it can be tried with no keyboard or screen."""

import os
import subprocess
import sys
from urllib.request import urlopen

import psutil

from hitblow import __version__
from scripts.bench.trials.processes import free_port
from tests.desktop import until
from tests.downloads.installed import AWKWARD_NAME, OnLinux, built, output, without_python


def install(scratch):
    """The game, and the program for a console."""
    folder = scratch / AWKWARD_NAME
    if sys.platform == "win32":
        subprocess.run(f'"{built("windows-setup.exe")}" /S /D={folder}', check=True)
        return folder / "hitblow.exe", folder / "hitblow.com"
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", built("macos-*.zip"), folder], check=True)
        return [folder / "Hit and Blow.app/Contents/MacOS/hitblow"] * 2
    return OnLinux(scratch, {}).game * 2


def page_at(port):
    try:
        with urlopen(f"http://127.0.0.1:{port}/static/main.js", timeout=5) as response:
            return response.read()
    except OSError:
        return None


def test_it_solves_opens_hosts_and_takes_its_server_with_it(tmp_path):
    game, console = install(tmp_path)
    env, port = without_python(os.environ, tmp_path) | {"SDL_VIDEODRIVER": "dummy"}, free_port()
    assert output([console, "--version"], env) == f"hitblow {__version__}\n"
    assert "720" in output([console, "solve", "0123=1,1"], env)
    flags = "--mode=friend", f"--listen=127.0.0.1:{port}", f"--data-dir={tmp_path}"
    with psutil.Popen([game, *flags], env=env) as process:
        try:
            until(lambda: page_at(port), seconds=60)
        finally:
            process.kill()
    until(lambda: not page_at(port))
