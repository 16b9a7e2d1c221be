"""Builds the download for this system, into `dist/`. It needs `pip install -e '.[package]'`."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from hitblow import __version__
from scripts.package import words

NAME = "Hit and Blow"
HERE = Path(__file__).parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"
_MOST_MEGABYTES = {".exe": 45, ".gz": 60}


def gather(scratch: Path) -> None:
    """Leaves the game in `built/`, and its icons in `work/hitblow/`."""
    from PyInstaller.__main__ import run

    if sys.platform == "win32":
        os.environ["PATH"] = _path_without_other_programs()
    folders = f"--distpath={scratch / 'built'}", f"--workpath={scratch / 'work'}"
    run([str(HERE / "hitblow.spec"), *folders, "--log-level=WARN"])


def _path_without_other_programs() -> str:
    """PyInstaller bundles the DLLs that it finds on the PATH, even those of a Java runtime."""
    python = Path(sys.base_prefix)
    condas_libraries = python / "Library" / "bin"
    windows = Path(os.environ["SYSTEMROOT"], "System32")  # or it warns of each system DLL
    return os.pathsep.join(map(str, [python, condas_libraries, windows]))


def for_windows(built: Path, art: Path) -> Path:
    folder = built / "hitblow"
    setup = DIST / f"hitblow-{__version__}-windows-setup.exe"
    # A console prefers .com to .exe, so `hitblow solve` finds a program that can print.
    shutil.copy(folder / "hitblow-server.exe", folder / "hitblow.com")
    for runtime in folder.glob("hitblow-files/ucrtbase.dll"):
        shutil.copy(runtime, folder)  # Wine needs it here, and Windows always uses its own
    said = art / "words.nsh"
    said.write_text(words.for_the_installer(), "utf-8-sig")
    facts = {"VERSION": __version__, "FOLDER": folder, "ART": art, "WORDS": said, "SETUP": setup}
    defines = [f"-D{name}={value}" for name, value in facts.items()]
    nsis = shutil.which("makensis") or os.path.expandvars(r"%ProgramFiles(x86)%\NSIS\makensis.exe")
    subprocess.run(
        [nsis, "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi"], check=True
    )
    return setup


def for_linux(built: Path, art: Path) -> Path:
    folder = built / "hitblow"
    (folder / "hitblow-server").symlink_to("hitblow")  # the launcher goes by its own name
    python = [*folder.glob("*/libpython*"), *folder.glob("*/python3*/**/*.so")]
    subprocess.run(["strip", "--strip-debug", *python], check=True)
    menu = Path(shutil.copy(HERE / "add-to-menu", folder))
    menu.write_text(menu.read_text("utf-8").replace("@COMMENTS@", words.for_the_menu()), "utf-8")
    shutil.copytree(art / "icons", folder / "hitblow-files" / "icons")
    archive = DIST / f"hitblow-{__version__}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(folder, "hitblow", filter=_without_owner)
    return archive


def _without_owner(file: tarfile.TarInfo) -> tarfile.TarInfo:
    file.uid = file.gid = 0
    file.uname = file.gname = ""
    return file


def for_macos(built: Path, art: Path) -> Path:
    archive = DIST / f"hitblow-{__version__}-macos-{platform.machine()}.zip"
    # Unlike zipfile, ditto keeps the links and attributes that the app's signature covers.
    subprocess.run(
        ["ditto", "-c", "-k", "--keepParent", built / f"{NAME}.app", archive], check=True
    )
    return archive


def wrap(scratch: Path, system: str) -> None:
    DIST.mkdir(exist_ok=True)
    wrapper = {"win32": for_windows, "linux": for_linux, "darwin": for_macos}[system]
    download = wrapper(scratch / "built", scratch / "work" / "hitblow")
    megabytes = download.stat().st_size / 1e6
    print(f"{download}: {megabytes:.1f} MB")
    if megabytes > (most := _MOST_MEGABYTES.get(download.suffix, megabytes)):
        sys.exit(f"That is over the limit of {most} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.package", description=__doc__)
    halves = parser.add_argument_group("the two halves, for .ci/windows, whose NSIS runs on Linux")
    halves.add_argument("--gather-into", type=Path, metavar="DIR")
    halves.add_argument("--installer-from", type=Path, metavar="DIR")
    options = parser.parse_args()
    if options.gather_into:
        gather(options.gather_into)
    elif options.installer_from:
        wrap(options.installer_from, "win32")
    else:
        with TemporaryDirectory() as scratch:
            gather(Path(scratch))
            wrap(Path(scratch), sys.platform)


if __name__ == "__main__":
    main()
