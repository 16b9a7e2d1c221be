"""A server's HTTPS certificate is checked against the system's roots."""

import ssl

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as LocalServer

from hitblow.play.online.session import Session
from hitblow.problems import Problem
from tests.server.clients import in_loop
from tests.serving import make_certificate


@pytest.mark.parametrize(
    ("trusted", "words"), [(False, "certificate could not be checked"), (True, "HTTP status 404")]
)
@pytest.mark.quick
@in_loop
async def test_only_a_trusted_server_is_spoken_to(monkeypatch, tmp_path, trusted, words):
    certificate, key = make_certificate(tmp_path)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    if trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    server = LocalServer(web.Application())
    await server.start_server(ssl=tls)
    async with server:
        with pytest.raises(Problem, match=words):
            async with Session.opened(f"https://127.0.0.1:{server.port}", print):
                pass
