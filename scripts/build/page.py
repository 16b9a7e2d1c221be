"""Bundle the Join page into page/built. It needs npm, except with --check."""

import argparse
import base64
import json
import re
import shutil
import string
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from fontTools import subset
from PIL import Image

from hitblow.system.paths import ASSETS
from hitblow_server.net.page_files import (
    BUILT,
    MANIFEST,
    PAGE,
    built_address,
    bundle_is_fresh,
    fingerprint,
    page_sources,
)

ESBUILD = "esbuild@0.28.2"
SOCKET_IO = "socket.io-client@4.8.4"
VENDOR = PAGE / "vendor"
# The packages that the client's own one-file build contains.
_IN_SOCKET_IO = [
    "socket.io-client",
    "socket.io-parser",
    "engine.io-client",
    "engine.io-parser",
    "@socket.io/component-emitter",
]
_WIDEST_PICTURE = 880  # twice the lobby's column
_PICTURE_QUALITY = 70
_ICON_SIZE = 48
_FONT_FEATURES = ["kern", "liga", "calt", "tnum", "case"]

_STYLESHEET = re.compile(r'<link rel="stylesheet" href="/static/(.+?)">')
_LOADER = re.compile(r'<script src="/static/(.+?)"></script>')
_MODULE = re.compile(r'<script type="module" src="/static/(.+?)"></script>')
_ICON = re.compile(r'(?<=<link rel="icon" href=")/static/([^"]+)')
_PICTURE = re.compile(r"/static/(sprites/[\w-]+\.(?:png|webp))")
_FONT = re.compile(r"/static/(fonts/[\w-]+\.otf)")


class Bundle:
    """The built files, gathered in memory so that a failed build leaves the old ones alone."""

    def __init__(self, tools: Path) -> None:
        self._tools = tools
        self._files: dict[str, bytes] = {}
        self._other_inputs = {"scripts/build/page.py"}

    def write(self) -> None:
        self._files["index.html"] = self._html().encode()
        shutil.rmtree(BUILT, ignore_errors=True)
        BUILT.mkdir()
        for name, content in sorted(self._files.items()):
            (BUILT / name).write_bytes(content)
            print(f"{len(content):8,} {name}")
        inputs = sorted(self._other_inputs)
        manifest = {"fingerprint": fingerprint(inputs), "other_inputs": inputs}
        MANIFEST.write_text(json.dumps(manifest, indent=2) + "\n", newline="\n")

    def _html(self) -> str:
        html = (PAGE / "index.html").read_text("utf-8")
        style = self._style(_STYLESHEET.findall(html))
        html = _STYLESHEET.sub("", html)
        html = _ICON.sub(self._icon, html)
        html = self._with_small_assets(html)
        html = re.sub(r"\n\s+", "\n", html)
        html = _LOADER.sub(lambda found: f"<script>{self._script(found[1])}</script>", html)
        html = _MODULE.sub(self._script_tag, html)
        return html.replace("</head>", f"<style>{style}</style>\n</head>")

    def _style(self, sheets: list[str]) -> str:
        imports = "".join(f'@import "./{sheet}";' for sheet in sheets)
        style = self._esbuild("--loader=css", "--external:/static/*", source=imports)
        return self._with_small_assets(style)

    def _script_tag(self, module: re.Match[str]) -> str:
        address = self._add("main.js", self._script(module[1]).encode())
        return f'<script defer src="{address}"></script>'

    def _script(self, entry: str) -> str:
        catalogues = sorted(PAGE.glob("words/*.json"))
        addresses = {path.stem: self._add(path.name, _compact(path)) for path in catalogues}
        script = self._esbuild(entry, f"--define:globalThis.BUILT_WORDS={json.dumps(addresses)}")
        return self._with_small_assets(script)

    def _with_small_assets(self, text: str) -> str:
        return _FONT.sub(self._font, _PICTURE.sub(self._picture, text))

    def _picture(self, found: re.Match[str]) -> str:
        source = self._asset(found[1])
        picture = Image.open(source)
        picture.thumbnail((_WIDEST_PICTURE, picture.height), Image.Resampling.LANCZOS)
        small = BytesIO()
        picture.save(small, "webp", quality=_PICTURE_QUALITY, alpha_quality=_PICTURE_QUALITY)
        return self._add(f"{source.stem}.webp", small.getvalue())

    def _icon(self, found: re.Match[str]) -> str:
        icon = Image.open(self._asset(found[1]))
        icon.thumbnail((_ICON_SIZE, _ICON_SIZE), Image.Resampling.LANCZOS)
        small = BytesIO()
        icon.quantize().save(small, "png", optimize=True)
        return f"data:image/png;base64,{base64.b64encode(small.getvalue()).decode()}"

    def _font(self, found: re.Match[str]) -> str:
        """Keeps the signs that the page's files hold. Any other comes from the system's fonts."""
        source = self._asset(found[1])
        written = "".join(path.read_text("utf-8") for path in page_sources())
        options = subset.Options(
            flavor="woff", layout_features=_FONT_FEATURES, hinting=False, desubroutinize=True
        )
        font = subset.load_font(source, options)
        cutter = subset.Subsetter(options)
        cutter.populate(text=string.printable + written)
        cutter.subset(font)
        small = BytesIO()
        subset.save_font(font, small, options)
        return self._add(f"{source.stem}.woff", small.getvalue())

    def _asset(self, name: str) -> Path:
        self._other_inputs.add(name)
        return ASSETS / name

    def _add(self, name: str, content: bytes) -> str:
        self._files[name] = content
        return built_address(name, content)

    def _esbuild(self, *arguments: str, source: str = "") -> str:
        platform_package = next(self._tools.glob("@esbuild/*"))
        program = next(path for path in platform_package.rglob("esbuild*") if path.is_file())
        command = [str(program), "--bundle", "--minify", "--charset=utf8", *arguments]
        done = subprocess.run(
            command, cwd=PAGE, input=source, stdout=subprocess.PIPE, encoding="utf-8", check=True
        )
        return done.stdout.strip()


def _compact(catalogue: Path) -> bytes:
    words = json.loads(catalogue.read_bytes())
    return json.dumps(words, ensure_ascii=False, separators=(",", ":")).encode()


def _install_tools(folder: str) -> Path:
    npm = shutil.which("npm") or sys.exit("Building the page needs npm, which comes with Node.js.")
    options = ["--prefix", folder, "--no-package-lock", "--ignore-scripts", "--no-audit"]
    subprocess.run([npm, "install", "--loglevel=error", *options, ESBUILD, SOCKET_IO], check=True)
    return Path(folder, "node_modules")


def _copy_socket_io(tools: Path) -> None:
    """Into the sources, so that the unbundled page needs no Node either."""
    VENDOR.mkdir(exist_ok=True)
    client = (tools / "socket.io-client" / "dist" / "socket.io.esm.min.js").read_bytes()
    without_map, _, _ = client.partition(b"//# sourceMappingURL")
    (VENDOR / "socket.io.js").write_bytes(without_map)
    licences = [
        f"{name}\n\n{(tools / name / 'LICENSE').read_text('utf-8').strip()}\n"
        for name in _IN_SOCKET_IO
    ]
    (VENDOR / "socket.io-LICENSE.txt").write_text("\n\n".join(licences), "utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if the bundle is stale")
    if not parser.parse_args().check:
        with TemporaryDirectory() as folder:
            tools = _install_tools(folder)
            _copy_socket_io(tools)
            Bundle(tools).write()
    if not bundle_is_fresh():
        sys.exit("The page's bundle is stale. Run `python -m scripts.build.page`, and commit it.")


if __name__ == "__main__":
    main()
