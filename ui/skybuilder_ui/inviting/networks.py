"""This computer's addresses, as the system lists them. No packet is sent to find one."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from ipaddress import IPv4Address

from PySide6.QtNetwork import QNetworkInterface

from skybuilder.basics.words import dotted

ONLY_ADDRESS = "SKYBUILDER_ADDRESS"  # The environment variable that names the only one to offer.

_Type, _Flag = QNetworkInterface.InterfaceType, QNetworkInterface.InterfaceFlag
# Bridges and tunnels often call themselves Ethernet, so their names must tell.
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge\d|virbr|lx[cd]br|cni|veth|vmnet|vnic|vbox|u?tun|tap|wg|zt|ham|awdl|llw)"
    r"|virtual|vmware|hyper-v|vethernet|wsl|vpn|tailscale|zerotier|wireguard|hamachi|nordlynx|bluetooth",
    re.IGNORECASE,
)
_WIFI = re.compile(r"^wl|wi-?fi|wireless", re.IGNORECASE)


class NetworkKind(Enum):
    """The likeliest to have the phones on it comes first."""

    WIFI = "Wi-Fi"
    WIRED = "Wired"
    CHOSEN = f"Set by {ONLY_ADDRESS}"
    VIRTUAL = "VPN or virtual: phones seldom reach it"
    PUBLIC = "Not a home network: strangers may reach it"
    LOOPBACK = "This computer only"


@dataclass(frozen=True)
class Adapter:
    """One address of an interface."""

    name: str
    address: str
    is_up: bool = True
    is_wifi: bool = False
    is_tunnel: bool = False


@dataclass(frozen=True)
class Network:
    address: str
    name: str
    kind: NetworkKind

    @property
    def is_likely(self) -> bool:
        """Any other is listened on only when the GM chooses it."""
        return self.kind in (NetworkKind.WIFI, NetworkKind.WIRED, NetworkKind.CHOSEN)

    @property
    def title(self) -> str:
        return dotted(self.address, self.kind.value, "" if self.name == self.kind.value else self.name)


def networks() -> list[Network]:
    """The likeliest first."""
    if only := os.environ.get(ONLY_ADDRESS):
        return [Network(only, "", NetworkKind.CHOSEN)]
    return ranked(adapters())


def adapters() -> Iterator[Adapter]:
    for interface in QNetworkInterface.allInterfaces():
        flags, kind = interface.flags(), interface.type()
        for entry in interface.addressEntries():
            yield Adapter(
                interface.humanReadableName(),
                entry.ip().toString(),
                is_up=bool(flags & _Flag.IsUp and flags & _Flag.IsRunning),
                is_wifi=kind == _Type.Wifi,
                is_tunnel=kind in (_Type.Virtual, _Type.Ppp) or bool(flags & _Flag.IsPointToPoint),
            )


def ranked(found: Iterable[Adapter]) -> list[Network]:
    """Leaves out what is down, IPv6, and the address that a computer gives itself when it has no network."""
    usable = (each for each in found if each.is_up and ":" not in each.address)
    listed = {
        each.address: Network(each.address, each.name, _kind(each))
        for each in usable
        if not IPv4Address(each.address).is_link_local
    }
    kinds = list(NetworkKind)
    return sorted(listed.values(), key=lambda n: (kinds.index(n.kind), not n.address.startswith("192.168.")))


def _kind(adapter: Adapter) -> NetworkKind:
    address = IPv4Address(adapter.address)
    if address.is_loopback:
        return NetworkKind.LOOPBACK
    if adapter.is_tunnel or _VIRTUAL.search(adapter.name):
        return NetworkKind.VIRTUAL
    if not address.is_private:
        return NetworkKind.PUBLIC
    return NetworkKind.WIFI if adapter.is_wifi or _WIFI.search(adapter.name) else NetworkKind.WIRED
