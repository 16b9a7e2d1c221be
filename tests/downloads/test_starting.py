"""This system's own download, as far as it can be tried with no keyboard or screen."""

import os
import re
import subprocess
import sys
from urllib.request import urlopen

import psutil

from hitblow import __version__
from tests.desktop import until
from tests.downloads.installed import AWKWARD_NAME, OnLinux, built, output, without_python
from tests.needs import program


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


def turkish(scratch):
    """The variables for a locale that is not UTF-8. Few systems have one ready."""
    if sys.platform != "linux":
        return {}
    recipe = "--inputfile=tr_TR", "--charmap=ISO-8859-9"
    subprocess.run([program("localedef"), *recipe, scratch / "tr_TR"], check=True)
    return {"LOCPATH": str(scratch), "LC_ALL": "tr_TR"}


def page_at(port):
    try:
        with urlopen(f"http://127.0.0.1:{port}/", timeout=5) as response:
            script = re.search(r"/static/built/\w+/main\.js", response.read().decode())[0]
        with urlopen(f"http://127.0.0.1:{port}{script}", timeout=5) as response:
            return response.read()
    except OSError:
        return None


def test_it_solves_opens_hosts_and_takes_its_server_with_it(spare_port, tmp_path):
    game, console = install(tmp_path)
    env = without_python(os.environ, tmp_path) | turkish(tmp_path) | {"SDL_VIDEODRIVER": "dummy"}
    assert output([console, "--version"], env) == f"hitblow {__version__}\n"
    assert "720" in output([console, "solve", "0123=1,1"], env)
    saved = "予想,ブロー,ヒット\r\n5071,1,0\r\n2389,2,1\r\n".encode("cp932")
    assert b"left: 108" in subprocess.check_output([console, "solve", "-"], input=saved, env=env)
    assert list(tmp_path.rglob("licences/charset*normalizer.txt"))
    flags = "--mode=friend", f"--listen=127.0.0.1:{spare_port}", f"--data-dir={tmp_path}"
    with psutil.Popen([game, *flags], env=env) as process:
        try:
            until(lambda: page_at(spare_port), seconds=60)
        finally:
            process.kill()
    until(lambda: not page_at(spare_port))
