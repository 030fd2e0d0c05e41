"""Lists the addresses at which other machines may reach this one."""

import re
from ipaddress import IPv4Address

import ifaddr

INTERNAL_BRIDGE = re.compile(r"(docker|virbr|podman)\d+|br-[0-9a-f]{12}")
"""Adapters that lead only to this machine's own containers and virtual machines."""


def network_addresses() -> list[str]:
    """IPv4 only, as a window's server is. Link-local addresses are a last resort."""
    found = [
        IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        if not INTERNAL_BRIDGE.fullmatch(adapter.name)
        for each in adapter.ips
        if each.is_IPv4
    ]
    outward = [each for each in dict.fromkeys(found) if not each.is_loopback]
    return [str(each) for each in [each for each in outward if not each.is_link_local] or outward]
