"""A phone plays a hosted room over https. nginx on loopback takes the place of Cloudflare."""

from urllib.parse import urlsplit

import pytest

from hitblow.play.online.host import Host
from hitblow.tunnel import Open
from tests.friends import let_in
from tests.games import shows
from tests.page.browsing import PHONE, Visitors, start_game
from tests.serving import is_listening, make_certificate, nginx, reserved_port
from tests.sweeps import sweep
from tests.tunnels import wait_until

SITE = """server {{
    listen 127.0.0.1:{port} ssl;
    ssl_certificate fullchain.pem;
    ssl_certificate_key privkey.pem;
    location / {{
        proxy_pass {server};
        proxy_http_version 1.1;
        proxy_set_header {name_header} $http_host;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
        proxy_set_header X-Forwarded-For 192.0.2.7;
        proxy_set_header X-Forwarded-Proto https;
    }}
}}"""


@pytest.fixture(scope="module")
def https_port():
    with reserved_port() as port:
        yield port


@pytest.fixture(scope="module")
def browser(browsers, https_port):
    """It sends every tunnel's name to nginx, and looks up no name at all."""
    rules = f"MAP *.trycloudflare.com 127.0.0.1:{https_port}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--ignore-certificate-errors"]
    with browsers.launch(*flags) as launched:
        yield launched


@pytest.mark.parametrize("name_header", sweep(["X-Forwarded-Host", "Host"]))
def test_a_phone_plays_a_whole_game(cloudflared, browser, https_port, tmp_path, name_header):
    host, visitors = Host(("127.0.0.1", 0), tmp_path), Visitors(browser)
    make_certificate(tmp_path)
    with host.reserved():
        host.ensure_running()
        host.open_tunnel()
        wait_until(lambda: isinstance(host.tunnel, Open))
        public, server = host.tunnel.url, cloudflared.starts[0]["arguments"][-1].split("=")[1]
        with nginx(tmp_path, SITE.format(port=https_port, server=server, name_header=name_header)):
            wait_until(lambda: is_listening(https_port))
            maker = visitors().open(host.url)
            link = public + urlsplit(maker.make_room()).path
            phone = visitors(PHONE).join(link)

            stranger = visitors().open(public)
            stranger.reads("Ask them for their link")
            assert not stranger.button("Make a room").is_visible()
            stranger.open(link).sees("Is this your game?")

            start_game(maker, phone)
            maker.guess("0528")
            phone.sees("Your turn")
            phone.enter("4271")
            phone.sees("You win!")
            visitors.close()

    name = urlsplit(public).hostname
    own = f"outside request: https://{name}/", f"outside request: wss://{name}/"
    assert [fault for fault in visitors.faults if not fault.startswith(own)] == []
    assert any(fault.startswith(own[1]) for fault in visitors.faults)


@pytest.mark.slow
def test_a_series_against_a_phone_outlives_a_restart_of_the_hosts_game(
    cloudflared, browser, https_port, tmp_path, launch
):
    visitors = Visitors(browser)
    make_certificate(tmp_path)
    host = launch("friend", folder=tmp_path / "profile")
    shows(host, "Waiting for your friend")
    server = host.widget("link").text.split("/r/")[0]
    host.click("Get an internet link", "Get the link")
    shows(host, "Anyone who has it")
    with nginx(tmp_path, SITE.format(port=https_port, server=server, name_header="Host")):
        wait_until(lambda: is_listening(https_port))
        phone = visitors(PHONE)
        phone.join(host.widget("link").text)
        shows(host, "Set your number")
        host.click("Resign", "Resign")
        phone.press("Rematch (swap sides)")
        shows(host, "offers a rematch")
        host.click("Rematch (swap sides)")
        shows(host, "Set your number")
        host.enter("0271")
        phone.set_secret("0582")
        phone.guess("0123")
        shows(host, "Your turn")
        connection = host.match.connection
        host.close()
        connection.thread.join(10)
        assert not cloudflared.running()

    host = launch(folder=tmp_path / "profile")
    host.click("Continue")
    shows(host, "The internet link has ended")
    host.click("Make a new link")
    shows(host, "Anyone who has it")
    link = host.widget("link").text
    host.press("escape")
    with nginx(tmp_path, SITE.format(port=https_port, server=server, name_header="Host")):
        wait_until(lambda: is_listening(https_port))
        let_in(host, phone.open(link).ask_to_be_let_in())
        phone.has_rows("You", ["0 1 2 3: 1 hit, 2 blows"])
        host.enter("0582")
        shows(host, "Series level at 1–1")
        phone.sees("Your friend wins")
        host.click("Change mode", "Close the room")
        phone.reads("ask them for a new link")
        assert not phone.button("Make a new room").is_visible()
        visitors.close()
