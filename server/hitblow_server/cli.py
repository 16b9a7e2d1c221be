"""The `hitblow-server` command."""

import argparse
import asyncio
import os
import socket
import sys
from pathlib import Path
from typing import NoReturn

import platformdirs

from hitblow import __version__
from hitblow.protocol import DEFAULT_PORT
from hitblow_server.logs import start_logging
from hitblow_server.origins import read_public_url
from hitblow_server.service import serve
from hitblow_server.sqlite_store import SqliteStore
from hitblow_server.store import StoreError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("give a port from 0 to 65535")
    return int(text)


def _store(text: str) -> Path:
    if not text or "://" in text:
        raise argparse.ArgumentTypeError("give the path of a file")
    return Path(text)


def _public_url(text: str) -> str:
    try:
        return read_public_url(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="hitblow-server", description="The room server of Hit and Blow.", allow_abbrev=False
    )
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    add(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="0 picks a free one (default: %(default)s)",
    )
    add(
        "--store",
        type=_store,
        default=platformdirs.user_data_path("hitblow", appauthor=False) / "rooms.sqlite3",
        metavar="FILE",
        help="where rooms are kept (default: %(default)s)",
    )
    add("--public-url", type=_public_url, metavar="URL", help="the address to put in links")
    add("--exit-with-stdin", action="store_true", help=argparse.SUPPRESS)
    add("--version", action="version", version=f"hitblow-server {__version__}")
    return parser


def _listen(host: str, port: int) -> socket.socket:
    choices = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, *_, address = min(choices, key=lambda choice: choice[0] != socket.AF_INET)
    return socket.create_server(address, family=family)


def _fail(message: str) -> int:
    print(f"hitblow-server: {' '.join(message.split())}", file=sys.stderr)
    return 1


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    start_logging()
    try:
        listener = _listen(options.host, options.port)
    except (socket.gaierror, UnicodeError):
        return _fail(f"cannot listen on {options.host!r}: no such host")
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        return _fail(f"cannot listen on {options.host} port {options.port}: {cause}")
    try:
        with listener:
            store = SqliteStore(options.store)
            asyncio.run(
                serve(listener, store, options.public_url, exit_with_stdin=options.exit_with_stdin)
            )
    except StoreError as error:
        return _fail(f"cannot use the store {options.store}: {error}")
    except KeyboardInterrupt:
        pass
    return 0
