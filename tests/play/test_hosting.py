"""The game's own server: its addresses, its port and its process."""

import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import ifaddr
import psutil
import pytest

from hitblow.play.online.adapters import network_addresses
from hitblow.play.online.host import CannotHost, Host
from hitblow.tunnel import Down
from tests.games import shows
from tests.serving import DEADLINE
from tests.tunnels import wait_until

pytestmark = pytest.mark.unforked

HOME, OTHER = "10.0.0.7", "192.168.64.1"


def adapter(address, name, label=None):
    """On Windows, `name` describes the hardware and `label` is what the user sees."""
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, label or name)])


def ranked(monkeypatch, *adapters):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    return network_addresses()


REAL = [
    ["wlan0"],
    ["wlp3s0"],
    ["enp0s31f6"],
    ["en0"],
    ["Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi"],
    ["Realtek PCIe GbE Family Controller", "イーサネット"],
    ["Microsoft Hyper-V Network Adapter", "Ethernet"],
]
VIRTUAL = [
    *([name] for name in ["docker0", "br-1f2e", "virbr0", "lxdbr0", "vboxnet0", "podman0"]),
    *([name] for name in ["bridge100", "vmenet0", "vnic0"]),
    *([name] for name in ["utun4", "tun0", "tap0", "wg0", "tailscale0", "ztks5abcde", "ppp0"]),
    ["Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)"],
    ["Hyper-V-Adapter", "vEthernet (Default Switch)"],
    ["VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"],
    ["Microsoft Wi-Fi Direct Virtual Adapter", "Local Area Connection* 2"],
    ["TAP-Windows Adapter V9", "Ethernet 3"],
    ["WireGuard Tunnel", "work"],
]


@pytest.mark.parametrize("virtual", VIRTUAL, ids=lambda names: names[0])
def test_wifi_and_ethernet_come_before_virtual_networks(monkeypatch, virtual):
    for real in REAL:
        found = ranked(monkeypatch, adapter(OTHER, *virtual), adapter(HOME, *real))
        assert found == [HOME, OTHER], real


@pytest.mark.quick
def test_an_unknown_adapter_comes_between_and_useless_addresses_are_left_out(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "eth1": "169.254.3.4",
        "docker0": "172.17.0.1",
        "tun0": "172.20.0.2",
        "mystery0": OTHER,
        "wlan0": HOME,
    }
    found = ranked(monkeypatch, *(adapter(address, name) for name, address in cards.items()))
    assert found == [HOME, OTHER, "172.20.0.2", "172.17.0.1"]


def test_a_port_that_is_taken_on_loopback_alone_is_passed_over(lenient_binding, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        taken = squatter.getsockname()[1]
        host = Host(("0.0.0.0", taken), tmp_path)
        with host.reserved():
            host._free_port()  # not ensure_running, whose child would bind every address
    assert taken not in lenient_binding
    assert len(lenient_binding) == 1


def test_closing_the_game_waits_for_its_server(launch):
    before = set(psutil.Process().children())
    game = launch("friend")
    shows(game, "Waiting for your friend")
    (child,) = set(psutil.Process().children()) - before
    game.close()
    assert not child.is_running()


def test_a_server_whose_log_has_ended_is_replaced_before_its_process_has(
    cloudflared, tmp_path, monkeypatch
):
    """The system closes a killed process's pipes a moment before it reports its end."""
    host = Host(("127.0.0.1", 0), tmp_path)
    before = set(psutil.Process().children())
    with host.reserved():
        host.ensure_running()
        (server,) = set(psutil.Process().children()) - before
        host.open_tunnel()
        server.kill()
        wait_until(lambda: isinstance(host.tunnel, Down))
        with monkeypatch.context() as patch:
            patch.setattr(subprocess.Popen, "poll", lambda process: None)
            host.ensure_running()
        assert urlopen(host.url + "/healthz").status == 200


def test_a_closed_host_starts_no_server(tmp_path):
    host = Host(("127.0.0.1", 0), tmp_path)
    host.close()
    with host.reserved(), pytest.raises(CannotHost, match="closing"):
        host.ensure_running()


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows opens a console for a child")
def test_the_server_asks_for_no_console_window(monkeypatch, tmp_path):
    flags, popen = [], subprocess.Popen

    def watched(*arguments, **options):
        flags.append(options.get("creationflags"))
        return popen(*arguments, **options)

    monkeypatch.setattr(subprocess, "Popen", watched)
    host = Host(("127.0.0.1", 0), tmp_path)
    with host.reserved():
        host.ensure_running()
    assert flags == [subprocess.CREATE_NO_WINDOW]


HOST_WITHOUT_STREAMS = """
import sys
from pathlib import Path
from urllib.request import urlopen
from hitblow.play.online.host import Host

host = Host(("127.0.0.1", 0), Path.cwd())
with host.reserved():
    host.ensure_running()
    Path("health").write_text(f"{sys.stdout} {urlopen(host.url + '/healthz').status}")
"""


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has pythonw")
def test_a_game_with_no_console_can_host(tmp_path):
    pythonw = Path(sys.executable).with_name("pythonw.exe")
    no_streams = subprocess.STARTUPINFO(dwFlags=subprocess.STARTF_USESTDHANDLES)
    subprocess.run(
        [pythonw, "-c", HOST_WITHOUT_STREAMS],
        cwd=tmp_path,
        startupinfo=no_streams,
        timeout=DEADLINE,
    )
    assert (tmp_path / "health").read_text() == "None 200"
