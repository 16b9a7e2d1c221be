"""What the player is told when a server's HTTPS certificate cannot be checked."""

import platform
import ssl

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as LocalServer

from hitblow.play.online.session import Session
from tests.server.clients import in_loop
from tests.serving import make_certificate


@pytest.mark.parametrize(
    ("system", "has_roots", "words"),
    [
        ("Darwin", False, "run “Install Certificates.command”"),
        ("Darwin", True, "could not be checked.$"),
        ("Windows", False, "could not be checked.$"),
    ],
)
@pytest.mark.quick
@in_loop
async def test_only_a_mac_without_root_certificates_is_told_to_install_them(
    monkeypatch, tmp_path, system, has_roots, words
):
    certificate, key = make_certificate(tmp_path)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    roots = tmp_path / "roots.pem"
    if has_roots:
        roots.touch()
    monkeypatch.setenv("SSL_CERT_FILE", str(roots))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "missing"))
    monkeypatch.setattr(platform, "system", lambda: system)
    server = LocalServer(web.Application())
    await server.start_server(ssl=tls)
    async with server:
        with pytest.raises(ConnectionError, match=words):
            async with Session.opened(f"https://127.0.0.1:{server.port}", print):
                pass
