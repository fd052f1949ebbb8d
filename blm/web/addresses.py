"""Where phones can reach this machine, read from its own interfaces: nothing is sent to find out."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import psutil

LOOPBACK = "127.0.0.1"

_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|flannel|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|vmnet|wg|zt)"
    r"|docker|hamachi|hyper-v|tailscale|vbox|virtual|vmware|vpn|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
_HOME_ROUTERS = IPv4Network("192.168.0.0/16")
_TRANSLATED = IPv4Network("192.0.0.0/29")
"""What a machine gives itself on a hotspot that has only IPv6. No other device can reach it."""


def usable_addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """The likeliest first. One that is down or virtual comes last, since a state or a name can mislead."""
    # ifaddr gives the descriptions by which Windows's virtual adapters are known, but not an adapter's state.
    down = {name for name, stats in psutil.net_if_stats().items() if not stats.isup}
    ranks: dict[str, tuple[bool, ...]] = {}
    for adapter in ifaddr.get_adapters() if adapters is None else adapters:
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue  # An IPv6 address is too long to type.
            address = IPv4Address(ip.ip)
            if not (
                address.is_loopback
                or address.is_link_local
                or address.is_unspecified
                or address in _TRANSLATED
            ):
                names = adapter.nice_name, ip.nice_name
                ranks[ip.ip] = (
                    ip.nice_name in down,
                    any(map(_VIRTUAL.search, names)),
                    not address.is_private,
                    not any(map(_WIRELESS.search, names)),
                    address not in _HOME_ROUTERS,
                )
    return sorted(ranks, key=ranks.__getitem__) or [LOOPBACK]
