"""Where every program of a download starts. The game itself never asks whether it is packaged."""

import os
import runpy
import sys
from pathlib import Path


def main() -> None:
    # A program that the game starts, such as cloudflared, must not load our copies of libraries.
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if theirs := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = theirs
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so a child of ours sets them up again

    module = "hitblow_server" if Path(sys.argv[0]).stem == "hitblow-server" else "hitblow"
    if sys.argv[1:3] == ["-P", "-m"]:  # hitblow.system.children takes this program for Python
        module = sys.argv[3]
        del sys.argv[1:4]
    runpy.run_module(module, run_name="__main__")


if __name__ == "__main__":
    main()
