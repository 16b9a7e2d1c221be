"""Firefox, which Playwright cannot drive as Debian builds it, by its own WebDriver BiDi."""

import asyncio
import json
import subprocess
from itertools import count

import aiohttp
import pytest

from tests.friends import invite
from tests.games import shows
from tests.needs import program
from tests.serving import is_listening
from tests.tunnels import wait_until

# All but loopback goes to a proxy that is not there.
PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": 9,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": 9,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "dom.w3c_touch_events.enabled": 1,
}
# Resolves to the middle of a button, once it has been on show for long enough to be pressed.
FIND = """new Promise(function look(found) {
  const button = [...document.querySelectorAll("button")]
    .find((one) => one.offsetParent && one.textContent === %r);
  if (!button) return setTimeout(look, 20, found);
  const { x, y, width, height } = button.getBoundingClientRect();
  setTimeout(found, %d, `${Math.round(x + width / 2)} ${Math.round(y + height / 2)}`);
})"""


async def play(port, link):
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"ws://127.0.0.1:{port}/session") as socket,
    ):
        ids = count()

        async def call(method, **params):
            await socket.send_json({"id": next(ids), "method": method, "params": params})
            return (await socket.receive_json(timeout=60))["result"]

        async def tap(*labels):
            """With two thumbs, each down before the other is up."""
            thumbs, rest = ([], []), {"type": "pause"}
            for index, label in enumerate(labels):
                script = {"expression": FIND % (label, 0 if index else 600), "awaitPromise": True}
                found = await call("script.evaluate", target=tab, **script)
                x, y = map(int, found["result"]["value"].split())
                thumb = thumbs[index % 2]
                thumb += [rest] * (3 * index - len(thumb))
                thumb += [{"type": "pointerMove", "x": x, "y": y}]
                thumb += [{"type": "pointerDown", "button": 0}, rest, rest, rest]
                thumb += [{"type": "pointerUp", "button": 0}]
            touch = {"type": "pointer", "parameters": {"pointerType": "touch"}}
            actions = [touch | {"id": str(n), "actions": a} for n, a in enumerate(thumbs) if a]
            await call("input.performActions", actions=actions, **tab)

        await call("session.new", capabilities={})
        tab = {"context": (await call("browsingContext.create", type="tab"))["context"]}
        await call("browsingContext.navigate", url=link, wait="complete", **tab)
        await tap("Join")
        await tap(*"4975", "Submit")


@pytest.mark.slow
def test_two_thumbs_set_a_number_in_firefox(launch, server, tmp_path, spare_port):
    maker, link = invite(launch, server.url)
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items())
    (tmp_path / "user.js").write_text("\n".join(lines))
    firefox = program("firefox-esr", "firefox")
    flags = "--headless", "--profile", tmp_path, f"--remote-debugging-port={spare_port}"
    with subprocess.Popen([firefox, *flags], stderr=subprocess.DEVNULL) as child:
        try:
            wait_until(lambda: is_listening(spare_port))
            asyncio.run(play(spare_port, link))
            shows(maker, "Set your number")
            maker.enter("0123")
            shows(maker, "Your turn")
            maker.enter("4975")
            shows(maker, "Solved!")
        finally:
            child.terminate()
