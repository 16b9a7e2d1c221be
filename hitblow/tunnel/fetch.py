"""Downloads Cloudflare's latest release of cloudflared from GitHub.

The download stays in memory until its checksum has matched. So however it ends, even with the game
killed, the disk holds either the right program or none.
"""

import errno
import os
import tarfile
from collections.abc import Callable
from hashlib import sha256
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from urllib.error import HTTPError
from urllib.request import urlopen

import msgspec

from hitblow.system.tls import system_trust
from hitblow.tunnel.program import RELEASE_VARIABLE, release_file
from hitblow.tunnel.states import Failed, Fetching, Trouble

PATIENCE_SECONDS = 30.0
_LATEST_RELEASE = "https://api.github.com/repos/cloudflare/cloudflared/releases/latest"
_LARGEST_BYTES = 300_000_000
_CHUNK_BYTES = 64 * 1024


class _Asset(msgspec.Struct):
    """One file of a release, as GitHub describes it."""

    name: str
    size: int
    browser_download_url: str
    digest: str | None = None
    """The checksum of the file as it is sent. The release notes' ones are not always that."""


class _Release(msgspec.Struct):
    assets: list[_Asset]


def fetch(target: Path, report: Callable[[Fetching], None], cancel: Event) -> None:
    """Raises Failed, unless `target` is now the program or the player has cancelled."""
    asset = _find_asset()
    if not (asset.digest or "").startswith("sha256:"):
        raise Failed(Trouble.NO_CHECKSUM)
    content = bytearray()
    try:
        with _open(asset.browser_download_url) as response:
            while len(content) < asset.size and not cancel.is_set():
                report(Fetching(len(content), asset.size))
                chunk = response.read1(_CHUNK_BYTES)
                if not chunk:
                    raise Failed(Trouble.CUT_SHORT)
                content += chunk
    except (OSError, HTTPException):
        raise Failed(Trouble.CUT_SHORT) from None
    if cancel.is_set():
        return
    if f"sha256:{sha256(content).hexdigest()}" != asset.digest:
        raise Failed(Trouble.WRONG_CHECKSUM)
    _save(_unpacked(content) if asset.name.endswith(".tgz") else content, target)


def _find_asset() -> _Asset:
    try:
        with _open(os.environ.get(RELEASE_VARIABLE, _LATEST_RELEASE)) as response:
            release = msgspec.json.decode(response.read(_LARGEST_BYTES), type=_Release)
    except (OSError, HTTPException, ValueError, msgspec.DecodeError):  # such as a Wi-Fi's own page
        raise Failed(Trouble.GITHUB_UNREACHABLE) from None
    for asset in release.assets:
        if asset.name == release_file() and asset.size <= _LARGEST_BYTES:
            return asset
    raise Failed(Trouble.NO_RELEASE)


def _open(url: str) -> HTTPResponse:
    try:
        response: HTTPResponse = urlopen(url, timeout=PATIENCE_SECONDS, context=system_trust())
    except HTTPError as refusal:
        refusal.close()
        busy = refusal.code in (HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS)
        raise Failed(Trouble.GITHUB_BUSY if busy else Trouble.NO_RELEASE) from None
    except (OSError, HTTPException, ValueError):
        raise Failed(Trouble.GITHUB_UNREACHABLE) from None
    return response


def _unpacked(archive: bytearray) -> bytes:
    """Only the program is read, so no name in the archive ever becomes a path."""
    try:
        with tarfile.open(fileobj=BytesIO(archive)) as tar:
            for member in tar:
                is_program = member.isfile() and member.name.removeprefix("./") == "cloudflared"
                if is_program and (file := tar.extractfile(member)):
                    return file.read()
    except (tarfile.TarError, EOFError):
        pass
    raise Failed(Trouble.NO_RELEASE)


def _save(program: bytes | bytearray, target: Path) -> None:
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch, target.name)
            with draft.open("wb") as file:
                file.write(program)
                file.flush()
                os.fsync(file.fileno())
            draft.chmod(0o700)
            draft.replace(target)
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        raise Failed(Trouble.DISK_FULL if full else Trouble.CANNOT_SAVE) from None
