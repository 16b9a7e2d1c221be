"""A download from `dist/`, installed as a player would, where there is no Python to be found."""

import os
import ssl
import struct
import subprocess
import tarfile
from contextlib import suppress
from hashlib import sha1
from pathlib import Path

import psutil

from hitblow import __version__
from tests.needs import program

DIST = Path(__file__).parents[2] / "dist"
AWKWARD_NAME = "My gämes 遊 100%"


def built(pattern):
    found = list(DIST.glob(f"hitblow-{__version__}-{pattern}"))
    assert found, "Build the download first: python -m scripts.package"
    return found[0]


def without_python(env, scratch):
    ours = "PYTHON", "VIRTUAL_ENV", "LD_LIBRARY_PATH", "SDL_", "WINE"
    kept = {name: value for name, value in env.items() if not name.startswith(ours)}
    return kept | {"PATH": str(scratch / "no programs"), "SDL_AUDIODRIVER": "dummy"}


def output(command, env):
    """Under Wine, Python starts only if its standard streams are pipes or the null device."""
    options = {"stdin": subprocess.DEVNULL, "capture_output": True, "timeout": 180}
    return subprocess.run(command, env=env, check=True, encoding="utf-8", **options).stdout


class OnLinux:
    def __init__(self, scratch, env):
        with tarfile.open(built("linux-*.tar.gz")) as archive:
            archive.extractall(scratch / AWKWARD_NAME, filter="data")
        self.folder, self.profile = (
            scratch / AWKWARD_NAME / "hitblow",
            scratch / "share" / "hitblow",
        )
        self.env = without_python(env, scratch) | {"XDG_DATA_HOME": str(scratch / "share")}
        self.game = self.console = [self.folder / "hitblow"]
        self.server = [self.folder / "hitblow-server"]

    def stand_in(self, cloudflared):
        return cloudflared.path.read_bytes()

    def trust(self, certificate):
        """Returns the variables that the game then needs."""
        return {"SSL_CERT_FILE": str(certificate)}

    def close(self):
        for process in self.processes():
            with suppress(psutil.Error):
                process.kill()

    def processes(self):
        """Known by the folder that this test made, which only its own processes have been told."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.environ().get("XDG_DATA_HOME") == self.env["XDG_DATA_HOME"]:
                    found.append(process)
        return found


_WINDOWS_STAND_IN = r"""
Target amd64-unicode
OutFile "cloudflared.exe"
RequestExecutionLevel user
SilentInstall silent
Section
  System::Call 'kernel32::GetStdHandle(i -12) p .r0'
  FileWrite $0 "0 INF |  https://quiet-orange-harbour.trycloudflare.com  |$\n"
  FileWrite $0 "0 INF Registered tunnel connection$\n"
  Sleep 120000
SectionEnd
"""


class UnderWine:
    """In a new prefix, which has never had Python."""

    def __init__(self, scratch, env):
        self.scratch, self.wine = scratch, program("wine")
        self.env = without_python(env, scratch) | {
            "PATH": os.defpath,  # for Wine's own script; Windows programs never see it
            "LANG": "C.UTF-8",
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(scratch / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d;ucrtbase=n,b",
        }
        self.env.pop("WIN_PD_OVERRIDE_LOCAL_APPDATA", None)
        subprocess.run([self.wine, "winecfg", "-v", "win10"], env=self.env, check=True)
        drive = scratch / "prefix" / "drive_c"
        (self.home,) = (home for home in (drive / "users").iterdir() if home.name != "Public")
        self.folder, self.profile = drive / AWKWARD_NAME, self.home / "AppData/Local/hitblow"
        self.game, self.console, self.server = (
            [self.wine, self.folder / name]
            for name in ("hitblow.exe", "hitblow.com", "hitblow-server.exe")
        )
        assert self.install(*f"/D=C:\\{AWKWARD_NAME}".split()) == 0  # NSIS wants no quotes

    def install(self, *flags):
        command = [self.wine, built("windows-setup.exe"), "/S", *flags]
        return subprocess.run(command, env=self.env, timeout=180).returncode

    def stand_in(self, cloudflared):
        (self.scratch / "stand-in.nsi").write_text(_WINDOWS_STAND_IN)
        subprocess.run([program("makensis"), "-V1", self.scratch / "stand-in.nsi"], check=True)
        return (self.scratch / "cloudflared.exe").read_bytes()

    def trust(self, certificate):
        """Adds it to the roots of this prefix, in the form that Windows keeps them."""
        der = ssl.PEM_cert_to_DER_cert(certificate.read_text())
        roots = r"HKLM\Software\Microsoft\SystemCertificates\Root\Certificates"
        key = rf"{roots}\{sha1(der).hexdigest().upper()}"
        blob = (struct.pack("<III", 32, 1, len(der)) + der).hex()
        output(
            [self.wine, "reg", "add", key, "/v", "Blob", "/t", "REG_BINARY", "/d", blob], self.env
        )
        return {}

    def close(self):
        subprocess.run([program("wineserver"), "-k"], env=self.env)  # of this prefix alone

    def processes(self):
        listed = output(
            [self.wine, "winedbg", "--command", "info proc"], self.env | {"WINEDLLOVERRIDES": ""}
        )
        return [line for line in listed.splitlines() if "hitblow" in line or "cloudflared" in line]
