"""The `hitblow-server` command."""

import argparse
import asyncio
import dataclasses
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import NoReturn

from hitblow import __version__
from hitblow.protocol import DEFAULT_PORT
from hitblow.system.paths import usual_data_folder
from hitblow.system.ports import CannotListen, listen
from hitblow_server.limits import HOSTED_LIMITS, Limits
from hitblow_server.logs import start_logging
from hitblow_server.net.addresses import Network
from hitblow_server.net.origins import read_public_url
from hitblow_server.net.tunnelling import NoTunnel
from hitblow_server.rooms.store import StoreError
from hitblow_server.service import ServerSettings, serve
from hitblow_server.storage.redis_url import RedisUrl

_URL_CREDENTIALS = re.compile(r"(?<=://).*@|(?<=password=)\S+")


class _Parser(argparse.ArgumentParser):
    """Reports a bad argument in one line, without the usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, _one_line(message))


def _one_line(message: str) -> str:
    message = " ".join(message.split())
    # A Redis address given to the wrong flag would be quoted, password and all.
    message = _URL_CREDENTIALS.sub("***", message)
    return f"hitblow-server: {message}\n"


def _number(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isascii() and text.isdigit() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return number


def _store(text: str) -> Path | RedisUrl:
    looks_like_url = "://" in text or text.lower().startswith(("redis:", "rediss:"))
    if text and not looks_like_url:
        return Path(text)
    try:  # RedisUrl also refuses empty text, with a message that names both choices
        return RedisUrl(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _proxy(text: str) -> Network:
    try:
        return ip_network(text, strict=False)
    except ValueError:
        raise argparse.ArgumentTypeError("give an IP address, or a range like 10.0.0.0/8") from None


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
        type=_number(least=0, most=65535),
        default=DEFAULT_PORT,
        metavar="N",
        help="0 picks a free one (default: %(default)s)",
    )
    add(
        "--store",
        type=_store,
        default=usual_data_folder() / "rooms.sqlite3",
        metavar="FILE|redis://...",
        help="where rooms are kept (default: %(default)s)",
    )
    add_address = parser.add_mutually_exclusive_group().add_argument
    add_address("--public-url", type=_public_url, metavar="URL", help="the address to put in links")
    add_address(
        "--tunnel",
        action="store_true",
        help="get an internet address from Cloudflare, by cloudflared, and put it in links",
    )
    add(
        "--trusted-proxy",
        type=_proxy,
        action="append",
        default=[],
        metavar="ADDRESS",
        help="believe X-Forwarded-For from this address or range; may be repeated",
    )
    add("--exit-with-stdin", action="store_true", help=argparse.SUPPRESS)
    add("--hosted", action="store_true", help=argparse.SUPPRESS)  # a game's own server
    add("--version", action="version", version=f"hitblow-server {__version__}")
    limits = parser.add_argument_group("limits")
    for limit in dataclasses.fields(Limits):
        limits.add_argument(
            f"--max-{limit.name.replace('_', '-')}",
            dest=limit.name,
            type=_number(limit.metadata["least"], 10**9),
            default=limit.default,
            metavar="N",
            help=f"{limit.metadata['help']} (default: %(default)s)",
        )
    return parser


def _allow_many_sockets() -> None:
    """Raise the limit on open files: one address could use up the usual 1,024."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # macOS names a limit that it will not grant
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _settings(options: argparse.Namespace) -> ServerSettings:
    chosen = {limit.name: getattr(options, limit.name) for limit in dataclasses.fields(Limits)}
    return ServerSettings(
        store=options.store,
        limits=HOSTED_LIMITS if options.hosted else Limits(**chosen),
        proxies=options.trusted_proxy,
        public_url=options.public_url,
        exit_with_stdin=options.exit_with_stdin,
        tunnel=options.tunnel,
        hosted_on=options.host if options.hosted else None,
    )


def _fail(message: str) -> int:
    sys.stderr.write(_one_line(message))
    return 1


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    start_logging()
    try:
        listener = listen(options.host, options.port)
    except CannotListen as error:
        return _fail(f"cannot listen on {options.host} port {options.port}: {error}")
    _allow_many_sockets()
    settings = _settings(options)
    try:
        with listener:
            asyncio.run(serve(listener, settings))
    except StoreError as error:
        return _fail(f"cannot use the store {options.store}: {error}")
    except NoTunnel as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        pass
    return 0
