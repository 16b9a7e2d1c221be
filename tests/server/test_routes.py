import gzip
import json
import re
import shutil
from contextlib import closing
from http.client import HTTPConnection

import pytest

from hitblow.system.paths import ASSETS
from hitblow_server.net import page_files
from hitblow_server.net.page_files import BUILT, PAGE
from tests.serving import DEADLINE


def get(server, path, headers=None):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=DEADLINE)) as connection:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/r/7KQ2M9XD",
        "/r/7kq2m9xd/",
        "/R/7KQ2M9XD?from=chat",
        "/r/",
        "/r/7KQ2M9XD).",
        "/r/7KQ2M9XD/a/b",
        "/r/7KQ2M9XD%0A",
    ],
)
def test_the_page_is_served_with_a_picture_for_chats(server, path):
    status, headers, body = get(server, path)
    assert (status, headers.get_content_type()) == (200, "text/html")
    assert body == get(server, "/")[2]
    picture = re.search(r'"og:image" content="(.*?)"', body.decode())[1]
    assert get(server, picture.removeprefix(server.url))[1].get_content_type() == "image/jpeg"
    assert picture.startswith(server.url)


@pytest.mark.parametrize(
    "path", ["/7KQ2M9XD", "/r", "/room/7KQ2M9XD/", "//r/7KQ2M9XD", "/%7B%0A%FF", "/statics"]
)
def test_a_wrong_address_gets_the_page_too(server, path):
    status, headers, body = get(server, path, {"If-None-Match": "*", "Range": "bytes=0-1"})
    assert (status, headers.get_content_type()) == (404, "text/html")
    assert body == get(server, "/")[2]
    assert "script-src 'self'" in headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("wanted", "said"), [("fr-CA,ja-JP;q=0.8,en;q=0.5", "オンにして"), ("en-GB,ja", "Turn it on")]
)
def test_a_browser_without_scripts_is_told_so_in_its_language(server, wanted, said):
    assert said in get(server, "/", {"Accept-Language": wanted})[2].decode()


@pytest.mark.quick
def test_every_file_of_the_page_is_served(server):
    files = [path for path in PAGE.rglob("*") if path.is_file() and path.parent != BUILT]
    assert files
    for path in files:
        _, headers, body = get(server, f"/static/{path.relative_to(PAGE).as_posix()}")
        assert body == path.read_bytes()
        assert (headers.get_content_type() == "text/javascript") == (path.suffix == ".js")


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("sprites/logo.png", "image/png"),
        ("sprites/board-2x4.jpg", "image/jpeg"),
        ("fonts/Inter-Bold.otf", "font/otf"),
        ("fonts/OFL.txt", "text/plain"),
    ],
)
def test_assets_have_their_type_and_are_revalidated(server, name, kind):
    _, headers, body = get(server, f"/static/{name}")
    assert (headers.get_content_type(), headers["Cache-Control"]) == (kind, "no-cache")
    assert body == (ASSETS / name).read_bytes()
    assert get(server, f"/static/{name}", {"If-None-Match": headers["ETag"]})[0] == 304


@pytest.mark.parametrize(
    "name",
    [
        "../cli.py",
        "..%2Fcli.py",
        "sprites/..%2Ffonts%2FOFL.txt",
        "%00.js",
        "missing.js",
        "built/0123456789ab/main.js",
    ],
)
def test_nothing_else_is_served(server, name):
    status, headers, _ = get(server, f"/static/{name}")
    assert (status, headers.get_content_type()) == (404, "text/plain")
    assert headers["Cache-Control"] == "no-cache"


def test_a_built_file_is_compressed_and_kept_for_good(server):
    script = (BUILT / "main.js").read_bytes()
    address = page_files.built_address("main.js", script)
    assert address in (BUILT / "index.html").read_text("utf-8")
    assert get(server, address)[2] == script
    _, headers, body = get(server, address, {"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(body) == script
    assert "immutable" in headers["Cache-Control"]


def test_the_page_is_sent_again_only_if_it_differs(server):
    known = {"If-None-Match": get(server, "/")[1]["ETag"]}
    assert get(server, "/", known)[0] == 304
    assert get(server, "/", known | {"Accept-Language": "ja"})[0] == 200


def test_an_edit_is_served_at_once_but_windows_line_endings_are_no_edit(tmp_path, monkeypatch):
    page = shutil.copytree(PAGE, tmp_path / "page")
    manifest = page / "built" / "manifest.json"
    monkeypatch.setattr(page_files, "PAGE", page)
    monkeypatch.setattr(page_files, "BUILT", page / "built")
    monkeypatch.setattr(page_files, "MANIFEST", manifest)
    script = page / "later" / "module.js"
    script.parent.mkdir()
    script.write_bytes(b"one;\n")
    manifest.write_text(json.dumps({"fingerprint": page_files.fingerprint([]), "other_inputs": []}))
    script.write_bytes(b"one;\r\n")
    files = page_files.PageFiles()
    assert "/static/built/" in files.html()

    script.rename(script.with_name("moved.js"))
    assert "/static/built/" not in files.html()
    assert "/static/later/moved.js" in files.sources


def test_the_policy_allows_only_this_origin(server):
    _, headers, _ = get(server, "/", {"Host": "192.168.1.7:8426"})
    policy = headers["Content-Security-Policy"].split("; ")
    without_hashes = {re.sub(" 'sha256-.*?'", "", rule) for rule in policy}
    assert {"default-src 'none'", "script-src 'self'", "style-src 'self'"} < without_hashes
    assert "img-src 'self' data:" in policy
    assert "connect-src 'self' ws://192.168.1.7:8426" in policy
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "no-referrer"


def test_a_strange_host_header_stays_out_of_the_policy(server):
    _, headers, _ = get(server, "/", {"Host": "x; script-src *"})
    assert f"connect-src 'self' ws://127.0.0.1:{server.port};" in headers["Content-Security-Policy"]


def test_health(server):
    status, _, body = get(server, "/healthz")
    assert (status, body) == (200, b'{"ok": true, "store": "sqlite", "rooms": 0}')


def test_polling_is_refused_with_the_reason(server):
    status, _, body = get(server, "/socket.io/?EIO=4&transport=polling")
    assert status == 400
    assert b"WebSocket" in body
