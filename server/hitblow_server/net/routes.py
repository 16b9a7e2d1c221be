"""HTTP: the Join page, its files, and the health check."""

import base64
import gzip
import hashlib
import re
from contextlib import suppress

from aiohttp import web
from aiohttp.typedefs import Handler

from hitblow_server.net.browser_language import with_early_words
from hitblow_server.net.origins import request_origin
from hitblow_server.net.page_files import CONTENT_TYPES, PageFiles
from hitblow_server.net.socket_limits import TcpConnection
from hitblow_server.net.strangers import comes_from_outside
from hitblow_server.rooms.away import AwayTracker
from hitblow_server.rooms.store import Store, StoreError

_DOWNLOAD_SECONDS = 120
_KEEP_FOR_GOOD = "public, max-age=31536000, immutable"


def make_app(
    socket_handler: Handler,
    store: Store,
    away: AwayTracker,
    public_url: str | None,
    hosted_on: str | None,
) -> web.Application:
    """Every route of the server. `socket_handler` serves the WebSocket."""
    files = PageFiles()

    def page_with_status(request: web.Request, status: int) -> web.StreamResponse:
        html = files.html()
        body = with_early_words(request, html).encode()
        origin = public_url or request_origin(request)  # chats want a picture's whole address
        body = body.replace(b'content="/static/', f'content="{origin}/static/'.encode())
        if hosted_on is not None:  # page/net/hosting.js reads this
            visitor = b"outside" if comes_from_outside(request, hosted_on) else b"inside"
            body = body.replace(b"<html ", b'<html data-hosted="%s" ' % visitor)
        response = _page_response(request, status, body)
        response.headers["Content-Security-Policy"] = policy(request, html)
        return response

    def policy(request: web.Request, html: str = "") -> str:
        return _policy([request_origin(request), public_url], html)

    async def static(request: web.Request) -> web.StreamResponse:
        if built := files.built.get(request.path):
            response = _smallest(request, built.content_type, built.plain, built.gzipped)
            response.headers["Cache-Control"] = _KEEP_FOR_GOOD
            return response
        if path := files.sources.get(request.path):
            return web.FileResponse(path, headers={"Content-Type": CONTENT_TYPES[path.suffix]})
        raise web.HTTPNotFound

    async def page(request: web.Request) -> web.StreamResponse:
        return page_with_status(request, 200)

    async def page_for_wrong_address(request: web.Request) -> web.StreamResponse:
        return page_with_status(request, 404)

    async def health(request: web.Request) -> web.StreamResponse:
        with suppress(StoreError):
            if away.store_is_writable:
                rooms = await store.count()
                return web.json_response({"ok": True, "store": store.kind, "rooms": rooms})
        return web.json_response({"ok": False, "store": store.kind}, status=503)

    async def prepare(request: web.Request, response: web.StreamResponse) -> None:
        if isinstance(response, web.WebSocketResponse):  # it would keep the headers while connected
            return
        response.headers.setdefault("Content-Security-Policy", policy(request))
        response.headers.setdefault("Cache-Control", "no-cache")
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        if tcp := TcpConnection.of(request):
            tcp.hang_up_within(_DOWNLOAD_SECONDS)

    app = web.Application()
    app.on_response_prepare.append(prepare)
    app.router.add_get("/", page)
    app.router.add_get("/{r:[rR]}/{rest:(?s:.*)}", page)
    app.router.add_get("/static/{name:.+}", static)
    app.router.add_get("/healthz", health)
    app.router.add_get("/socket.io/", socket_handler, allow_head=False)
    app.router.add_get(r"/{path:(?!static/|socket\.io/)(?s:.*)}", page_for_wrong_address)
    return app


def _page_response(request: web.Request, status: int, body: bytes) -> web.Response:
    """The page, or "not modified" if the browser has this very one."""
    tag = hashlib.sha256(body).hexdigest()[:16]
    if status == 200 and any(known.value == tag for known in request.if_none_match or ()):
        response = web.Response(status=304)
    else:
        response = _smallest(
            request, CONTENT_TYPES[".html"], body, gzip.compress(body, compresslevel=6)
        )
        response.set_status(status)
    response.headers["ETag"] = f'W/"{tag}"'
    response.headers["Vary"] = "Accept-Encoding, Accept-Language"
    return response


def _smallest(request: web.Request, kind: str, plain: bytes, gzipped: bytes) -> web.Response:
    """A response with the smaller of the two bodies that the browser accepts."""
    headers = {"Content-Type": kind, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", "") and len(gzipped) < len(plain):
        return web.Response(body=gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=plain, headers=headers)


def _inline_hashes(tag: str, html: str) -> list[str]:
    """What lets the bundled page's own script or style run, and no other."""
    blocks = re.findall(f"<{tag}>(.*?)</{tag}>", html, re.DOTALL)
    digests = [hashlib.sha256(block.encode()).digest() for block in blocks]
    return [f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests]


def _policy(origins: list[str | None], html: str) -> str:
    """The Content-Security-Policy of a response."""
    # Safari does not count a WebSocket as 'self'. A policy has no way to name an IPv6 address.
    sockets = [f"ws{url.removeprefix('http')}" for url in origins if url and "[" not in url]
    policy = [
        "default-src 'none'",
        " ".join(["script-src 'self'", *_inline_hashes("script", html)]),
        " ".join(["style-src 'self'", *_inline_hashes("style", html)]),
        "img-src 'self' data:",  # the bundled page holds its icon
        "font-src 'self'",
        " ".join(["connect-src 'self'", *sockets]),
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
    ]
    return "; ".join(policy)
