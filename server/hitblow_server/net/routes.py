"""HTTP: the Join page, its files, and the health check."""

import re
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from hitblow.paths import ASSETS
from hitblow_server.net.browser_language import translated
from hitblow_server.net.origins import request_origin
from hitblow_server.net.socket_limits import TcpConnection
from hitblow_server.net.strangers import comes_from_outside
from hitblow_server.rooms.away import AwayTracker
from hitblow_server.rooms.store import Store, StoreError

PAGE = Path(__file__).parents[1] / "page"
_DOWNLOAD_SECONDS = 120
_NO_SCRIPT = re.compile("(?<=<noscript>)[^<]+")

# Named here because `mimetypes` trusts the Windows registry, which may call a script plain text.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".otf": "font/otf",
    ".png": "image/png",
    ".webp": "image/webp",
    ".txt": "text/plain; charset=utf-8",
}


def make_app(
    socket_handler: Handler,
    store: Store,
    away: AwayTracker,
    public_url: str | None,
    hosted_on: str | None,
) -> web.Application:
    def page_with_status(request: web.Request, status: int) -> web.StreamResponse:
        html = (PAGE / "index.html").read_text("utf-8")
        body = _NO_SCRIPT.sub(lambda found: translated(request, found[0]), html).encode()
        origin = public_url or request_origin(request)  # chats want a picture's whole address
        body = body.replace(b'content="/static/', f'content="{origin}/static/'.encode())
        if hosted_on is not None:  # page/hosting.js reads this
            visitor = b"outside" if comes_from_outside(request, hosted_on) else b"inside"
            body = body.replace(b"<html ", b'<html data-hosted="%s" ' % visitor)
        headers = {"Content-Type": _CONTENT_TYPES[".html"]}
        return web.Response(status=status, body=body, headers=headers)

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
        response.headers.update(_headers([request_origin(request), public_url]))
        if tcp := TcpConnection.of(request):
            tcp.hang_up_within(_DOWNLOAD_SECONDS)

    app = web.Application()
    app.on_response_prepare.append(prepare)
    app.router.add_get("/", page)
    app.router.add_get("/{r:[rR]}/{rest:(?s:.*)}", page)
    app.router.add_get("/static/{name}", _folder(PAGE))
    app.router.add_get("/static/words/{name}", _folder(PAGE / "words"))
    app.router.add_get("/static/sprites/{name}", _folder(ASSETS / "sprites"))
    app.router.add_get("/static/fonts/{name}", _folder(ASSETS / "fonts"))
    app.router.add_get("/healthz", health)
    app.router.add_get("/socket.io/", socket_handler, allow_head=False)
    app.router.add_get(r"/{path:(?!static/|socket\.io/)(?s:.*)}", page_for_wrong_address)
    return app


def _folder(folder: Path) -> Handler:
    # Picked from a listing, so that no path is ever built from a client's text.
    files = {path.name: path for path in folder.iterdir() if path.suffix in _CONTENT_TYPES}

    async def serve(request: web.Request) -> web.StreamResponse:
        if path := files.get(request.match_info["name"]):
            return _file(path)
        raise web.HTTPNotFound

    return serve


def _file(path: Path) -> web.FileResponse:
    return web.FileResponse(path, headers={"Content-Type": _CONTENT_TYPES[path.suffix]})


def _headers(origins: list[str | None]) -> dict[str, str]:
    # Safari does not count a WebSocket as 'self'. A policy has no way to name an IPv6 address.
    sockets = [f"ws{url.removeprefix('http')}" for url in origins if url and "[" not in url]
    policy = [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src http: https:",  # the page tries a new address by loading its icon
        "font-src 'self'",
        " ".join(["connect-src 'self'", *sockets]),
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
    ]
    return {
        "Content-Security-Policy": "; ".join(policy),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "Service-Worker-Allowed": "/r/",
    }
