# What PyInstaller gathers. It is one folder, with no UPX, since virus scanners flag programs that
# unpack themselves.
import os
import platform
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from hitblow import __version__
from hitblow.language import ENGLISH, languages
from scripts.package import icons, licences
from scripts.package.__main__ import NAME, ROOT

WORK = Path(workpath)
# These must be the player's own, to match their display server and their graphics driver.
THE_SYSTEMS = r"lib(X|xcb|bsd|md\.|stdc\+\+|gcc_s)"
UNUSED = r"freesansbold\.ttf|py\.typed|.*\.po"

found = Analysis(
    [str(ROOT / "scripts" / "package" / "launcher.py")],
    pathex=[str(ROOT), str(ROOT / "server")],
    hiddenimports=[
        "hitblow.__main__",
        "hitblow.tunnel.keeper",
        "hitblow_server.__main__",
        "engineio.async_drivers.aiohttp",
    ],
    datas=[
        *collect_data_files("hitblow"),
        *collect_data_files("hitblow_server"),
        *collect_data_files("budoux", includes=["skip_nodes.json", "models/ja.json"]),
        *((str(ROOT / name), f"hitblow/{name}") for name in ("sprites", "fonts")),
        (str(ROOT / "LICENSE"), "hitblow"),
    ],
    # Libraries look for these, and would bring in whichever happen to be installed.
    excludes=[
        *("PIL", "psutil", "pygments", "rich", "setuptools", "yaml", "numpy.f2py", "numpy.testing"),
        *("curses", "readline", "tkinter", "pydoc", "greenlet", "pytest", "hypothesis", "click"),
    ],
)
binaries = [entry for entry in found.binaries if not re.match(THE_SYSTEMS, entry[0])]
datas = [entry for entry in found.datas if not re.fullmatch(UNUSED, Path(entry[0]).name)]
for file in licences.write_all([*found.pure, *binaries], WORK / "licences"):
    datas.append((f"hitblow/licences/{file.name}", str(file), "DATA"))
PAGE_LICENCE = ROOT / "server" / "hitblow_server" / "page" / "vendor" / "socket.io-LICENSE.txt"
datas.append(("hitblow/licences/socket.io-client.txt", str(PAGE_LICENCE), "DATA"))

icon = icons.write_all(WORK)
version = None
if sys.platform == "win32":  # Task Manager and the firewall's question use these names
    from PyInstaller.utils.win32 import versioninfo as info

    facts = {"FileDescription": NAME, "ProductName": NAME, "ProductVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    number = (*map(int, __version__.split(".")), 0)
    version = info.VSVersionInfo(info.FixedFileInfo(number, number), [info.StringFileInfo([table])])

has_console = {"hitblow": True} if sys.platform == "linux" else {"hitblow-server": True, "hitblow": False}
# pygame gives file names to the system in UTF-8, so Python must read them so, whatever the locale.
options = [("X utf8", None, "OPTION")] if sys.platform == "linux" else []
code = PYZ(found.pure)
programs = [
    EXE(
        code,
        found.scripts,
        options,
        name=name,
        console=console,
        icon=icon,
        version=version,
        exclude_binaries=True,
        contents_directory="hitblow-files",
        disable_windowed_traceback=True,
    )
    for name, console in has_console.items()
]
folder = COLLECT(*programs, binaries, datas, name="hitblow")

if sys.platform == "darwin":
    this_macos = platform.mac_ver()[0]  # for which pip chooses wheels, left to itself
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon,
        version=__version__,
        bundle_identifier="game.hitblow",
        info_plist={
            "CFBundleDevelopmentRegion": ENGLISH,
            "CFBundleExecutable": "hitblow",
            "CFBundleLocalizations": list(languages()),
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": os.environ.get("MACOSX_DEPLOYMENT_TARGET", this_macos),
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "To play a friend on your own network.",
        },
    )
