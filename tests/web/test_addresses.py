"""The link for friends, on machines with all kinds of adapter. Nothing here opens a socket."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from baccarat.web import server

LOOPBACK = {"lo": "127.0.0.1 ::1"}


@pytest.mark.parametrize(
    ("host", "adapters", "expected"),
    [
        ("0.0.0.0", {"virbr0": "192.168.122.1", "wlan0": "10.0.0.23"}, "10.0.0.23"),
        (
            "0.0.0.0",
            {"docker0": "172.17.0.1", "tun0": "10.8.0.6", "eno1": "172.20.4.1"},
            "172.20.4.1",
        ),
        (
            "0.0.0.0",
            {"bridge100": "192.168.64.1", "utun3": "10.2.0.2", "en0": "10.1.1.8"},
            "10.1.1.8",
        ),
        ("0.0.0.0", {"vEthernet (WSL)": "192.168.80.5", "Wi-Fi": "10.0.0.23"}, "10.0.0.23"),
        (
            "0.0.0.0",
            {"Ethernet 2": "0A-00-27-00-00-0B 192.168.56.2", "WLAN": "10.0.0.2"},
            "10.0.0.2",
        ),
        ("0.0.0.0", {"Ethernet 3": "192.168.137.1", "Wi-Fi": "10.0.0.23"}, "10.0.0.23"),
        ("0.0.0.0", {"unplugged": "192.168.1.9", "wlan0": "10.0.0.23"}, "10.0.0.23"),
        ("0.0.0.0", {"eth0": "10.0.0.23", "wlan0": "192.168.1.9"}, "192.168.1.9"),
        (
            "0.0.0.0",
            {"vEthernet (External)": "192.168.1.9", "vEthernet (WSL)": "172.20.0.1"},
            "192.168.1.9",
        ),
        ("0.0.0.0", {"eth0": "169.254.3.4"}, socket.gethostname()),
        ("::", {"eth0": "192.168.1.9 fe80::5%eth0 fd00::23"}, "[fd00::23]"),
        ("::", {"eth0": "192.168.1.9 fe80::5%eth0"}, None),
    ],
)
def test_friends_are_sent_to_the_real_network(monkeypatch, host, adapters, expected):
    def family(address):
        return socket.AF_INET6 if ":" in address else socket.AF_INET if "." in address else -1

    addresses = {
        name: [SimpleNamespace(family=family(each), address=each) for each in listed.split()]
        for name, listed in (LOOPBACK | adapters).items()
    }
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    listener = SimpleNamespace(family=family(host), getsockname=lambda: (host, 8989))
    assert server.links(listener)[1] == (expected and f"http://{expected}:8989")
