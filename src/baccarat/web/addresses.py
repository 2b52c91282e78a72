"""Which of this machine's addresses its neighbours can reach. No packet is sent to find out."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

# The adapters of containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL_NAME = re.compile(
    r"br-|bridge\d|cni|docker|lx[cd]br|incusbr|mpqemubr|podman|veth|virbr|v(box|m|me)net|vnic"
    r"|u?tun\d|tap\d|wg\d|zt|.*(loopback|tailscale|virtual|vmware|vpn|zerotier)",
    re.IGNORECASE,
)
# Windows may call one only "Ethernet 2". These are the host's ends in VirtualBox and VMware.
_VIRTUAL_HARDWARE = ("0a:00:27", "00:50:56:c0")


def network_address(family: socket.AddressFamily) -> str | None:
    """The likeliest, of those that are connected and that a browser can be given."""
    import psutil

    down = {name for name, stats in psutil.net_if_stats().items() if not stats.isup}
    found = []
    for name, addresses in psutil.net_if_addrs().items():
        virtual = bool(_VIRTUAL_NAME.match(name)) or any(
            each.address.lower().replace("-", ":").startswith(_VIRTUAL_HARDWARE)
            for each in addresses
        )
        for address in (ip_address(each.address) for each in addresses if each.family == family):
            if not (name in down or address.is_loopback or address.is_link_local):
                found.append((virtual, *_doubts(address), str(address)))
    return min(found, key=lambda each: each[:-1])[-1] if found else None


def _doubts(address: IPv4Address | IPv6Address) -> tuple[bool, bool]:
    """A machine is number 1 only on a network that it made itself, and homes mostly use 192.168."""
    return address.packed[-1] == 1, not str(address).startswith("192.168.")
