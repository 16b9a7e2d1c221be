"""A stand-in for GitHub's releases, on loopback."""

import json
from contextlib import suppress
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

FILES = "windows-amd64.exe", "linux-amd64", "linux-arm64", "darwin-amd64.tgz", "darwin-arm64.tgz"


class Releases(ThreadingHTTPServer):
    """Every file has this `content`. While `flowing` is clear, a download stops half way."""

    def __init__(self, content):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.content, self.fault, self.requests = content, "", []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/repos/cloudflare/cloudflared/releases/latest"
        self.flowing = Event()
        self.flowing.set()
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.flowing.set()
        self.shutdown()
        self.server_close()

    def describe(self):
        digest = f"sha256:{sha256(self.content).hexdigest()}"
        return {
            "tag_name": "2026.1.0",
            "assets": [
                {
                    "name": f"cloudflared-{name}",
                    "size": len(self.content),
                    "digest": None if self.fault == "no checksum" else digest,
                    "browser_download_url": f"{self.origin}/download/cloudflared-{name}",
                }
                for name in (() if self.fault == "no file" else FILES)
            ],
        }


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests.append(self.path)
        if server.fault == "rate limit":
            self.answer(403, b'{"message": "API rate limit exceeded"}', x_ratelimit_remaining="0")
        elif server.fault == "login page":
            self.answer(200, b"<html>Sign in to this network</html>")
        elif self.path.endswith("/latest"):
            self.answer(200, json.dumps(server.describe()).encode())
        elif self.path.startswith("/download/"):
            self.answer(302, b"", location=f"{server.origin}/release-asset/1?sig=x")
        else:
            self.send_file(
                server.content[:-1] + b" " if server.fault == "altered" else server.content
            )

    def answer(self, status, body, length=0, **headers):
        self.send_response(status)
        for name, value in {"content-length": length or len(body), **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def send_file(self, content):
        half = len(content) // 2
        with suppress(OSError):
            self.answer(200, content[:half], len(content))
            if self.server.flowing.wait(30) and self.server.fault != "cut":
                self.wfile.write(content[half:])

    def log_message(self, *_):
        pass
